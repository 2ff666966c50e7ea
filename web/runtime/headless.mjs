// Start the runtime under node as the page does, and run a Python file in it.
// The argument is a folder with that `script.py` and the parts, unpacked, each under its own name.

import { readFileSync } from "node:fs";
import process from "node:process";
import { runInThisContext } from "node:vm";

import { startPython } from "./boot.js";

/** @import { StartOptions } from "./runtime.d.ts" */

/** @param {string} name */
const read = (name) => new Uint8Array(readFileSync(`${process.argv[2]}/${name}`));
/** @param {string} name */
const text = (name) => new TextDecoder().decode(read(name));

// The glue names these as it starts. SDL's dummy drivers never use them.
Object.assign(globalThis, { document: undefined, window: globalThis });

try {
  runInThisContext(text("glue"));
  const settings = {
    create: globalThis.createPython,
    module: await WebAssembly.compile(read("python")),
    core: read("core"),
    env: { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" },
    fetchLibraryNow: read,
  };
  const startAgain = (/** @type {Partial<StartOptions>} */ changes = {}) =>
    startPython({ ...settings, ...changes });
  const python = await startAgain();
  Object.assign(globalThis, { python, startAgain }); // For the script, through `import js`.
  python.run(text("script.py"));
} catch (error) {
  const { type, message, stack } = /** @type {Error & { type?: string }} */ (error);
  process.stderr.write(`${type ? message : stack}\n`);
  process.exitCode = 1;
}
