// What any ordinary program needs before it starts, in its own site or in the Lab.

import { terminal } from "./console.js";
import { frames } from "./frames.js";
import { driver } from "./scheduler.js";

/** @import { Python } from "../runtime/runtime.d.ts" */
/** @import { Entry } from "./manifest.d.ts" */

/**
 * @param {Python} python
 * @param {Entry} [entry]
 */
export function prepareProgram(python, entry) {
  if (entry) {
    const { configure } = python.import("loopcade_player.entry");
    configure(entry.module, entry.workingFolder, entry.pygameZero);
  }
  if (python.hasFibers) frames.driver = driver;
  python.expose("loopcade_console", terminal);
}
