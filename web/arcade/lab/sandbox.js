// The sandbox: a frame with no origin and no network, in which all of the Lab's Python runs.
// docs/inside-the-lab.md lists each way to escape and what blocks it. frame/index.js is the inside.

import { make } from "./dom.js";
import { bytesOf, firstPacks, textOf, variant } from "./parts.js";
import { pause } from "../../player/pause.js";

/** @import { FrameEvent, PythonRequest, Setup, StartMessage, ToFrame } from "./messages.d.ts" */

// Scripts are allowed only so that the frame can start: frame/lockdown.js then forbids them.
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'",
  "style-src 'unsafe-inline'",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

const CHECK_MS = 250;
const CHECKS_UNTIL_FROZEN = 20;
const CHECKS_WHILE_STARTING = 120;
const SETTLE_MS = 5000; // A game goes on loading after its first picture.
const LOAD_MS = 3000;
const PROCESS_END_MS = 1000;

/** @type {Promise<unknown> | null} */
let lastProcessGone = null; // set once a frozen frame has been closed
/** @type {Set<Sandbox>} */
const coming = new Set(); // Sandboxes share a thread, which one that is starting may hold for long.

export const isAnyStarting = () => coming.size > 0;

// Where a frame may navigate itself is decided by the policy of the page around it.
document.head.append(
  make("meta", { httpEquiv: "Content-Security-Policy", content: "frame-src 'none'" }),
);

/**
 * Strict mode removes `function.caller`, through which Python could get past frame/globals.js.
 * @param {string} script
 * @param {string} styles
 */
function documentOf(script, styles) {
  return `<!doctype html><html lang="en" translate="no"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<title>Game</title><style>${styles}</style>
<main id="stage"><div id="screen"><canvas id="canvas" tabindex="0"></canvas></div></main>
<script>"use strict";${script}</script>`;
}

export class Sandbox {
  /** @type {((reply: Record<string, unknown>) => void)[]} */
  pending = []; // what to call with each reply, in the order of asking
  silentChecks = 0; // since the frame's last message, while a reply is due
  closed = false;
  opened = false; // a game has been opened in it
  /** @type {Promise<void> | null} */
  library = null; // the library's download, once the code has needed it
  /** @type {{ resolve(value?: unknown): void, reject(error: unknown): void } | null} */
  starting; // settles `ready`, and is null after that

  /**
   * `onEvent(name, detail)` gets the frame's events, and "stopped" if it freezes.
   * @param {HTMLElement} parent
   * @param {(name: FrameEvent["event"], detail?: unknown) => void} onEvent
   * @param {Setup} [setup] Without one, it holds the Lab's own Python.
   */
  constructor(parent, onEvent, setup) {
    /** @type {Setup} */
    this.setup = setup ?? {
      variant,
      firstPacks: variant ? firstPacks : ["deferred", ...firstPacks],
    };
    const { port1, port2 } = new MessageChannel();
    this.onEvent = onEvent;
    this.port = port1;
    this.frame = make("iframe", { title: "The game", allow: "autoplay *; gamepad *" });
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.port.onmessage = ({ data }) => this.receive(Object(data));
    /** @type {Promise<Record<string, unknown>>} */
    this.closing = new Promise((resolve) => {
      this.announceClosed = () => resolve({});
    });
    /** Resolves when Python is listening. Rejects if it cannot be fetched or started. */
    this.ready = new Promise((resolve, reject) => {
      this.starting = { resolve, reject };
      this.start(parent, port2).catch(reject);
    });
  }

  /**
   * @param {HTMLElement} parent
   * @param {MessagePort} port
   */
  async start(parent, port) {
    const [script, styles] = await Promise.all(["frame", "frame_styles"].map(textOf));
    this.frame.srcdoc = documentOf(script, styles);
    await this.load(parent);
    if (this.closed) return;
    // From here on only the port is used, which no later document in the frame could hold.
    const touch = matchMedia("(pointer: coarse)").matches;
    const { parts, ...setup } = this.setup;
    /** @type {StartMessage} */
    const message = { ...setup, touch };
    this.frame.contentWindow?.postMessage(message, "*", [port]);
  }

  /**
   * Chromium puts a new frame in the process of the last one, frozen or not. It ends that process
   * only after it has had no frame for a while, so a frame that does not load is removed first.
   * @param {HTMLElement} parent
   */
  async load(parent) {
    await lastProcessGone;
    for (let timeoutMs = LOAD_MS; !this.closed; timeoutMs *= 2) {
      const loaded = new Promise((resolve) => {
        this.frame.onload = resolve;
      });
      parent.prepend(this.frame);
      if (await Promise.race([loaded, pause(timeoutMs)])) return;
      this.frame.remove();
      await pause(PROCESS_END_MS);
    }
  }

  /**
   * Give the frame one of the site's parts. It may choose them only while it starts.
   * @param {string} name
   */
  async sendPart(name) {
    const part = this.setup.parts?.[name] ?? name;
    this.post({ type: "part", name, bytes: typeof part === "string" ? await bytesOf(part) : part });
  }

  /**
   * Python's reply, which is not to be trusted. A closed sandbox never replies.
   * @param {PythonRequest} request
   * @returns {Promise<Record<string, unknown>>}
   */
  ask(request) {
    this.post({ type: "request", request });
    return new Promise((resolve) => this.pending.push(resolve));
  }

  /**
   * A frame that is closed first never replies, so then this gives what `closing` does.
   * @param {PythonRequest} request
   */
  askUnlessClosed(request) {
    return Promise.race([this.ask(request), this.closing]);
  }

  /** Start unseen, over the sandbox that is on show. */
  hideUntilShown() {
    this.frame.className = "run coming";
    coming.add(this);
  }

  /** @param {string} className */
  show(className) {
    this.frame.className = className;
    setTimeout(() => coming.delete(this), SETTLE_MS);
  }

  focus() {
    this.frame.focus({ preventScroll: true });
    this.post({ type: "focus" });
  }

  /** @param {ToFrame} message */
  post(message) {
    this.port.postMessage(message);
  }

  /** @param {{ reply?: unknown, event?: FrameEvent["event"], detail?: unknown }} message */
  receive({ reply, event, detail }) {
    this.silentChecks = 0;
    if (event === undefined) this.pending.shift()?.(Object(reply));
    else if (!this.starting) this.onEvent(event, detail);
    else if (event === "need") this.sendPart(String(detail)).catch(this.starting.reject);
    else if (event === "stopped") this.starting.reject(new Error(String(detail)));
    else if (event === "ready") this.started();
  }

  // Checks are counted, not timed: a sleeping laptop, or a busy page, is no frozen frame.
  started() {
    this.starting?.resolve();
    this.starting = null;
    this.watch = setInterval(() => {
      this.silentChecks = this.pending.length ? this.silentChecks + 1 : 0;
      const most = isAnyStarting() ? CHECKS_WHILE_STARTING : CHECKS_UNTIL_FROZEN;
      if (this.silentChecks >= most) this.onEvent("stopped");
    }, CHECK_MS);
  }

  close() {
    if (!this.closed && this.silentChecks > 1) lastProcessGone = pause(PROCESS_END_MS);
    this.closed = true;
    setTimeout(() => coming.delete(this), SETTLE_MS);
    this.announceClosed?.();
    clearInterval(this.watch);
    this.port.onmessage = null;
    this.port.close();
    this.frame.remove();
  }
}
