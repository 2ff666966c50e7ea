// Asks the Lab's Python how a project is to be run or published: see web/arcade/planning/.

import { filesOf } from "../../runtime/boot.js";
import { throwExplained } from "./interpreters.js";
import { bytesOf } from "./parts.js";
import { readPlan, text } from "./replies.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { ProjectFiles } from "./messages.d.ts" */
/** @import { Sandbox } from "./sandbox.js" */

const MOST_ASKINGS = 2000;

/**
 * For the project that is open in `session`.
 * @param {Sandbox} session
 * @param {string} main
 * @param {boolean} toPublish
 */
export async function planOf(session, main, toPublish) {
  /** @type {Map<string, Bytes>} */
  const parts = new Map();
  for (let asked = 0; asked < MOST_ASKINGS && !session.closed; asked++) {
    const reply = await session.askUnlessClosed({ type: "plan", main, toPublish, parts });
    parts.clear();
    if (reply.error) throw new Error(text(reply.error));
    if (reply.entry) return readPlan(reply);
    const name = text(reply.missing);
    if (name) parts.set(name, await bytesOf(name).catch(throwExplained));
  }
  throw new Error("The game was stopped before it could be read.");
}

/**
 * The project's files, less those whose place the plan's own take.
 * @param {ProjectFiles} files
 * @param {{ added: Bytes }} plan
 */
export function ownFiles(files, { added }) {
  const taken = new Set(filesOf(added).map(([name]) => name));
  return new Map([...files].filter(([name]) => !taken.has(name.normalize())));
}
