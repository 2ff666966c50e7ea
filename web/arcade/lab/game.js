// The running game, as the page sees it. To "look" is to ask Python for all that the panels show.

import { fetchSetup, setupOf } from "./interpreters.js";
import { note, placeNote } from "./note.js";
import { firstPacks, variant } from "./parts.js";
import { planOf } from "./plan.js";
import { readLines, readLook } from "./replies.js";
import { Runs } from "./runs.js";
import { Sandbox } from "./sandbox.js";

/** @import { Catalogue, Command, FrameEvent, OpenOptions, OpenProject, PythonRequest, Question, ToFrame } from "./messages.d.ts" */
/** @import { GameEvents, Look } from "./types.d.ts" */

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
let sandbox; // the Lab's own Python
/** @type {Runs | null} */
let runs = null; // while the project is an ordinary program
let starts = 0; // how often Python has said that it is to start over
/** @type {OpenProject} */
let project;
let edits = 0;
let wantsNumpy = false; // for a `step` and a `draw`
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
  placeNote(parent);
  return renew();
}

function renew() {
  close();
  owner = null;
  starts = 0;
  sandbox = new Sandbox(container, onFrameEvent);
  emit("focus", false);
  return sandbox.ready;
}

function close() {
  sandbox?.close();
  runs?.close();
  runs = null;
  wantsNumpy = false;
  note("");
}

/**
 * @param {FrameEvent["event"]} name
 * @param {unknown} [detail]
 */
function onFrameEvent(name, detail) {
  if (name === "stopped") close();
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

/**
 * Ask about an owner's code without disturbing the game on show, which may be another's or frozen.
 * @param {string} name
 * @param {Question} question
 */
export async function askAbout(name, question) {
  const own = sandbox;
  if (owner === name && own.opened) {
    const reply = await own.askUnlessClosed(question);
    if (!own.closed) return reply;
  }
  const spare = new Sandbox(container, () => {});
  spare.hideUntilShown();
  try {
    await spare.ready;
    return await spare.ask(question);
  } finally {
    spare.close();
  }
}

const inView = () => runs?.shown ?? sandbox;
/** @param {ToFrame} message */
export const post = (message) => inView().post(message);
export const focusGame = () => inView().focus();
export const isProgram = () => Boolean(runs);
export const planToPublish = () => planOf(sandbox, project.main, true);

/**
 * Send a message that Python answers with a look, and show that.
 * @param {Command} request
 */
export async function command(request) {
  const asked = sandbox;
  remember(request);
  const reply = await ask(request);
  if (reply.error) throw new Error(String(reply.error));
  if (asked !== sandbox) return;
  report = Object(reply.report);
  follow(readLook(reply));
  const look = readLook({ ...reply, ...(await runs?.look()) });
  if (wantsNumpy) look.mistake = null; // Only `import numpy` failed, and NumPy is on its way.
  if (asked === sandbox && !asked.closed) emit("look", look);
}

/** @param {string} file */
const textOf = (file) => new TextDecoder().decode(project.files.get(file));

/**
 * Keep the project as it is now, for any other sandbox that is to run it.
 * @param {Command} request
 */
function remember(request) {
  /** @type {(file: string, text: string) => unknown} */
  const save = (file, text) => project.files.set(file, new TextEncoder().encode(text));
  if (request.type === "open") {
    const { main = "main.py", source, files, page, play = false } = request;
    project = { main, page, play, edits, files: new Map(files) };
    if (source !== undefined) save(main, source);
  } else if (request.type === "files") {
    const main = [...project.files].filter(([path]) => path === project.main);
    project.files = new Map([...request.files, ...main]);
  } else if (request.type === "edit") {
    const file = request.file ?? project.main;
    if (textOf(file) === request.source) return;
    save(file, request.source);
  } else return;
  project.edits = ++edits;
}

/**
 * Do what Python cannot do for itself.
 * @param {Look} look
 */
function follow(look) {
  if (!variant && (look.isScript || look.lacks)) {
    emit("needs-full-python");
    return;
  }
  if (look.isScript) {
    runs ??= new Runs(container, sandbox, onFrameEvent);
    if (look.paused !== runs.paused) runs.pause(look.paused);
    if (look.starts !== starts) runs.start(project, look.starts);
  } else if (runs) {
    runs.close();
    runs = null;
  }
  starts = look.starts;
  if (wantsNumpy === (look.lacks === "numpy")) return;
  wantsNumpy = !wantsNumpy;
  if (wantsNumpy) moveToNumpy().catch((error) => note(error.message));
  else if (!runs) note("");
}

/** The game starts over, in a Python that has it. */
async function moveToNumpy() {
  const old = sandbox;
  const isWanted = () => wantsNumpy && sandbox === old;
  const setup = setupOf("numpy", firstPacks);
  await fetchSetup(setup, isWanted);
  if (!isWanted()) return;
  const fresh = new Sandbox(container, onFrameEvent, setup);
  fresh.hideUntilShown();
  await fresh.ready;
  if (!isWanted()) return fresh.close();
  const hadKeys = document.activeElement === old.frame;
  [sandbox, starts, fresh.opened] = [fresh, 0, true];
  old.ask({ type: "look" }).then(() => {
    old.close(); // only now that it has answered all that it was asked
    fresh.show("");
    if (hadKeys) fresh.focus();
  });
  await command({ type: "open", ...project, source: textOf(project.main) });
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
  await runs?.started;
  return readLook(await ask({ type: "look" }));
}

/** A large state is slow to report, so it is looked at less often, and the game keeps its pace. */
export async function look() {
  const began = performance.now();
  if (!sandbox?.opened || sandbox.closed || began < nextLook) return;
  if (sandbox.pending.length || inView().pending.length) return;
  await command({ type: "look" });
  const waited = performance.now() - began;
  nextLook = began + Math.min(LOOKS_APART * (waited - FRAME_MS), SLOWEST_LOOK_MS);
}

setInterval(() => document.hidden || look(), LOOK_MS);
