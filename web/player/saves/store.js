// A game's kept files in IndexedDB: an entry (types.d.ts) for each path.

import { entries, promisifyRequest } from "idb-keyval";
import { database } from "../database.js";
import { openJournal } from "./journal.js";
import { findDatabase, readFirstFormat } from "./names.js";
import { pause } from "../pause.js";

/** @import { UseStore } from "idb-keyval" */
/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Manifest } from "../manifest.d.ts" */
/** @import { Change, StoredEntry } from "./types.d.ts" */

// These two keys are not paths.
const INSTALLED = "installed"; // which release came last, and when
const IMPORTED = "imported"; // there once saves have been imported
const RETRY_MS = 250;
const SLOWEST_RETRY_MS = 30_000;

export class Store {
  /**
   * Each path's entry, whether or not the database has it yet.
   * @type {Map<string, StoredEntry>}
   */
  entries = new Map();
  installedAt = Date.now();
  hasImported = false;
  /** @type {string | undefined} The database's, if it could be read. */
  name;
  /**
   * Gets what another tab has stored.
   * @type {(changes: Change[]) => void}
   */
  onChanges = () => {};
  /** Called whenever something that the game wrote could not be stored. */
  onFailure = () => {};
  /** Called when another tab has imported saves. */
  onImport = () => {};
  /** @type {Set<Map<string, StoredEntry>>} */
  #unstored = new Set(); // batches, each a Map of changes
  /** @type {UseStore} */
  #database;
  /** @type {ReturnType<typeof openJournal>} */
  #journal;
  /** @type {BroadcastChannel} */
  #tabs;

  /**
   * Never rejects. A store that could not be read is never written, and the game still plays.
   * @param {Manifest} release
   */
  static async open(release) {
    const store = new Store();
    await store.#read(release).catch(console.warn);
    return store;
  }

  /** @param {Manifest} manifest */
  async #read({ project, parts }) {
    const release = JSON.stringify(parts); // Now, before the late files' pieces join them.
    const name = await findDatabase(project);
    const [opened, journal] = [database(name), openJournal(name)];
    const stored = new Map(await entries(opened));
    const installed = stored.get(INSTALLED);
    const first = installed ? [] : await readFirstFormat(project);
    const changes = new Map();
    for (const [path, entry] of [...first.map(fromFirstFormat), ...journal.leftOver]) {
      const known = changes.get(path) ?? stored.get(path);
      if (!known || known.stamp <= entry.stamp) changes.set(path, entry);
    }
    if (installed?.release === release) this.installedAt = installed.time;
    else changes.set(INSTALLED, { release, time: this.installedAt });

    this.hasImported = stored.has(IMPORTED);
    [this.#database, this.#journal, this.name] = [opened, journal, name];
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }) => this.#onOtherTab(data);
    this.#remember([...stored, ...changes]);
    this.#keepTrying(changes);
  }

  /**
   * Store a Map of changes, all or none. It is tried until it works.
   * @param {Map<string, StoredEntry>} changes
   */
  change(changes) {
    if (!changes.size) return;
    this.#remember(changes);
    this.#supersede(changes.keys());
    if (!this.#database) return this.onFailure();
    this.#keepTrying(changes);
    if (document.hidden) this.writeJournal();
  }

  /**
   * Like `change`, but tried once. If it rejects, nothing has changed.
   * @param {Map<string, StoredEntry>} changes
   */
  async import(changes) {
    await this.#commit(new Map([...changes, [IMPORTED, /** @type {StoredEntry} */ ({})]]));
    this.#remember(changes);
    this.#supersede(changes.keys());
    this.#journal.clear();
  }

  /** For when the page may end at any moment, before the database has these changes. */
  writeJournal() {
    const changes = [...this.#unstored].flatMap((batch) => [...batch]).filter(isPath);
    if (changes.length) this.#journal.write(changes);
  }

  /** @param {Iterable<Change>} changes */
  #remember(changes) {
    for (const [path, entry] of [...changes].filter(isPath)) {
      if (entry.kind === "none") this.entries.delete(path);
      else this.entries.set(path, entry);
    }
  }

  /**
   * A batch that is tried again must not undo a later one.
   * @param {Iterable<string>} paths
   */
  #supersede(paths) {
    for (const path of paths) for (const batch of this.#unstored) batch.delete(path);
  }

  /** @param {Change[]} changes */
  #onOtherTab(changes) {
    // This tab's game would save over them.
    if (changes.some(([key]) => key === IMPORTED)) return this.onImport();
    /** @param {Change} change */
    const isNewer = ([path, { stamp }]) => (this.entries.get(path)?.stamp ?? 0) <= stamp;
    const newer = changes.filter(isPath).filter(isNewer);
    this.#remember(newer);
    this.#supersede(newer.map(([path]) => path));
    this.onChanges(newer);
  }

  /**
   * Each batch has its own tries, so a file that is too large does not hold up the rest.
   * @param {Map<string, StoredEntry>} batch
   */
  async #keepTrying(batch) {
    this.#unstored.add(batch);
    for (let delay = RETRY_MS; batch.size; delay = Math.min(delay * 2, SLOWEST_RETRY_MS)) {
      try {
        await this.#commit(batch);
        break;
      } catch {
        if (delay > RETRY_MS && !batch.has(INSTALLED)) this.onFailure();
        await pause(delay);
      }
    }
    this.#unstored.delete(batch);
    if (!this.#unstored.size) this.#journal.clear();
  }

  /** @param {Map<string, StoredEntry>} changes */
  async #commit(changes) {
    await this.#database("readwrite", (files) => {
      const { transaction } = files;
      try {
        for (const [path, entry] of changes) {
          if (entry.kind === "none") files.delete(path);
          else files.put(entry, path);
        }
      } catch (error) {
        transaction.abort();
        throw error;
      }
      transaction.commit(); // Otherwise it waits for this page to hear of each request.
      return promisifyRequest(transaction);
    });
    this.#tabs.postMessage([...changes]);
  }
}

/** @param {Change} change */
const isPath = ([key]) => key.startsWith("/");

/**
 * That format had no times.
 * @param {[string, Bytes | null]} file
 * @returns {Change}
 */
function fromFirstFormat([path, bytes]) {
  /** @type {StoredEntry} */
  const entry = { kind: bytes ? "file" : "folder", time: Date.now(), stamp: 0 };
  return [path, bytes ? { ...entry, bytes } : entry];
}
