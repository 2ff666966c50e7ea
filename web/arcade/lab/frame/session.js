// A frame that holds the Lab's own Python: game/lab/commands.py, and the planner once it is wanted.

import { setPads } from "../../../player/input.js";
import { forgivePaths } from "../../../player/paths.js";
import { stage } from "../../../player/stage.js";
import { addFiles, emptyFolder } from "./files.js";
import { layout } from "./layout.js";
import { post } from "./port.js";

/** @import { Pad } from "../../../player/manifest.d.ts" */
/** @import { Python } from "../../../runtime/runtime.d.ts" */
/** @import { Occupant, PlanRequest } from "../messages.d.ts" */

const MAIN = "lab.py"; // main.py is the arcade's, which the Lab shows
const ENTRY = "import asyncio\nfrom game.lab.main import main\nasyncio.run(main())\n";
const PROJECT = "/project"; // as in game/lab/main.py
const PARTS = "/parts"; // as in web/arcade/planning/parts.py

/** @type {Python} */
let python;
/** @type {(json: string) => string} */
let answer;
let shownPads = "[]";
let hasPlanner = false;

/**
 * game/lab/main.py calls this.
 * @param {typeof answer} pythons
 */
export function serve(pythons) {
  answer = pythons;
  post({ event: "ready" });
}

/** @type {Occupant} */
export const session = {
  main: MAIN,
  prepare(started) {
    python = started;
    python.FS.writeFile(MAIN, ENTRY);
    forgivePaths(python.FS);
  },
  ask(request) {
    if (request.type === "plan") return plan(request);
    if (request.type === "open") stage.classList.toggle("editing", !request.play);
    if (request.type === "open" || request.type === "files") {
      emptyFolder(python.FS, PROJECT);
      addFiles(python.FS, PROJECT, request.files ?? new Map());
    }
    const reply = JSON.parse(answer(JSON.stringify({ ...request, files: undefined })));
    return reply?.pads ? withLayout(reply) : reply;
  },
};

/** @param {PlanRequest} request */
function plan({ main, toPublish, parts }) {
  const planner = parts.get("planner");
  if (planner) python.unpack("", planner);
  else addFiles(python.FS, PARTS, parts);
  hasPlanner ||= Boolean(planner);
  if (!hasPlanner) return { missing: "planner" };
  try {
    return python.import("web.arcade.planning.plan").answer(main, toPublish);
  } catch (error) {
    console.error(error);
    return { error: String(error).trim().split("\n").at(-1) };
  }
}

/**
 * Also adds the state that `loopcade.state()` gives.
 * @param {{ pads: ({ code: string } & Omit<Pad, "key">)[] }} look
 */
function withLayout(look) {
  if (JSON.stringify(look.pads) !== shownPads) {
    setPads(look.pads.map(({ code, ...pad }) => ({ key: code, ...pad })));
  }
  shownPads = JSON.stringify(look.pads);
  return { ...look, ...layout(), report: JSON.parse(answer('{"type": "state"}')) };
}
