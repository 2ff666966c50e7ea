// Python's file system, which is in memory: what the game changes in it, and putting that back.

import { isKept } from "./entries.js";

/** @import { Dynamic, FileSystem } from "../../runtime/runtime.d.ts" */
/** @import { Change, Entry, FileNode } from "./types.d.ts" */

const ignore = () => {};
/** @param {string} path */
const parentOf = (path) => path.slice(0, path.lastIndexOf("/")) || "/";

export class Disk {
  #FS;
  #shipped = new Set();
  #report;

  /**
   * Shipped files get the time `installedAt`. `report(path)` is called for each later change.
   * @param {FileSystem} FS
   * @param {number} installedAt
   * @param {(path: string) => void} report
   */
  constructor(FS, installedAt, report) {
    this.#FS = FS;
    for (const [path, node] of this.#tree(/** @type {FileNode} */ (this.nodeAt("/")))) {
      this.#shipped.add(path);
      node.mtime = installedAt;
    }
    this.#report = report;
    this.#watch((path) => isKept(path) && this.#report(path));
  }

  /**
   * Its `id` is the inode number.
   * @param {string} path
   */
  nodeAt(path) {
    return /** @type {FileNode | null} */ (this.#FS.analyzePath(path).object);
  }

  /** @param {string} path */
  isShipped(path) {
    return this.#shipped.has(path);
  }

  /**
   * @param {string} path
   * @returns {Entry}
   */
  entryAt(path) {
    const node = this.nodeAt(path);
    if (!node) return { kind: this.isShipped(path) ? "deleted" : "none" };
    if (node.isFolder) return { kind: "folder", time: node.mtime };
    return { kind: "file", time: node.mtime, bytes: this.#bytesOf(node) };
  }

  /**
   * Make it agree with these entries.
   * @param {Iterable<Change>} changes
   */
  restore(changes) {
    const usual = this.#report;
    this.#report = ignore;
    try {
      this.#apply(changes);
    } finally {
      this.#report = usual;
    }
  }

  /** @param {Iterable<Change>} changes */
  #apply(changes) {
    const FS = this.#FS;
    const sorted = [...changes].sort(([a], [b]) => (a < b ? -1 : 1)); // a folder, then its files
    const present = sorted.filter(([, { time }]) => time !== undefined);
    /**
     * @param {Change[]} list
     * @param {(path: string, entry: Entry, node: FileNode | null) => void} work
     */
    const each = (list, work) => {
      for (const [path, entry] of list) {
        try {
          work(path, entry, this.nodeAt(path));
        } catch (error) {
          console.warn(`${path} is kept, but this version of the game has no place for it.`, error);
        }
      }
    };
    each(sorted.reverse(), (path, { kind }, node) => {
      if (!node || kind === (node.isFolder ? "folder" : "file")) return;
      // A folder stays if an update, or another tab, has put something in it.
      if (node.isFolder) Object.keys(node.contents ?? {}).length || FS.rmdir(path);
      else if (kind !== "none" || !this.isShipped(path)) FS.unlink(path);
    });
    each(present, (path, { bytes }) => {
      FS.mkdirTree(bytes ? parentOf(path) : path);
      if (bytes) FS.writeFile(path, bytes);
    });
    each(present, (path, { time = 0 }) => FS.utime(path, time, time));
  }

  /**
   * Not by FS.readFile, which a game can forbid with chmod.
   * @param {FileNode} node
   */
  #bytesOf({ contents, usedBytes }) {
    return new Uint8Array(ArrayBuffer.isView(contents) ? contents.subarray(0, usedBytes) : []);
  }

  /**
   * [path, node] for this node and all that is kept under it.
   * @param {FileNode} node
   * @returns {[string, FileNode][]}
   */
  #tree(node) {
    const path = this.#FS.getPath(node);
    if (path !== "/" && !isKept(path)) return [];
    const children = node.isFolder ? Object.values(node.contents ?? {}) : [];
    return [[path, node], ...children.flatMap((child) => this.#tree(child))];
  }

  /**
   * Emscripten's file system has no change events, so the calls that change it report to us.
   * @param {(path: string) => void} report
   */
  #watch(report) {
    /** @type {Dynamic} This replaces its functions by name, whatever their parameters. */
    const FS = this.#FS;
    /** @param {string | FileNode} path */
    const nodeOf = (path) => (typeof path === "string" ? this.nodeAt(path) : path);
    /**
     * @param {FileNode | null} node
     * @returns {string[]}
     */
    const itself = (node) => (node && !node.isDevice ? [FS.getPath(node)] : []);
    // A folder's time changes with its list of names.
    /**
     * @param {FileNode | null} node
     * @returns {string[]}
     */
    const withFolder = (node) =>
      node ? [FS.getPath(node.parent), ...this.#tree(node).map(([path]) => path)] : [];
    /** @param {string | FileNode} path */
    const listed = (path) => withFolder(nodeOf(path));
    /** @param {{ node: FileNode }} stream */
    const written = (stream) => (FS.isFile(stream.node.mode) ? itself(stream.node) : []);
    // `open` calls `mknod` to create and `truncate` to empty. By itself it changes nothing.
    /** @type {Record<string, (...details: Dynamic[]) => string[]>} */
    const after = {
      mknod: listed,
      rename: (_, to) => listed(to),
      write: (stream, _, __, length) => (length ? written(stream) : []),
      truncate: (path) => itself(nodeOf(path)),
      ftruncate: (descriptor) => written(FS.getStream(descriptor)),
      // A shipped file that has only been touched still follows updates.
      utime: (path) => itself(nodeOf(path)).filter((whole) => !this.isShipped(whole)),
    };
    /** @type {typeof after} */
    const before = { rename: listed, rmdir: listed, unlink: listed };
    for (const name of Object.keys({ ...before, ...after })) {
      const change = FS[name];
      FS[name] = (/** @type {unknown[]} */ ...details) => {
        const gone = before[name]?.(...details) ?? [];
        const result = change(...details);
        for (const path of [...gone, ...(after[name]?.(...details) ?? [])]) report(path);
        return result;
      };
    }
  }
}
