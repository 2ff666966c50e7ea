// The values that the Lab's modules hand to each other.

import type { Bytes } from "../../runtime/runtime.d.ts";
import type { Draft } from "./draft.js";
import type { OpenOptions } from "./messages.d.ts";
import type { readLook } from "./replies.js";

/** What the code panel opens: a page of the course, or a project's main.py. */
export interface CodeFile {
  draft: Draft;
  /** The texts that come with the Lab, which are known to be safe to run. */
  builtIn: string[];
  fileName: string;
  /** Where the editor opens. */
  line: number;
  /** Its name in `loopcade.state()`. */
  scene: string;
  /** Files with the same owner may run in the same sandbox. */
  owner: string;
  openOptions(): OpenOptions | Promise<OpenOptions>;
  /** Called after each edit. */
  changed(): void;
  startsPaused?: boolean;
  /** Whether storage has refused anything besides the draft. */
  unsaved?: boolean;
}

/** An earlier version of a draft. */
export interface Version {
  /** Its name in storage. */
  key: string;
  source: string;
  /** Whether it grew from Show me's answer. */
  helped: boolean;
  /** In ms since 1970. */
  time: number;
}

/** A whole project, as it is shared, downloaded or copied. */
export interface Contents {
  name: string;
  source: string;
  files: Map<string, Bytes>;
}

/** A stored project's files by name: undefined for one that the browser has lost. */
export type Files = Map<string, Bytes | undefined>;

/** What localStorage holds of a project, besides its draft. */
export interface ProjectRecord {
  name: string;
  files: string[];
  /** In ms since 1970. */
  changed: number;
  deleted: boolean;
}

/** A card in the New game dialog. */
export interface Starter {
  title: string;
  text: string;
  source: string;
  /** The new project's name, if not the title. */
  name?: string;
  picture?: string;
}

/** A notice's buttons, by their labels. */
export type Actions = Record<string, () => unknown>;

/** What the panels show of the running game, many times a second. */
export type Look = ReturnType<typeof readLook>;

/** What `on` in game.js offers. An `unknown` comes straight from the frame: see FrameEvent. */
export interface GameEvents {
  look: Look;
  /** Python's library is being downloaded. Once it arrives, the code must run again. */
  library: Promise<void>;
  /** The code imports what the arcade's smaller Python does not have. */
  "needs-full-python": undefined;
  stopped: unknown;
  shortcut: unknown;
  pointer: unknown;
  focus: unknown;
  drag: unknown;
}

/** The element with the id `lab-NAME`. */
export type ElementOf<Name> = Name extends keyof Elements ? Elements[Name] : HTMLElement;

interface Elements {
  dialog: HTMLDialogElement | null;
  "file-picker": HTMLInputElement;
  fold: HTMLDetailsElement;
  guess: HTMLInputElement;
  hidden: HTMLInputElement;
  leave: HTMLAnchorElement;
  name: HTMLInputElement;
  "project-picker": HTMLInputElement;
  remix: HTMLButtonElement;
  scrub: HTMLInputElement;
}
