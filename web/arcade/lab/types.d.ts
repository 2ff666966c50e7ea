// The values that the Lab's modules hand to each other.

import type { Bytes } from "../../runtime/runtime.d.ts";
import type { Draft } from "./draft.js";
import type { OpenOptions } from "./messages.d.ts";
import type { readLook, readPlan } from "./replies.js";

/** One Python file in the editor. */
export interface Module {
  /** It stays the same when the module is renamed. */
  id: string;
  path: string;
  draft: Draft;
}

/** What the code panel opens: a page of the course, or a project. */
export interface CodeFile {
  /** What it is called in storage, such as "walk/jump" or "project/ID". */
  name: string;
  /** The first starts the game. */
  modules: Module[];
  /** The path of the one to show, if not the first. */
  shown?: string | null;
  /** The texts that come with the Lab, which are known to be safe to run. */
  builtIn: string[];
  /** Where the editor opens. */
  line: number;
  /** Its name in `loopcade.state()`. */
  scene: string;
  /** Files with the same owner may run in the same sandbox. */
  owner: string;
  openOptions: Pick<OpenOptions, "page" | "main">;
  /** Those that are not modules. */
  files?(): Promise<Contents["files"]>;
  /** Called when a module is shown. */
  showing?(module: Module): void;
  /** Called after each edit. */
  changed(): void;
  startsPaused?: boolean;
  /** Whether storage has refused anything besides the drafts. */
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
  /** The path of the file that starts it, whose text is `source`. */
  main: string;
  source: string;
  /** All the others, modules too, by path. */
  files: Map<string, Bytes>;
}

/** A stored project's files by path: undefined for one that the browser has lost. */
export type Files = Map<string, Bytes | undefined>;

/** What localStorage holds of a project, besides its drafts. */
export interface ProjectRecord {
  name: string;
  /** The paths of those that are not modules. */
  files: string[];
  modules: ModuleRecord[];
  /** The id of the module that starts the game. */
  main: string;
  /** In ms since 1970. */
  changed: number;
  deleted: boolean;
}

export interface ModuleRecord {
  id: string;
  path: string;
  deleted?: boolean;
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

/** How a project is to be run or published, as `loopcade build` would ship it. */
export type Plan = ReturnType<typeof readPlan>;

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
  "folder-picker": HTMLInputElement;
  guess: HTMLInputElement;
  hidden: HTMLInputElement;
  leave: HTMLAnchorElement;
  name: HTMLInputElement;
  "project-picker": HTMLInputElement;
  remix: HTMLButtonElement;
  scrub: HTMLInputElement;
}
