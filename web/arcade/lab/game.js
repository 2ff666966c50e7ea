// The running game, as the page sees it. To "look" is to ask Python for all that the panels show.

import { variant } from "./parts.js";
import { readLines, readLook } from "./replies.js";
import { Sandbox } from "./sandbox.js";

/** @import { Catalogue, Command, FrameEvent, OpenOptions, PythonRequest, Question, ToFrame } from "./messages.d.ts" */
/** @import { GameEvents } from "./types.d.ts" */

const LOOK_MS = 50;
const SLOWEST_LOOK_MS = 500;
const LOOKS_APART = 5; // times as long as the last one took
const FRAME_MS = 17; // which a message may have to wait out
const PASSED_ON = ["stopped", "shortcut", "pointer", "focus", "drag"]; // of the frame's events
export const NO_LIBRARY =
  "This code imports from Python's library, which could not be downloaded. Check the connection.";

/** @type {Map<string, Function[]>} */
const listeners = new Map();
/** @type {Sandbox} */
let sandbox;
/** @type {HTMLElement} */
let container;
let nextLook = 0;
/** @type {string | null} */
let owner = null; // whose code the sandbox has been given
/** @type {object | null} */
let report = null; // the latest answer to "state"

/**
 * @template {keyof GameEvents} Name
 * @param {Name} name
 * @param {(detail: GameEvents[Name]) => unknown} listener
 */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/**
 * @param {string} name
 * @param {unknown} [detail]
 */
function emit(name, detail) {
  for (const listener of listeners.get(name) ?? []) listener(detail);
}

/**
 * Start a sandbox inside `parent`. Until `runFor`, it has run only the site's own code.
 * @param {HTMLElement} parent
 */
export function startGame(parent) {
  container = parent;
  listeners.clear();
  return renew();
}

function renew() {
  sandbox?.close();
  owner = null;
  sandbox = new Sandbox(container, onFrameEvent);
  emit("focus", false);
  return sandbox.ready;
}

/**
 * @param {FrameEvent["event"]} name
 * @param {unknown} [detail]
 */
function onFrameEvent(name, detail) {
  if (name === "stopped") sandbox.close();
  if (name === "print") for (const line of readLines(detail)) console.log(line);
  else if (name === "library" && !variant) emit("needs-full-python");
  else if (name === "library") fetchLibrary();
  else if (PASSED_ON.includes(name)) emit(name, detail);
}

function fetchLibrary() {
  const asker = sandbox;
  if (asker.library) return;
  asker.library = asker.sendPart("library");
  asker.library.catch(() => {
    asker.library = null;
  });
  emit("library", asker.library);
}

/**
 * Code could stay behind and read what comes next, so each owner gets a sandbox to itself.
 * @param {string} name
 */
export function runFor(name) {
  if (sandbox.closed || (owner !== null && owner !== name)) renew();
  owner = name;
  return sandbox.ready;
}

/** @param {PythonRequest} request */
export const ask = (request) => sandbox.ask(request);

/**
 * Only for use before `runFor`, while the sandbox can be trusted.
 * @template {keyof Catalogue} Type
 * @param {Type} type
 */
export const readCatalogue = (type) =>
  /** @type {Promise<Catalogue[Type]>} */ (/** @type {unknown} */ (ask({ type })));

/**
 * Unlike `ask`, this always resolves: to an empty reply, if the sandbox is closed first.
 * @param {string} name
 * @param {Question} question
 */
export async function askFor(name, question) {
  await runFor(name);
  return Promise.race([ask(question), sandbox.closing]);
}

export const usedLibrary = () => Boolean(sandbox.library);
/** @param {ToFrame} message */
export const post = (message) => sandbox.post(message);
export const focusGame = () => {
  sandbox.frame.focus({ preventScroll: true });
  post({ type: "focus" });
};

/**
 * Send a message that Python answers with a look, and show that.
 * @param {Command} request
 */
export async function command(request) {
  const reply = await ask(request);
  if (reply.error) throw new Error(String(reply.error));
  report = Object(reply.report);
  emit("look", readLook(reply));
}

/**
 * Start afresh with a page of the course or a project. `scene` names it in `loopcade.state()`.
 * @param {string} scene
 * @param {OpenOptions} options
 * @param {boolean} paused
 */
export async function open(scene, options, paused = false) {
  const opening = command({ type: "open", ...options });
  await Promise.all([opening, paused && command({ type: "seek", tick: 0 })]);
  sandbox.opened = true;
  window.loopcade = {
    state: () => ({ ...report, scene }),
    command: (message) => ask(/** @type {PythonRequest} */ (message)),
  };
}

/** A fresh look, for a decision that the latest one might be too old for. */
export async function freshLook() {
  return readLook(await ask({ type: "look" }));
}

/** A large state is slow to report, so it is looked at less often, and the game keeps its pace. */
export async function look() {
  const began = performance.now();
  if (!sandbox?.opened || sandbox.closed || sandbox.pending.length || began < nextLook) return;
  await command({ type: "look" });
  const waited = performance.now() - began;
  nextLook = began + Math.min(LOOKS_APART * (waited - FRAME_MS), SLOWEST_LOOK_MS);
}

setInterval(() => document.hidden || look(), LOOK_MS);
