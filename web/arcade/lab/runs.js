// Runs an ordinary program. Each run has a new sandbox, so nothing of the last one is left: no
// module, timer, thread or sound. The last run stays on show until the next has a picture.

import { pause } from "../../player/pause.js";
import { fetchSetup, setupOf } from "./interpreters.js";
import { note } from "./note.js";
import { ownFiles, planOf } from "./plan.js";
import { readLines, text } from "./replies.js";
import { Sandbox } from "./sandbox.js";

/** @import { FrameEvent, OpenProject, ProjectFiles, Setup } from "./messages.d.ts" */
/** @import { Plan } from "./types.d.ts" */

const PICTURE_MS = 8000; // how long to wait for a first picture, which may never come
const MOST_LINES = 200;
const LONGEST_TRACEBACK = 20_000;

/** @typedef {(name: FrameEvent["event"], detail?: unknown) => void} OnEvent */

export class Runs {
  /** @type {Sandbox | null} */
  shown = null;
  /** @type {Sandbox | null} */
  next = null;
  /** @type {string[]} */
  printed = [];
  traceback = ""; // of the newest run
  paused = false;
  isStarting = false; // meanwhile the run on show is held
  /** @type {WeakSet<Sandbox>} */
  ended = new WeakSet();
  shownEdits = 0; // the project's count when that run began
  starts = 0;
  lastLook = {};
  usesLibrary = false; // a run has imported what no plan foresaw
  count = 0; // of starts, so that one that was overtaken can give up
  /** @type {Promise<unknown>} */
  started = Promise.resolve(); // once the newest run is on show, or has failed

  /**
   * @param {HTMLElement} parent
   * @param {Sandbox} session It has the project open, and is hidden while a run is on show.
   * @param {OnEvent} onEvent
   */
  constructor(parent, session, onEvent) {
    this.parent = parent;
    this.session = session;
    this.onEvent = onEvent;
  }

  /**
   * @param {OpenProject} project
   * @param {number} starts The session's count, by which it knows a failure of outdated code.
   */
  start(project, starts = this.starts) {
    this.starts = starts;
    const number = ++this.count;
    const isWanted = () => number === this.count;
    this.next?.close();
    this.isStarting = true;
    this.shown?.ask({ type: "pause" });
    this.started = this.run(project, isWanted)
      .catch((error) => isWanted() && note(error.message))
      .then(() => {
        if (!isWanted()) return;
        [this.next, this.isStarting] = [null, false];
        this.pause(this.paused);
      });
  }

  /**
   * @param {OpenProject} project
   * @param {() => boolean} isWanted
   */
  async run(project, isWanted) {
    const plan = await planOf(this.session, project.main, false);
    const setup = await this.fetchFor(plan, project.play, isWanted);
    const saves = await this.savesFor(project);
    if (!isWanted()) return;
    note("");
    this.traceback = "";
    const { entry, pads } = plan;
    const { edits } = project;
    const program = {
      entry,
      pads,
      files: ownFiles(project.files, plan),
      saves,
      play: project.play,
    };
    /** @type {(hasFailed: boolean) => void} */
    let begun = () => {};
    const beginning = new Promise((resolve) => {
      begun = resolve;
    });
    /** @type {OnEvent} */
    const onEvent = (name, detail) => {
      if (name === "picture" || name === "ended" || name === "failed") begun(name === "failed");
      this.receive(sandbox, project, name, detail);
    };
    const sandbox = new Sandbox(this.parent, onEvent, { ...setup, program });
    this.next = sandbox;
    sandbox.hideUntilShown();
    const waited = sandbox.ready.then(() => pause(PICTURE_MS));
    const hasFailed = (await Promise.race([beginning, waited, sandbox.closing])) === true;
    if (!isWanted()) return;
    if (hasFailed && this.shown) sandbox.close();
    else this.show(sandbox, edits);
  }

