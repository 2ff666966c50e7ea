// The learner's projects. Each module is a draft, saved at each keystroke. Sprites and sounds are
// too large for localStorage, where they would crowd out the arcade's save, so they go to IndexedDB.
// So does a module that was brought in, and its draft is stored only once it is edited.

import { strFromU8, strToU8 } from "fflate";
import { delMany, getMany, setMany } from "idb-keyval";
import { database as openDatabase } from "../../../player/database.js";
import { askToPersist } from "../../../player/risk.js";
import { storageKey } from "../../host/storage.js";
import { Draft } from "../draft.js";
import { decode, encode, namesUnder, newId, read, store } from "../stored.js";
import { checkFiles, LONGEST_NAME, MAIN, moduleText, tidyName } from "./contents.js";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents, Files, Module, ModuleRecord, ProjectRecord } from "../types.d.ts" */

const PREFIX = "project:";
const VERSION = 2;
const FIRST = ""; // the id of the module that a project began with
const LOST = "# The browser has lost this file. Add it again, or delete it.\n";
/** @type {ProjectRecord} */
const BLANK = {
  name: "",
  files: [],
  modules: [{ id: FIRST, path: MAIN }], // which is all that version 1 had
  main: FIRST,
  changed: 0,
  deleted: false,
};

const database = openDatabase(storageKey("lab"));
/** @type {Map<string, Project>} */
const known = new Map(); // by id. Where storage is denied, they are only here.

export class Project {
  /** @type {Partial<ProjectRecord>} */
  pending = {}; // changes to the record that storage has refused so far
  /** @type {Map<string, Bytes>} */
  unsavedFiles = new Map(); // by their keys in the database
  /** @type {Map<string, Draft>} */
  drafts = new Map(); // by their modules' ids
  /** @type {Partial<ProjectRecord> | undefined} */
  lastRecord;
  /** @type {string | null} */
  lastText = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /**
   * Read afresh each time, since another tab may have changed it.
   * @returns {ProjectRecord}
   */
  get record() {
    const text = read(PREFIX + this.id);
    if (text !== this.lastText) this.lastRecord = decode(text, VERSION) ?? this.lastRecord;
    this.lastText = text;
    return { ...BLANK, ...this.lastRecord, ...this.pending };
  }

  /** @param {Partial<ProjectRecord>} changes */
  update(changes) {
    Object.assign(this.pending, changes);
    if (store(PREFIX + this.id, encode(this.record, VERSION))) this.pending = {};
  }

  get unsaved() {
    const refused = this.unsavedFiles.size + Object.keys(this.pending).length;
    return refused > 0 || [...this.drafts.values()].some(({ unsaved }) => unsaved);
  }

  get address() {
    return `?${new URLSearchParams({ lab: "project", id: this.id })}`;
  }

  /** Of its modules and its other files. */
  get paths() {
    const { modules, files } = this.record;
    return [...modules.filter(({ deleted }) => !deleted).map(({ path }) => path), ...files];
  }

  /** @param {string} path */
  fileKey = (path) => `${this.id}/${path}`;
  /** @param {string} id */
  moduleKey = (id) => `${this.id}:${id}`;
  /** @param {string} id */
  draftName = (id) => `project/${this.id}${id === FIRST ? "" : `/${id}`}`;

  /**
   * @param {string[]} keys
   * @returns {Promise<(Bytes | undefined)[]>}
   */
  async fetch(keys) {
    const fetching = async () => getMany(keys, database);
    const kept = keys.length ? await fetching().catch(() => []) : [];
    return keys.map((key, index) => this.unsavedFiles.get(key) ?? kept[index]);
  }

  /** @param {string[]} keys */
  async forget(keys) {
    for (const key of keys) this.unsavedFiles.delete(key);
    const removing = async () => delMany(keys, database);
    if (keys.length) await removing().catch(console.warn);
  }

  /**
   * Those that are not modules.
   * @returns {Promise<Files>}
   */
  async files() {
    const paths = this.record.files;
    const kept = await this.fetch(paths.map(this.fileKey));
    return new Map(paths.map((path, index) => [path, kept[index]]));
  }

  /**
   * The one that starts the game comes first.
   * @returns {Promise<Module[]>}
   */
  async modules() {
    const { modules, main } = this.record;
    const listed = modules.filter(({ id, deleted }) => !deleted || id === main);
    const unread = listed.filter(({ id }) => id !== FIRST && !this.drafts.has(id));
    const originals = await this.fetch(unread.map(({ id }) => this.moduleKey(id)));
    for (const [index, { id }] of unread.entries()) {
      this.draftOf(id, originals[index] ? strFromU8(originals[index]) : LOST);
    }
    return listed
      .map(({ id, path }) => ({ id, path, draft: this.draftOf(id) }))
      .sort((a, b) => Number(b.id === main) - Number(a.id === main) || byPath(a.path, b.path));
  }

  /**
   * @param {string} id
   * @param {string | null} original
   */
  draftOf(id, original = null) {
    const draft = this.drafts.get(id) ?? new Draft(this.draftName(id), original);
    this.drafts.set(id, draft);
    return draft;
  }

