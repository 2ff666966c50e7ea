// The inside of the sandbox: the generic player, fed by messages from ../sandbox.js.
// Once a project's code has run, nothing here can be trusted, and the page trusts none of it.

import { frames } from "../../../player/frames.js";
import { useDevice, watchInput } from "../../../player/input.js";
import { play } from "../../../player/player.js";
import { canvas } from "../../../player/stage.js";
import "./frame.css";
import { globalsFor } from "./globals.js";
import { lockDown } from "./lockdown.js";
import { compile, download, downloadNow, partArrived, port, post, usePort } from "./port.js";
import { programOf } from "./program.js";
import { serve, session } from "./session.js";

/** @import { PythonFailure } from "../../../player/loader.d.ts" */
/** @import { Python } from "../../../runtime/runtime.d.ts" */
/** @import { StartMessage, ToFrame } from "../messages.d.ts" */

const SHORTCUTS = ["KeyP", "Comma", "Period"];

const { focus } = HTMLElement.prototype;
let occupant = session;

/** @param {MessageEvent<ToFrame>} event */
function receive({ data }) {
  try {
    if (data.type === "request") post({ reply: occupant.ask(data.request) });
    else if (data.type === "turn") frames.turn(performance.now());
    else if (data.type === "focus") takeFocus();
    else if (data.type === "release-keys") dispatchEvent(new Event("blur"));
    else partArrived(data.name, data.bytes);
  } catch (error) {
    fail(error);
  }
}

function takeFocus() {
  const field = document.querySelector("#console:not([hidden]) input");
  focus.call(field ?? canvas, { preventScroll: true });
}

/** The canvas and `input()` ask for the focus, and would take it from someone who is typing. */
function leaveFocusAlone() {
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
  addEventListener("pointerdown", takeFocus, { capture: true });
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
async function start({ data: { program, touch, ...options }, ports }) {
  usePort(ports[0]);
  port.onmessage = receive;
  leaveFocusAlone();
  watchInput();
  if (touch) useDevice("touch");
  forwardInput();
  forwardPrinting();
  if (program) occupant = programOf(program);
  /** @param {Python} python */
  const prepare = (python) => {
    lockDown();
    occupant.prepare(python);
  };
  const loader = {
    ...options,
    globals: globalsFor(program ? () => {} : serve),
    compile,
    download,
    downloadNow,
    fail: occupant.fail ?? fail,
    end: occupant.end ?? (() => fail(new Error("Python has ended."))),
  };
  await play(loader, { prepare, main: occupant.main, runtime: occupant.runtime });
}

addEventListener(
  "message",
  (event) => event.source === parent && !port && start(event).catch(fail),
);