  /**
   * What the game has written lasts over a Restart. It does not outlast the code that wrote it.
   * @param {OpenProject} project
   * @returns {Promise<ProjectFiles>}
   */
  async savesFor({ edits }) {
    const shown = edits === this.shownEdits && this.shown;
    const reply = shown && (await shown.askUnlessClosed({ type: "saves" }));
    return reply && reply.saves instanceof Map ? reply.saves : new Map();
  }

  /**
   * @param {Plan} plan
   * @param {boolean} play
   * @param {() => boolean} isWanted
   */
  async fetchFor(plan, play, isWanted) {
    const packs = plan.usesLibrary || this.usesLibrary ? ["library", "added"] : ["added"];
    /** @param {string} variant */
    const fetched = async (variant) => {
      const { parts, ...rest } = setupOf(variant, packs);
      /** @type {Setup} */
      const setup = { ...rest, parts: { ...parts, added: plan.added } };
      await fetchSetup(setup, isWanted);
      return setup;
    };
    if (WebAssembly.Suspending || (play && !plan.mayBlock)) return fetched(plan.variant);
    // While it is being typed, even an async game may have a loop that only a fiber can leave.
    const suspending = fetched(plan.usesNumpy ? "numpy-media-asyncify" : "media-asyncify");
    return plan.mayBlock ? suspending : suspending.catch(() => fetched(plan.variant));
  }

  /**
   * @param {Sandbox} sandbox
   * @param {number} edits
   */
  show(sandbox, edits) {
    const hadKeys = document.activeElement === (this.shown ?? this.session).frame;
    this.shown?.close();
    [this.shown, this.shownEdits] = [sandbox, edits];
    sandbox.show("run");
    this.session.frame.style.visibility = "hidden";
    if (hadKeys) sandbox.focus();
  }

  /**
   * @param {Sandbox} sandbox
   * @param {OpenProject} project
   * @param {FrameEvent["event"]} name
   * @param {unknown} detail
   */
  receive(sandbox, project, name, detail) {
    const isNewest = sandbox === (this.isStarting ? this.next : this.shown);
    if (name === "print" && isNewest) {
      this.printed = [...this.printed, ...readLines(detail)].slice(-MOST_LINES);
    }
    if (name === "library" && !this.usesLibrary) {
      this.usesLibrary = true;
      this.start(project);
    } else if (name === "failed" || name === "ended") {
      this.ended.add(sandbox);
      if (isNewest && name === "ended") note("The program has ended. Restart runs it again.");
      if (isNewest && name === "failed") this.failed(Object(detail), project.play);
    } else if (name !== "library") this.onEvent(name, detail);
  }

  /**
   * @param {Record<string, unknown>} failure
   * @param {boolean} play With no editor, the picture must say so.
   */
  failed({ trace, summary }, play) {
    const traceback = typeof trace === "string" ? trace.slice(-LONGEST_TRACEBACK) : "";
    this.traceback = traceback;
    this.session.ask({ type: "failed", starts: this.starts, traceback, summary: text(summary) });
    if (play) note(`This game has stopped. ${text(summary)}`);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    if (!this.isStarting) this.shown?.ask({ type: paused ? "pause" : "resume" });
  }

  /** What to put in the session's look. */
  async look() {
    const { shown } = this;
    const reply = shown && (await shown.askUnlessClosed({ type: "look" }));
    if (shown !== this.shown) return this.lastLook;
    const { size, box, hasPads, metrics } = reply ?? {};
    const running = Boolean(shown && !this.ended.has(shown));
    const own = { running, console: [...this.printed, this.traceback].join("\n").trimEnd() };
    this.lastLook = shown ? { ...own, size, box, hasPads, metrics } : own;
    return this.lastLook;
  }

  close() {
    this.count++;
    this.next?.close();
    this.shown?.close();
    this.session.frame.style.visibility = "";
    note("");
  }
}
