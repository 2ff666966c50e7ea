// The learner's code for one page or project, and its earlier versions, kept between visits.

import { decode, encode, namesUnder, newId, read, store } from "./stored.js";

export class Draft {
  unkept = new Map(); // earlier versions that storage has refused so far, by name

  /** A page's draft is stored only while it differs from `starter`. A project has no starter. */
  constructor(name, starter = null) {
    Object.assign(this, { name, starter, key: `draft:${name}` });
    this.load();
  }

  // `trouble` is why `text` is not being kept: "unreadable", "denied", or null.
  load() {
    this.seen = read(this.key);
    const source = this.seen === null ? (this.starter ?? "") : decode(this.seen)?.source;
    const readable = typeof source === "string";
    this.text = readable ? source : (this.starter ?? "");
    this.trouble = readable ? null : "unreadable";
    this.unsaved = false;
  }

  get changedElsewhere() {
    return read(this.key) !== this.seen;
  }

  /** Only ever replaces what this tab has read and shown. */
  save(text) {
    this.text = text;
    this.unsaved = true;
    if (!this.changedElsewhere && this.trouble !== "unreadable") this.write();
  }

  /** Save over what another tab stored, which becomes an earlier version. */
  overrule() {
    const theirs = decode(read(this.key))?.source;
    if (typeof theirs === "string") this.keep(theirs);
    this.write();
  }

  // The stored draft may be the only copy of an earlier version, so it waits until they are safe.
  write() {
    const encoded = this.text === this.starter ? null : encode({ source: this.text });
    const kept = this.storeVersions() && store(this.key, encoded);
    this.seen = read(this.key);
    this.unsaved = !kept && (encoded !== null || this.unkept.size > 0);
    this.trouble = this.unsaved ? "denied" : null;
  }

  /** Make `source` an earlier version. Call this before anything replaces it. */
  keep(source, helped = false) {
    // A copy that came from Show me does not stand for the same code written by the learner.
    if (this.versions.some((kept) => kept.source === source && (helped || !kept.helped))) return;
    this.unkept.set(`earlier:${this.name}:${newId()}`, { source, helped, time: Date.now() });
    this.storeVersions();
  }

  storeVersions() {
    for (const [key, version] of this.unkept) {
      if (store(key, encode(version))) this.unkept.delete(key);
    }
    return this.unkept.size === 0;
  }

  /** Newest first. Release 0.1.0 kept one, with no time, under a name of its own. */
  get versions() {
    const keys = [...namesUnder(`earlier:${this.name}:`), `replaced-${this.key}`];
    return [...keys.map((key) => [key, decode(read(key))]), ...this.unkept]
      .filter(([, version]) => typeof version?.source === "string")
      .map(([key, version]) => ({ time: 0, helped: false, ...version, key }))
      .sort((a, b) => b.time - a.time);
  }

  discard({ key }) {
    this.unkept.delete(key);
    store(key, null);
    if (this.unsaved) this.save(this.text); // there may be room now
  }

  erase() {
    this.unsaved = false;
    for (const version of this.versions) this.discard(version);
    store(this.key, null);
  }
}
