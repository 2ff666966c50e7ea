// The code side of the Lab: each keystroke is saved, and soon afterwards run.

import { byId } from "./dom.js";
import { Editor, editable, readOnly } from "./editor.js";
import * as game from "./game.js";
import { dismiss, notify, showError } from "./notices.js";
import { TOO_LONG } from "./projects/contents.js";
import { Status } from "./status.js";
import { read, store } from "./stored.js";
import { showVersions } from "./versions.js";
import { arm, disarm, frozeBefore, markFrozen } from "./watchdog.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { Draft } from "./draft.js" */
/** @import { CodeFile, Version } from "./types.d.ts" */

const TYPING_MS = 30; // the pause after which an edit is run
const SCRIPT_TYPING_MS = 400; // an ordinary main.py starts over at each edit

export class CodePanel {
  /** @type {WeakMap<Draft, EditorState>} */
  states = new WeakMap(); // by draft: the text and undo history of each one opened on this visit
  /** @type {Set<Draft>} */
  drafts = new Set();
  /** @type {CodeFile} */
  file;
  suspended = false; // the draft froze the game before, so it waits for Run it
  running = false; // the sandbox has this file
  /** @type {string | null | undefined} */
  sent; // the text that the sandbox was last given
  runNumber = 0; // counts starts, so that one that was overtaken can give up

  /** @param {string} mainSource */
  constructor(mainSource) {
    this.editor = new Editor({ parent: byId("writing") });
    this.reader = new Editor({ parent: byId("reading"), state: readOnly(mainSource) });
    this.status = new Status(this);
    byId("file").onclick = () => this.showMain(false);
    byId("main").onclick = () => {
      this.showMain(true);
      const loop = this.reader.state.doc.lineAt(mainSource.lastIndexOf("async def"));
      this.reader.scrollTo(loop.number);
    };
    byId("reset").onclick = () =>
      this.replace(this.draft.starter ?? "", "The original code is back.");
    byId("earlier").onclick = () => showVersions(this);
    game.on("look", ({ isScript }) => {
      this.isScript = isScript;
    });
    game.on("stopped", () => this.stopped());
    game.on("library", (arrival) => this.awaitLibrary(arrival));
    addEventListener("storage", () => this.file && this.showStorage());
  }

  get draft() {
    return this.file.draft;
  }

  get unsaved() {
    return [...this.drafts].some(({ unsaved }) => unsaved);
  }

  /** Whether the text is the learner's: the model answer is too, if they typed it. */
  get isOwnWork() {
    const { text, helped } = this.editor;
    return text !== this.draft.starter && !(helped && this.file.builtIn.includes(text));
  }

  close() {
    this.runNumber++;
    this.running = false;
    clearTimeout(this.timer);
    disarm();
    if (this.file) this.states.set(this.draft, this.editor.state);
    dismiss("info", "suspended", "saving", "error", "library");
  }

  /** @param {CodeFile} file */
  async open(file) {
    const { draft } = file;
    this.file = file;
    this.drafts.add(draft);
    if (!draft.unsaved && draft.changedElsewhere) draft.load();
    let state = this.states.get(draft);
    if (!state || state.doc.toString() !== draft.text) {
      const helped = draft.text !== draft.starter && read(`helped:${draft.name}`) !== null;
      const tooLong = () => showError(new Error(TOO_LONG));
      state = editable(draft.text, helped, () => this.changed(), tooLong);
    }
    this.editor.setState(state);
    this.editor.scrollTo(file.line);
    byId("file").textContent = file.fileName;
    this.showMain(false);
    this.showStorage();
    this.offerEarlier();
    const runNumber = this.runNumber;
    const froze = !file.builtIn.includes(draft.text) && (await frozeBefore(draft.name));
    if (runNumber !== this.runNumber) return;
    if (!froze) return this.resume();
    await this.suspend("This code may have frozen the game last time, so it has not been run.");
  }

  /** Run the file from its start. `started` resolves once the sandbox has it. */
  start() {
    this.started = this.run().catch(showError);
    return this.started;
  }

  async run() {
    const runNumber = ++this.runNumber;
    const source = this.suspended ? undefined : this.editor.text;
    this.running = false;
    const { scene, owner, openOptions } = this.file;
    const [options] = await Promise.all([openOptions(), game.runFor(owner)]);
    if (runNumber !== this.runNumber) return;
    if (!this.suspended) arm(this.draft.name);
    await new Promise((resolve) => setTimeout(resolve)); // Firefox stores between tasks
    if (runNumber !== this.runNumber) return;
    await game.open(scene, { ...options, source }, this.file.startsPaused);
    if (runNumber !== this.runNumber) return;
    this.running = true;
    this.sent = source;
    this.sending = false;
    if (!this.suspended) await this.send();
  }

