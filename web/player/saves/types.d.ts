// How a game's saves are kept.

import type { Bytes } from "../../runtime/runtime.d.ts";
import type { Project } from "../manifest.d.ts";

/** What is kept about a path. */
export interface Entry {
  /** "deleted" is a shipped file that the game has removed. "none" says to keep nothing. */
  kind: "file" | "folder" | "deleted" | "none";
  /** A file's or folder's modification time, in ms since 1970. */
  time?: number;
  /** A file's contents. */
  bytes?: Bytes;
}

export interface StoredEntry extends Entry {
  /** When the entry was taken, in ms since 1970. */
  stamp: number;
}

export type Change = [path: string, entry: StoredEntry];

/** All that tells one game's exported saves from another's. */
export interface Game extends Project {
  wholeId: string;
  database: string | undefined;
}

/** A file or folder in Emscripten's in-memory file system. */
export interface FileNode extends FS.FSNode {
  mtime: number;
  /** A file's bytes, of which `usedBytes` count, or a folder's nodes by name. */
  contents: Bytes | Record<string, FileNode> | null;
  usedBytes: number;
}
