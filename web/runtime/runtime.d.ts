// What boot.js takes and gives.

/// <reference types="emscripten" />

import type { startPython } from "./boot.js";

export type Bytes = Uint8Array<ArrayBuffer>;
export type FileSystem = typeof FS & { streams: ({ node: FS.FSNode } | null)[] };

/** A running interpreter. */
export type Python = Awaited<ReturnType<typeof startPython>>;

/** A value that has crossed between Python and JavaScript, where no checker can follow it. */
// biome-ignore lint/suspicious/noExplicitAny: its type is known only when the program runs
export type Dynamic = any;

export interface StartOptions {
  /** The `createPython` that running the part "glue" defines. */
  create: typeof createPython;
  /** The part "python", compiled. */
  module: WebAssembly.Module;
  /** The part "core". */
  core: Bytes | Promise<Bytes>;
  /** Returns "deferred" or "library", gzipped or not. It is called only if Python imports a module
   * from one that has not been mounted. */
  fetchLibraryNow?(part: string): Bytes;
  /** What `memoryImage()` gave for the same module and core. Python then carries on from there.
   * The files and exposed objects that it had must be put back. */
  image?: Promise<Bytes | null | undefined> | Bytes | null;
  /** All that `import js` can reach, in place of the window: see bridge.js. */
  globals?: Record<string, unknown>;
  scheduler?: Scheduler;
  /** May replace the module's imports, such as its system calls. */
  adaptImports?(imports: WebAssembly.ModuleImports): void;
  canvas?: HTMLCanvasElement;
  env?: Record<string, string>;
  stdout?(line: string): void;
  stderr?(line: string): void;
}

/** Says when each suspended fiber goes on. */
export interface Scheduler {
  /** Gives the time. `ms` is negative for the next frame, and 0 if its time slice has ended. */
  wait(fiber: number, ms: number): Promise<number>;
  /** End its wait early. */
  wake(fiber: number): void;
  /** The running fiber keeps its turn, and goes on once the result has resolved. */
  block(done: Promise<void>): Promise<void>;
  crashed(error: unknown): void;
}

/** The WebAssembly module. Names that start with `_` are C functions, in additions/embed.c. */
export interface Emscripten {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Bytes;
  SDL2?: { audioContext?: AudioContext };
  /** The bytes that are crossing to or from C. */
  message: Bytes;
  /** Set by bridge.js: C calls `answer` with each of Python's requests. */
  answer(message: Bytes): Bytes;
  ask(action: string, ...values: unknown[]): Dynamic;
  /** Set by boot.js. It comes after a memory image is restored. See `connectFibers`. */
  readyFibers(): Promise<(() => boolean) | null>;
  _add_frozen(name: number, code: number, size: number, isPackage: boolean): void;
  _ask_python(): number;
  _keep_message(): number;
  _memory_end(): number;
  _start_python(): number;
}

declare global {
  namespace WebAssembly {
    var Suspending: new (wait: (...values: Dynamic[]) => Promise<number>) => ImportValue;
    function promising(exported: unknown): (...values: number[]) => Promise<void>;
  }
  var createPython: (settings: {
    canvas?: HTMLCanvasElement;
    print(line: string): void;
    printErr(line: string): void;
    stdin(): null;
    preRun: ((module: Emscripten) => unknown)[];
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
  }) => Promise<Emscripten>;
}
