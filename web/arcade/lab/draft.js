// The learner's code for one page or project, and its earlier versions, kept between visits.

import { decode, encode, namesUnder, newId, read, store } from "./stored.js";

/** @import { Version } from "./types.d.ts" */

export class Draft {
  /** @type {Map<string, Omit<Version, "key">>} */
  unsavedVersions = new Map(); // earlier versions that storage has refused so far, by name
  text = "";
  /** @type {"unreadable" | "denied" | null} */
  saveProblem = null; // why `text` is not being saved

  /**
   * A page's draft is stored only while it differs from `starter`. So is that of a module
   * that was brought into a project.
   * @param {string} name
   * @param {string | null} starter
   */
  constructor(name, starter = null) {
    this.name = name;
    this.starter = starter;
    this.key = `draft:${name}`;
    this.load();
  }

  load() {
    this.lastRead = read(this.key);
    const source = this.lastRead === null ? (this.starter ?? "") : decode(this.lastRead)?.source;
    const readable = typeof source === "string";
    this.text = readable ? source : (this.starter ?? "");
    this.saveProblem = readable ? null : "unreadable";
    this.unsaved = false;
  }

  get changedElsewhere() {
    return read(this.key) !== this.lastRead;
  }

  /**
   * Only ever replaces what this tab has read and shown.
   * @param {string} text
   */
  save(text) {
    this.text = text;
    this.unsaved = true;
    if (!this.changedElsewhere && this.saveProblem !== "unreadable") this.write();
  }

  /** Take what another tab has stored, unless that would lose something. */
  catchUp() {
    if (!this.unsaved && this.changedElsewhere) this.load();
  }

  /**
   * Save `text`, and make what it replaces an earlier version.
   * @param {string} text
   */
  replace(text) {
    this.catchUp();
    if (text !== this.text) this.keep(this.text);
    this.save(text);
  }

  /** Save over what another tab stored, which becomes an earlier version. */
  overwrite() {
    const theirs = decode(read(this.key))?.source;
    if (typeof theirs === "string") this.keep(theirs);
    this.write();
  }

  // The stored draft may be the only copy of an earlier version, so it waits until they are safe.
  write() {
    const encoded = this.text === this.starter ? null : encode({ source: this.text });
    const kept = this.storeVersions() && store(this.key, encoded);
    this.lastRead = read(this.key);
    this.unsaved = !kept && (encoded !== null || this.unsavedVersions.size > 0);
    this.saveProblem = this.unsaved ? "denied" : null;
  }

  /**
   * Make `source` an earlier version. Call this before anything replaces it.
   * @param {string} source
   * @param {boolean} helped
   */
  keep(source, helped = false) {
    // A copy that came from Show me does not stand for the same code written by the learner.
    if (this.versions.some((kept) => kept.source === source && (helped || !kept.helped))) return;
    const key = `earlier:${this.name}:${newId()}`;
    this.unsavedVersions.set(key, { source, helped, time: Date.now() });
    this.storeVersions();
  }

  storeVersions() {
    for (const [key, version] of this.unsavedVersions) {
      if (store(key, encode(version))) this.unsavedVersions.delete(key);
    }
    return this.unsavedVersions.size === 0;
  }

  /** Newest first. Release 0.1.0 kept one, with no time, under a name of its own. */
  get versions() {
    const keys = [...namesUnder(`earlier:${this.name}:`), `replaced-${this.key}`];
    const stored = keys.map((key) => ({ time: 0, helped: false, ...decode(read(key)), key }));
    const unsaved = [...this.unsavedVersions].map(([key, version]) => ({ ...version, key }));
    return /** @type {Version[]} */ ([...stored, ...unsaved])
      .filter(({ source }) => typeof source === "string")
      .sort((a, b) => b.time - a.time);
  }

  /** @param {Version} version */
  discard({ key }) {
    this.unsavedVersions.delete(key);
    store(key, null);
    if (this.unsaved) this.save(this.text); // there may be room now
  }

  erase() {
    this.unsaved = false;
    for (const version of this.versions) this.discard(version);
    store(this.key, null);
  }
}