  /** @param {string} reason */
  suspend(reason) {
    this.suspended = true;
    notify("suspended", reason, { "Run it": () => this.resume() });
    return this.start();
  }

  resume() {
    this.suspended = false;
    dismiss("suspended");
    return this.start();
  }

  stopped() {
    markFrozen();
    this.suspend("The game froze or crashed, and has been stopped. Your code is safe.");
  }

  /** @param {Promise<void>} arrival */
  async awaitLibrary(arrival) {
    const { file } = this;
    this.status.fetching = true;
    const [{ status }] = await Promise.allSettled([arrival]);
    this.status.fetching = false;
    if (file !== this.file) return;
    if (status === "fulfilled") {
      dismiss("library");
      await this.started;
      this.sent = null;
      if (!this.suspended) this.send();
    } else {
      notify("library", game.NO_LIBRARY, { "Try again": () => this.restart() });
    }
  }

  changed() {
    const { draft, editor } = this;
    if (draft.text !== editor.text) draft.save(editor.text);
    if (!draft.unsaved) store(`helped:${draft.name}`, editor.helped ? "1" : null);
    this.file.changed();
    this.showStorage();
    this.status.typed();
    dismiss("info", "error");
    if (this.suspended) return;
    clearTimeout(this.timer);
    arm(draft.name);
    this.timer = setTimeout(() => this.send(), this.isScript ? SCRIPT_TYPING_MS : TYPING_MS);
  }

  /**
   * One edit is on its way at a time, so that slow ones do not pile up behind the typing.
   * @returns {Promise<void>}
   */
  async send() {
    if (!this.running || this.sending || this.sent === this.editor.text) return;
    this.sending = true;
    this.sent = this.editor.text;
    await game.command({ type: "edit", source: this.sent });
    this.sending = false;
    await this.send();
  }

  restart() {
    if (!this.running) return;
    if (this.suspended) game.command({ type: "restart" });
    else game.command({ type: "edit", source: this.editor.text, restart: true });
  }

  /**
   * The learner's own text becomes an earlier version, and is one click or Ctrl+Z away.
   * @param {string} text
   * @param {string} message
   * @param {boolean} helped
   */
  replace(text, message, helped = false) {
    const { draft, editor } = this;
    this.showMain(false);
    if (text !== editor.text) {
      if (this.isOwnWork) draft.keep(editor.text, editor.helped);
      editor.replace(text, helped);
      notify("info", message, { Undo: () => editor.undo() });
    }
    // On a phone that would bring up the keyboard, over the game.
    if (!matchMedia("(pointer: coarse)").matches) editor.focus();
    this.resume();
  }

  /** @param {Version} version */
  restore({ source, helped }) {
    this.replace(source, "This is your earlier code.", helped);
  }

  offerEarlier() {
    const [newest] = this.draft.versions;
    if (!newest || this.isOwnWork) return;
    notify("info", "Your earlier code for this page is still here.", {
      "Bring it back": () => this.restore(newest),
    });
  }

  /** @param {boolean} main */
  showMain(main) {
    byId("writing").hidden = main;
    byId("reading").hidden = !main;
    byId("file").setAttribute("aria-pressed", `${!main}`);
    byId("main").setAttribute("aria-pressed", `${main}`);
  }

  showStorage() {
    const { draft } = this;
    const keepMine = () => {
      draft.overwrite();
      this.showStorage();
    };
    const loadTheirs = () => {
      draft.load();
      this.replace(draft.text, "This is the other tab's code.");
      this.showStorage();
    };
    byId("earlier").hidden = !draft.versions.length;
    if (draft.changedElsewhere) {
      const text = "Another tab has changed this draft, so yours is not being saved.";
      notify("saving", text, { "Load theirs": loadTheirs, "Keep mine": keepMine });
    } else if (draft.saveProblem === "unreadable") {
      const text = "The saved draft is damaged or from a newer Lab, so yours is not being saved.";
      notify("saving", text, { "Replace it": keepMine });
    } else if (draft.unsaved || this.file.unsaved) {
      notify("saving", "This browser's storage is off or full. Download your code to keep it.");
    } else {
      dismiss("saving");
    }
  }
}
