// Start the runtime under node as the page does, and run a Python file in it.
// Arguments: Pyodide's folder, a library zip, pygame's extension, the file, [the whole library].

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

import { installPygame } from "./boot.js";

const [indexURL, stdLibURL, extension, script, whole] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const env = { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", PYGAME_HIDE_SUPPORT_PROMPT: "1" };

try {
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
  await installPygame(pyodide, readFileSync(extension), whole && (() => readFileSync(whole)));
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
