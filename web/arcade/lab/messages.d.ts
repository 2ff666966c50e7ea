// Every message between the Lab's page (sandbox.js) and its sandboxed frame (frame/index.js).

import type { PlayerLoader } from "../../player/loader.d.ts";
import type { Entry, Pad } from "../../player/manifest.d.ts";
import type { Bytes, Python, StartOptions } from "../../runtime/runtime.d.ts";

/** What a sandbox is to start. */
export interface Setup extends Pick<PlayerLoader, "firstPacks" | "variant"> {
  /** What to send when the frame asks for a part of that name: another part, or these bytes. */
  parts?: Record<string, string | Bytes>;
  /** Without one, it starts the Lab's own Python. */
  program?: Program;
}

/** An ordinary program, to run once. */
export interface Program extends Pick<OpenProject, "files" | "play"> {
  entry: Entry;
  pads: Pad[];
  /** What its last run wrote, by absolute path. */
  saves: ProjectFiles;
}

/** The first message, which brings the port that carries all the others. */
export interface StartMessage extends Omit<Setup, "parts"> {
  /** Whether to show the touch pads from the start. */
  touch: boolean;
}

/** What runs in a frame: frame/session.js or frame/program.js. */
export interface Occupant extends Partial<Pick<PlayerLoader, "end" | "fail">> {
  main: string;
  runtime?: Partial<StartOptions>;
  prepare(python: Python): void;
  /** A program takes only "pause", "resume", "look" and "saves". */
  ask(request: PythonRequest): unknown;
}

export type ToFrame =
  /** One of the site's parts, which the frame has asked for. */
  | { type: "part"; name: string; bytes: Bytes }
  /** For Python. Each gets one reply, in order. */
  | { type: "request"; request: PythonRequest }
  /** Run one turn of the loop: a hidden tab has no animation frames. */
  | { type: "turn" }
  | { type: "focus" }
  | { type: "release-keys" };

/** What the frame means to send. Someone's code may have taken it over, so the page treats each
 * reply and detail as `unknown` until replies.js has read it. */
export type FromFrame = { reply: unknown } | FrameEvent;

export type FrameEvent =
  /** While starting: send this part. */
  | { event: "need"; detail: string }
  /** Python is listening. */
  | { event: "ready" }
  /** Python has crashed or ended, for this reason. */
  | { event: "stopped"; detail: string }
  /** The code imports from the part "library", which is not here yet. */
  | { event: "library" }
  /** A program has shown its first picture, or has ended. */
  | { event: "picture" | "ended" }
  | { event: "failed"; detail: { trace: string; summary: string } }
  | { event: "print"; detail: string[] }
  /** The `KeyboardEvent.code` of a key that works the timeline. */
  | { event: "shortcut"; detail: string }
  | { event: "focus"; detail: boolean }
  /** Where the pointer is, in canvas px: null once it has left. */
  | { event: "pointer"; detail: [x: number, yUp: number, yDown: number] | null }
  /** A file is being dragged over the frame. */
  | { event: "drag" };

/** game/lab/commands.py answers these. A reply of `{error}` says why one was refused. */
export type PythonRequest = Command | Question | PlanRequest;

/** web/arcade/planning/ replies with a plan, or else is to be asked again: with the part that it
 * says is `missing`, if any. */
export interface PlanRequest {
  type: "plan";
  main: string;
  toPublish: boolean;
  parts: Map<string, Bytes>;
}

/** The reply to each is a "look": the game's state, keys, console, mistake, warnings and pads. */
export type Command =
  | ({ type: "open" } & OpenOptions)
  /** `source` is the new text of `file`, which is the main file unless it is given. */
  | { type: "edit"; source: string; file?: string; restart?: boolean }
  /** These take the place of all but the main file. */
  | { type: "files"; files: ProjectFiles }
  /** The program has raised an exception. `starts` is from the look that started it. */
  | { type: "failed"; starts: number; traceback: string; summary: string }
  | { type: "step"; by: number }
  | { type: "seek"; tick: number }
  | { type: "restart" | "pause" | "resume" | "look" };

export interface OpenOptions {
  /** The main file's text. Without it, the page's original code runs. */
  source?: string;
  /** The main file's path, if not "main.py". */
  main?: string;
  /** The rest, other modules too. */
  files?: ProjectFiles;
  /** A page of the course, such as "walk/jump". */
  page?: string;
  /** Only to play, with no editor. */
  play?: boolean;
}

/** What is open, with every edit since. */
export interface OpenProject {
  main: string;
  /** The main file too. */
  files: ProjectFiles;
  page?: string;
  play: boolean;
  /** Goes up at each change. */
  edits: number;
}

/** By path, with "/" after each folder. */
export type ProjectFiles = Map<string, Bytes>;

export type Question =
  /** Reply with a Course, a Reference, and the game's state as plain data. */
  | { type: "course" | "reference" | "state" }
  /** For a program: reply with the files that it has written. */
  | { type: "saves" }
  /** Look for credentials in these texts, by path. Replies `{secrets}`, which describes each. */
  | { type: "secrets"; modules: Record<string, string> }
  /** Play a sound. */
  | { type: "hear"; name: string }
  /** Mark the open page. Replies `{right, text}`. */
  | { type: "check"; source: string; guess: string }
  /** Make a step's starter from the answer to the step before. Replies `{source}`. */
  | { type: "carry"; page: string; source: string };

/** The replies that can be trusted, since they are asked for before anyone's code has run. */
export interface Catalogue {
  course: Course;
  reference: Reference;
}

export interface Course {
  lessons: Record<string, Page[]>;
  /** The frame loop's source, to read. */
  main: string;
  starters: { title: string; text: string; source: string; sprite: string }[];
}

export interface Page {
  id: string;
  kind: "read" | "change" | "predict" | "bug" | "step";
  title: string;
  text: string;
  starter: string;
  solution: string;
  /** Where the editor opens. */
  line: number;
}

export interface Reference {
  entries: { group: string; name: string; signature: string; text: string; example: string }[];
  keys: string[];
  /** `png` is in base64. */
  sprites: { name: string; png: string }[];
  sounds: string[];
}
