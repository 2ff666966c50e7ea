// The learner's projects. The code is a draft, saved at each keystroke. Sprites and sounds are too
// large for localStorage, where they would crowd out the arcade's save, so they go to IndexedDB.

import { delMany, getMany, setMany } from "idb-keyval";
import { database as openDatabase } from "../../../player/database.js";
import { askToPersist } from "../../../player/risk.js";
import { storageKey } from "../../host/storage.js";
import { Draft } from "../draft.js";
import { decode, encode, namesUnder, newId, read, store } from "../stored.js";
import { checkFiles, LONGEST_NAME, tidyName } from "./contents.js";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents, Files, ProjectRecord } from "../types.d.ts" */

const PREFIX = "project:";
const database = openDatabase(storageKey("lab"));
/** @type {Map<string, Project>} */
const known = new Map(); // by id. Where storage is denied, they are only here.

export class Project {
  /** @type {Partial<ProjectRecord>} */
  pending = {}; // changes to the record that storage has refused so far
  /** @type {Contents["files"]} */
  unsavedFiles = new Map();
  /** @type {Partial<ProjectRecord> | undefined} */
  lastRecord;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.draft = new Draft(`project/${id}`);
  }

  /**
   * Read afresh each time, since another tab may have changed it.
   * @returns {ProjectRecord}
   */
  get record() {
    this.lastRecord = decode(read(PREFIX + this.id)) ?? this.lastRecord;
    const blank = { name: "", files: [], changed: 0, deleted: false };
    return { ...blank, ...this.lastRecord, ...this.pending };
  }

  /** @param {Partial<ProjectRecord>} changes */
  update(changes) {
    Object.assign(this.pending, changes);
    if (store(PREFIX + this.id, encode(this.record))) this.pending = {};
  }

  get unsaved() {
    return this.draft.unsaved || this.unsavedFiles.size > 0 || Object.keys(this.pending).length > 0;
  }

  get address() {
    return `?${new URLSearchParams({ lab: "project", id: this.id })}`;
  }

  /** @param {string} name */
  keyOf(name) {
    return `${this.id}/${name}`;
  }

  /** @returns {Promise<Files>} */
  async files() {
    const names = this.record.files;
    const fetching = async () => getMany(names.map(this.keyOf, this), database);
    const kept = names.length ? await fetching().catch(() => []) : [];
    return new Map(names.map((name, index) => [name, this.unsavedFiles.get(name) ?? kept[index]]));
  }

  /** The whole project, to share, export or copy: with `source`, or else its newest code. */
  async contents(source = (this.draft.unsaved ? this.draft : new Draft(this.draft.name)).text) {
    const files = await this.files();
    const lost = [...files.keys()].find((name) => !files.get(name));
    if (lost) throw new Error(`The browser has lost ${lost}. Add it again, or remove it.`);
    return { name: this.record.name, source, files: /** @type {Contents["files"]} */ (files) };
  }

  /**
   * Throws if files of these names and sizes would take the project past a limit.
   * @param {[string, number][]} sizes
   */
  async checkRoom(sizes) {
    /** @type {[string, number][]} */
    const present = [...(await this.files())].map(([name, bytes]) => [name, bytes?.length ?? 0]);
    checkFiles([...new Map([...present, ...sizes])]);
  }

  /** @param {Contents["files"]} files */
  async addFiles(files) {
    for (const [name, bytes] of files) this.unsavedFiles.set(name, bytes);
    /** @type {[string, Bytes][]} */
    const entries = [...this.unsavedFiles].map(([name, bytes]) => [this.keyOf(name), bytes]);
    try {
      if (entries.length) await setMany(entries, database);
      for (const name of files.keys()) this.unsavedFiles.delete(name);
    } catch {
      // They stay in `unsavedFiles`, and the code panel says that storage is off or full.
    }
    this.update({ files: [...new Set([...this.record.files, ...files.keys()])].sort() });
  }

  /** @param {string[]} names */
  async removeFiles(names) {
    this.update({ files: this.record.files.filter((name) => !names.includes(name)) });
    for (const name of names) this.unsavedFiles.delete(name);
    const removing = async () => delMany(names.map(this.keyOf, this), database);
    if (names.length) await removing().catch(console.warn);
  }

  async erase() {
    await this.removeFiles(this.record.files);
    this.draft.erase();
    store(PREFIX + this.id, null);
    known.delete(this.id);
  }
}

/** @param {string} id */
export function findProject(id) {
  if (!known.has(id) && decode(read(PREFIX + id))) known.set(id, new Project(id));
  return known.get(id);
}

/** The last changed comes first. */
export function listProjects() {
  for (const name of namesUnder(PREFIX)) findProject(name.slice(PREFIX.length));
  return [...known.values()].sort((a, b) => b.record.changed - a.record.changed);
}

/** @param {Omit<Contents, "files"> & Partial<Contents>} contents */
export async function createProject({ name, source, files = new Map() }) {
  askToPersist();
  const project = new Project(newId());
  project.update({ name: unusedName(tidyName(name)), changed: Date.now() });
  known.set(project.id, project);
  project.draft.save(source);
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
