// What the Lab asks of the build's Python. ../../builder/jobs.py answers.

import type { Bytes } from "../../../runtime/runtime.d.ts";

export type Job =
  /** Read a whole game. `zip` is the name of the one file if that is a zip, and otherwise "". */
  | { type: "open"; zip: string; main?: string }
  /** Read files that are to join a project. */
  | { type: "add" }
  /** Draw a site's icons and link preview. */
  | { type: "draw"; title: string };

/** Files that have not been read, by path. */
export type Picked = Map<string, Blob>;

export interface Result {
  files: Map<string, Bytes>;
  /** What was left out, and why. */
  notes: string[];
  /** The title in the game's settings, if it has one. */
  title?: string;
  /** From its settings, for a site. "" if they have none. */
  description?: string;
  id?: string;
  /** The file that starts the game. */
  main?: string;
  /** In place of all the rest: the files that could start it. Ask again with one as `main`. */
  choices?: string[];
}

/** The one message to the worker. */
export interface Order {
  job: Job & { mostBytes: number; mostFiles: number };
  picked: Picked;
  parts: Record<"python" | "core" | "library" | "builder", Bytes>;
}

declare global {
  /** Only a worker has this. */
  class FileReaderSync {
    readAsArrayBuffer(blob: Blob): ArrayBuffer;
  }
}
