// What the loader (loading/) hands to a page's `start(loader)`.

import type { Bytes } from "../runtime/runtime.d.ts";
import type { Manifest } from "./manifest.d.ts";

/** All that player.js needs. The Lab's sandbox has one of its own, which uses no network. */
export interface PlayerLoader {
  /** The packs that must be in place before the game starts. */
  firstPacks: string[];
  /** Ends the names of the interpreter's parts, where the site has more than one interpreter. */
  variant: string;
  /** A part, unpacked. `bytes` is undefined only for an interpreter in the offline cache. */
  download(part: string): Promise<{ bytes: Bytes }>;
  /** The same without waiting, for Python's imports. The bytes may be gzipped. */
  downloadNow(part: string): Bytes;
  compile(part: string): Promise<WebAssembly.Module>;
  /** Stop the game, and show why. */
  fail(error: unknown, exitLink?: ExitLink): void;
  /** The game has ended by itself. */
  end(): void;
  release?: Manifest;
  image?: MemoryImage;
  /** What `import js` gives, if not the window. */
  globals?: Record<string, unknown>;
}

/** A site's loader. */
export interface Loader extends PlayerLoader {
  release: Manifest;
  image: MemoryImage;
  /** The packs to fetch after the first frame, in order. */
  laterPacks: string[];
  /** Scripts that the page may import later, to keep offline too. */
  laterScripts?: string[];
  /** What to keep offline for the late files, once all have come. Null if it is kept already. */
  lateEntry?(): Promise<[name: string, contents: Blob | null]>;
  /** Like `download`, but afresh at each call, and the loader holds on to nothing. */
  fetchPart(part: string, options?: FetchOptions): Promise<{ bytes: Bytes }>;
  /** The name of this site's offline cache. */
  cacheName: string;
  /** Runs `() => import(...)`, and explains a script that is missing or cut short. */
  importScript<Module extends object>(load: () => Promise<Module>): Promise<Module>;
}

export interface FetchOptions {
  priority?: RequestPriority;
  /** Called with how many of the part's `packed` bytes have come. */
  onProgress?(bytes: number): void;
}

/** python/__init__.py. A string is how the game ended, or "" while there is more. */
export interface PythonPlayer {
  turn(now: number): string;
  step(): string;
  close(): string;
  run_in_fiber(ended: (ending: string) => void): void;
  hurry(isClosing: boolean, isLastTurn: boolean): void;
  post_quit(): void;
  abandon(): string;
}

/** What runs the game: frames.js or scheduler.js. Await a result to know that the turn is over. */
export interface Driver {
  start(player: PythonPlayer, loader: PlayerLoader): unknown;
  /** Run one turn, whatever the game's clock says. */
  extraTurn(): unknown;
  /** End the game as closing its window would. */
  close(): unknown;
  /** End the game without running any more of it. */
  stop(): void;
}

/** Says what the page's address needs. */
export type Router = (release: Manifest) => Pick<Loader, "firstPacks" | "laterPacks" | "variant">;

/** A copy of Python's memory after its imports, from which a later visit starts sooner. */
export interface MemoryImage {
  /** Its key in the offline cache. */
  name: string;
  /** The one that an earlier visit stored, if any. */
  kept: Promise<Bytes | null | undefined>;
  /** The one that player.js made on this visit, until offline.js has stored it. */
  made?: Bytes | null;
  forget(): Promise<unknown>;
}

/** The link that is offered once the game has stopped. */
export interface ExitLink {
  label: string;
  href: string;
}

/** An exception in the game, as python/errors.py reports it. */
export interface PythonFailure {
  summary: string;
  where: string;
  trace: string;
}