  /**
   * The whole project, to share, export or copy. Its code is the newest, or else as this tab has it.
   * @returns {Promise<Contents>}
   */
  async contents({ asShown = false } = {}) {
    const modules = await this.modules();
    /** @param {Module} module */
    const textOf = ({ draft }) =>
      (asShown || draft.unsaved ? draft : new Draft(draft.name, draft.starter)).text;
    const files = await this.files();
    for (const module of modules) {
      files.set(module.path, textOf(module) === LOST ? undefined : strToU8(textOf(module)));
    }
    const lost = [...files.keys()].find((path) => !files.get(path));
    if (lost) throw new Error(`The browser has lost ${lost}. Add it again, or remove it.`);
    const [main] = modules;
    files.delete(main.path);
    const whole = /** @type {Contents["files"]} */ (files);
    return { name: this.record.name, main: main.path, source: textOf(main), files: whole };
  }

  /**
   * Throws if these files would take the project past a limit.
   * @param {Contents["files"]} added
   */
  async checkRoom(added) {
    const code = (await this.modules()).map(({ path, draft }) => [path, strToU8(draft.text)]);
    const files = new Map([...(await this.files()), .../** @type {[string, Bytes][]} */ (code)]);
    const all = [...new Map([...files, ...added])];
    checkFiles(all.map(([path, bytes]) => [path, bytes?.length ?? 0]));
  }

  /**
   * A module that is here already takes the new text, and keeps its own as an earlier version.
   * The record is changed last, so that it never names what a closing tab did not store.
   * @param {Contents["files"]} added
   */
  async addFiles(added) {
    const present = await this.modules();
    /** @type {ModuleRecord[]} */
    const modules = [];
    const files = [];
    for (const [path, bytes] of added) {
      const text = moduleText(path, bytes);
      const draft = present.find((module) => module.path === path)?.draft;
      if (draft) {
        if (text !== null) draft.replace(text);
      } else if (text === null) {
        files.push(path);
        this.unsavedFiles.set(this.fileKey(path), bytes);
      } else {
        const id = newId();
        modules.push({ id, path });
        this.unsavedFiles.set(this.moduleKey(id), strToU8(text));
      }
    }
    await this.storeFiles();
    const { record } = this;
    const others = record.files.filter((path) => !added.has(path));
    this.update({ files: [...others, ...files].sort(), modules: [...record.modules, ...modules] });
  }

  async storeFiles() {
    const entries = [...this.unsavedFiles];
    try {
      if (entries.length) await setMany(entries, database);
      for (const [key] of entries) this.unsavedFiles.delete(key);
    } catch {
      // They stay in `unsavedFiles`, and the code panel says that storage is off or full.
    }
  }

  /** @param {string[]} paths */
  removeFiles(paths) {
    this.update({ files: this.record.files.filter((path) => !paths.includes(path)) });
    return this.forget(paths.map(this.fileKey));
  }

  /** @param {string} path */
  addModule(path) {
    const id = newId();
    this.draftOf(id).save("");
    this.update({ modules: [...this.record.modules, { id, path }] });
  }

  /**
   * Its draft goes by its id, so it keeps its history, and another tab can go on editing it.
   * @param {string} id
   * @param {Partial<ModuleRecord>} changes
   */
  changeModule(id, changes) {
    const { modules } = this.record;
    this.update({
      modules: modules.map((each) => (each.id === id ? { ...each, ...changes } : each)),
    });
  }

  /** @param {string[]} ids */
  eraseModules(ids) {
    this.update({ modules: this.record.modules.filter(({ id }) => !ids.includes(id)) });
    for (const id of ids) this.draftOf(id).erase();
    return this.forget(ids.filter((id) => id !== FIRST).map(this.moduleKey));
  }

  async erase() {
    await this.removeFiles(this.record.files);
    await this.eraseModules(this.record.modules.map(({ id }) => id));
    store(PREFIX + this.id, null);
    known.delete(this.id);
  }
}

/**
 * A folder's own files come before those of the folders in it.
 * @param {string} a
 * @param {string} b
 */
function byPath(a, b) {
  const [first, second] = [a, b].map((path) => path.slice(0, path.lastIndexOf("/") + 1));
  return first.localeCompare(second) || a.localeCompare(b);
}

/** @param {string} id */
export function findProject(id) {
  if (!known.has(id) && decode(read(PREFIX + id), VERSION)) known.set(id, new Project(id));
  return known.get(id);
}

/** The last changed comes first. */
export function listProjects() {
  for (const name of namesUnder(PREFIX)) findProject(name.slice(PREFIX.length));
  return [...known.values()].sort((a, b) => b.record.changed - a.record.changed);
}

/** @param {Pick<Contents, "name" | "source"> & Partial<Contents>} contents */
export async function createProject({ name, main = MAIN, source, files = new Map() }) {
  askToPersist();
  const project = new Project(newId());
  const modules = [{ id: FIRST, path: main }];
  project.pending = { name: unusedName(tidyName(name)), changed: Date.now(), modules };
  known.set(project.id, project);
  project.draftOf(FIRST).save(source);
  await project.addFiles(files);
  return project;
}

/** @param {string} wanted */
function unusedName(wanted) {
  const used = new Set(listProjects().map(({ record }) => !record.deleted && record.name));
  const stem = wanted.replace(/ \d+$/, "").slice(0, LONGEST_NAME - 5);
  let name = wanted;
  for (let number = 2; used.has(name); number++) name = `${stem} ${number}`;
  return name;
}

export const anyProjectUnsaved = () => [...known.values()].some(({ unsaved }) => unsaved);
