// Puts the late files in Python's file system at once, so that listings and sizes are right.

/** @import { Dynamic, FileSystem } from "../../runtime/runtime.d.ts" */
/** @import { LateListing } from "../manifest.d.ts" */
/** @import { FileNode } from "../saves/types.d.ts" */
/** @import { Pieces } from "./pieces.js" */

/**
 * A file's place among the bytes, and the end of those that follow it there from the same folder.
 * @typedef {{ path: string, start: number, end: number, folderEnd: number }} LateFile
 */

const [TO_WRITE, TO_EMPTY] = [3, 512]; // open's flags: O_WRONLY | O_RDWR, and O_TRUNC

/**
 * @param {FileSystem} fileSystem
 * @param {LateListing["files"]} listing
 * @param {Pieces} pieces
 * @param {(file: LateFile) => void} insist Called before a call that needs bytes which have not
 * come has changed anything. It gets them, or throws.
 */
export function addLateFiles(fileSystem, listing, pieces, insist) {
  /** @type {Dynamic} This replaces its functions, whatever their parameters. */
  const FS = fileSystem;
  /** @type {Map<FileNode | undefined, LateFile>} Those whose bytes are still as shipped. */
  const shipped = new Map();
  let [start, folderEnd, lastFolder] = [pieces.bytes.length, 0, ""];
  for (const [path, size] of [...listing].reverse()) {
    const [whole, end] = [`${FS.cwd()}/${path}`, start];
    const folder = whole.slice(0, whole.lastIndexOf("/"));
    if (folder !== lastFolder) {
      FS.mkdirTree(folder);
      [folderEnd, lastFolder] = [end, folder];
    }
    start -= size;
    const node = FS.create(whole);
    Object.assign(node, { contents: pieces.bytes.subarray(start, end), usedBytes: size });
    shipped.set(node, { path, start, end, folderEnd });
  }

  /**
   * @param {string | FileNode} path
   * @returns {FileNode | undefined}
   */
  function nodeAt(path) {
    try {
      return typeof path === "string" ? FS.lookupPath(path, { follow: true }).node : path;
    } catch {
      return undefined; // The call itself will say what is wrong.
    }
  }

  /** @param {FileNode | undefined} node */
  function need(node) {
    const file = shipped.get(node);
    if (file && pieces.lacking(file).length) insist(file);
  }

  /** @param {FileNode | undefined} node */
  function needAllOf(node) {
    need(node);
    if (node?.isFolder) Object.values(node.contents ?? {}).forEach(needAllOf);
  }

  const { open, rename, truncate } = FS;
  /** @type {(path: string, flags: number, mode: number) => unknown} */
  FS.open = (path, flags, mode) => {
    const node = nodeAt(path);
    if (!(flags & TO_EMPTY)) need(node);
    const stream = open(path, flags, mode);
    // The pieces are yet to be kept offline, so the game writes on a copy.
    if (flags & TO_WRITE && shipped.delete(node))
      stream.node.contents = stream.node.contents.slice();
    return stream;
  };
  /** @type {(path: string | FileNode, length: number) => void} */
  FS.truncate = (path, length) => {
    const node = nodeAt(path);
    if (length) need(node);
    truncate(path, length);
    if (!length) shipped.delete(node);
  };
  /** @type {(from: string, to: string) => void} */
  FS.rename = (from, to) => {
    needAllOf(nodeAt(from)); // Under its new name a file is a save, and is stored.
    rename(from, to);
  };
}
