// The inside of the sandbox: the generic player, fed by messages from ../sandbox.js.
// Once a project's code has run, nothing here can be trusted, and the page trusts none of it.

import { frames } from "../../../player/frames.js";
import { setPads, useDevice, watchInput } from "../../../player/input.js";
import { forgivePaths } from "../../../player/paths.js";
import { play } from "../../../player/player.js";
import { canvas, stage } from "../../../player/stage.js";
import { ENTRY } from "./entry.js";
import { addFiles, emptyFolder } from "./files.js";
import "./frame.css";
import { globalsFor } from "./globals.js";
import { lockDown } from "./lockdown.js";

/** @import { PythonFailure } from "../../../player/loader.d.ts" */
/** @import { Pad } from "../../../player/manifest.d.ts" */
/** @import { Bytes, Python } from "../../../runtime/runtime.d.ts" */
/** @import { FromFrame, PythonRequest, StartMessage, ToFrame } from "../messages.d.ts" */

const MAIN = "lab.py"; // main.py is the arcade's, which the Lab shows
const PROJECT = "/project"; // as in game/lab/main.py
const SHORTCUTS = ["KeyP", "Comma", "Period"];

/** @type {MessagePort} */
let port;
/** @type {(json: string) => string} */
let answer; // Python's: see game/lab/commands.py
/** @type {Python["FS"]} */
let FS;
let shownPads = "[]";
/** @type {Map<string, Bytes>} */
const parts = new Map(); // the bytes that the page has handed in, by name
/** @type {Map<string, (value?: unknown) => void>} */
const awaited = new Map();

/** @param {FromFrame} message */
const post = (message) => port.postMessage(message);

/** @param {string} name */
async function download(name) {
  if (!parts.has(name)) {
    post({ event: "need", detail: name });
    await new Promise((resolve) => awaited.set(name, resolve));
  }
  return { bytes: /** @type {Bytes} */ (parts.get(name)) };
}

/** @param {string} name */
const compile = async (name) => WebAssembly.compile((await download(name)).bytes);

/** An import cannot wait. So it fails, and the page runs the code again once it has the library. */
function downloadNow() {
  const library = parts.get("library");
  if (library) return library;
  post({ event: "library" });
  throw new Error("Python's library has not been downloaded yet.");
}

/** @param {PythonRequest} request */
function ask(request) {
  if (request.type === "open") stage.classList.toggle("editing", !request.play);
  if (request.type === "open" || request.type === "files") {
    emptyFolder(FS, PROJECT);
    addFiles(FS, PROJECT, request.files ?? new Map());
  }
  const reply = JSON.parse(answer(JSON.stringify({ ...request, files: undefined })));
  return reply?.pads ? withLayout(reply) : reply;
}

/**
 * Add to Python's look what only this page knows, and the state that `loopcade.state()` gives.
 * @param {{ pads: ({ code: string } & Omit<Pad, "key">)[] }} look
 */
function withLayout(look) {
  if (JSON.stringify(look.pads) !== shownPads) {
    setPads(look.pads.map(({ code, ...pad }) => ({ key: code, ...pad })));
  }
  shownPads = JSON.stringify(look.pads);
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    ...look,
    box: [left, top, width, height],
    hasPads: stage.classList.contains("with-pads"),
    report: JSON.parse(answer('{"type": "state"}')),
  };
}

/** @param {MessageEvent<ToFrame>} event */
function receive({ data }) {
  try {
    if (data.type === "request") post({ reply: ask(data.request) });
    else if (data.type === "turn") frames.turn(performance.now());
    else if (data.type === "focus") canvas.focus({ preventScroll: true });
    else if (data.type === "release-keys") dispatchEvent(new Event("blur"));
    else {
      parts.set(data.name, data.bytes);
      awaited.get(data.name)?.();
    }
  } catch (error) {
    fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  const { trace, summary } = /** @type {Partial<PythonFailure>} */ (error);
  console.error(trace ?? error);
  post({ event: "stopped", detail: summary ?? String(error) });
}

/** Tools that read a page's console often miss a frame in another process, so the page prints. */
function forwardPrinting() {
  /** @type {string[]} */
  const lines = [];
  console.log = (line) => {
    if (!lines.length) queueMicrotask(() => post({ event: "print", detail: lines.splice(0) }));
    lines.push(String(line));
  };
}

function forwardInput() {
  addEventListener("keydown", ({ code, ctrlKey, metaKey, altKey }) => {
    if (!SHORTCUTS.includes(code) || ctrlKey || metaKey || altKey) return;
    post({ event: "shortcut", detail: code });
  });
  addEventListener("focus", () => post({ event: "focus", detail: true }));
  addEventListener("blur", () => post({ event: "focus", detail: document.hasFocus() }));
  canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
    const x = Math.round((offsetX / canvas.clientWidth) * canvas.width);
    const down = Math.round((offsetY / canvas.clientHeight) * canvas.height);
    post({ event: "pointer", detail: [x, canvas.height - down, down] });
  });
  canvas.addEventListener("pointerleave", () => post({ event: "pointer", detail: null }));
  // A file is for the page, which covers this frame as soon as it hears of one.
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => {
      event.preventDefault();
      if (event.dataTransfer?.types.includes("Files")) post({ event: "drag" });
    });
  }
}

/** @param {MessageEvent<StartMessage>} event */
async function start({ data: options, ports }) {
  [port] = ports;
  port.onmessage = receive;
  const globals = globalsFor((python) => {
    answer = python;
    post({ event: "ready" });
  });
  stage.inert = true; // or the canvas would take the focus from someone who is typing
  watchInput();
  stage.inert = false;
  if (options.touch) useDevice("touch");
  forwardInput();
  forwardPrinting();
  const end = () => fail(new Error("Python has ended."));
  /** @param {Python} python */
  const prepare = (python) => {
    ({ FS } = python);
    FS.writeFile(MAIN, ENTRY);
    forgivePaths(FS);
    lockDown();
  };
  const loader = { ...options, globals, compile, download, downloadNow, fail, end };
  await play(loader, { prepare, main: MAIN });
}

addEventListener(
  "message",
  (event) => event.source === parent && !port && start(event).catch(fail),
);
