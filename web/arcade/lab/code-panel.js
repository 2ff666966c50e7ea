// The code side of the Lab: each keystroke is saved, and soon afterwards run.

import { strToU8 } from "fflate";
import { byId } from "./dom.js";
import { Editor, editable, readOnly } from "./editor.js";
import { buildTabs, pressTab } from "./file-tabs.js";
import * as game from "./game.js";
import { dismiss, notify, showError } from "./notices.js";
import { TOO_LONG } from "./projects/contents.js";
import { Status } from "./status.js";
import { read, store } from "./stored.js";
import { showVersions } from "./versions.js";
import { arm, disarm, frozeBefore, markFrozen } from "./watchdog.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Draft } from "./draft.js" */
/** @import { CodeFile, Module, Version } from "./types.d.ts" */

const TYPING_MS = 30; // the pause after which an edit is run
const SCRIPT_TYPING_MS = 400; // an ordinary main.py starts over at each edit

export class CodePanel {
  /** @type {WeakMap<Draft, EditorState>} */
  states = new WeakMap(); // by draft: the text and undo history of each one opened on this visit
  /** @type {WeakMap<Draft, number>} */
  places = new WeakMap(); // the line that was at the top
  /** @type {Set<Draft>} */
  drafts = new Set();
  /** @type {CodeFile} */
  file;
  /** @type {Module} */
  shown; // the one in the editor
  suspended = false; // the draft froze the game before, so it waits for Run it
  running = false; // the sandbox has this file
  /** @type {Map<Module, string>} */
  sent = new Map(); // the texts that the sandbox was last given
  runNumber = 0; // counts starts, so that one that was overtaken can give up

  /** @param {string} mainSource */
  constructor(mainSource) {
    this.editor = new Editor({ parent: byId("writing") });
    this.reader = new Editor({ parent: byId("reading"), state: readOnly(mainSource) });
    this.status = new Status(this);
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
    addEventListener("storage", () => this.file && this.storedElsewhere());
  }

  get draft() {
    return this.shown.draft;
  }

  /** The text of the module that starts the game. */
  get source() {
    return this.file.modules[0].draft.text;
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
    dismiss("info", "suspended", "saving", "error", "library", "deleted");
  }

  /** @param {CodeFile} file */
  async open(file) {
    this.file = file;
    for (const { draft } of file.modules) {
      this.drafts.add(draft);
      draft.catchUp();
    }
    buildTabs(this);
    this.load(file.modules.find(({ path }) => path === file.shown) ?? file.modules[0]);
    this.editor.scrollTo(file.line);
    this.offerEarlier();
    const runNumber = this.runNumber;
    const froze = !file.builtIn.includes(this.source) && (await frozeBefore(file.name));
    if (runNumber !== this.runNumber) return;
    if (!froze) return this.resume();
    await this.suspend("This code may have frozen the game last time, so it has not been run.");
  }

  /** @param {Module} module */
  load(module) {
    const { draft } = module;
    let state = this.states.get(draft);
    if (!state || state.doc.toString() !== draft.text) {
      const helped = draft.text !== draft.starter && read(`helped:${draft.name}`) !== null;
      const tooLong = () => showError(new Error(TOO_LONG));
      state = editable(draft.text, helped, () => this.changed(), tooLong);
    }
    this.shown = module;
    this.editor.setState(state);
    this.file.showing?.(module);
    this.showMain(false);
    this.showStorage();
  }

  /**
   * Each module keeps its own undo history, cursor and place.
   * @param {Module} module
   */
  showModule(module) {
    if (module === this.shown) return this.showMain(false);
    const { editor } = this;
    this.states.set(this.draft, editor.state);
    this.places.set(this.draft, editor.topLine);
    dismiss("info"); // whose Undo is for the module that was here
    this.load(module);
    editor.showFrom(this.places.get(module.draft) ?? 1);
  }

  /** A module that is not in the editor just takes the other tab's text. */
  storedElsewhere() {
    for (const module of this.file.modules) if (module !== this.shown) module.draft.catchUp();
    this.showStorage();
    if (!this.suspended) this.send();
  }

  /** The project's files as the sandbox takes them, with the text of each module as it is now. */
  async filesToSend() {
    const { modules, files } = this.file;
    const others = (await files?.()) ?? [];
    const sent = new Map(modules.map((module) => [module, module.draft.text]));
    const code = modules.slice(1).map(({ path, draft }) => [path, strToU8(draft.text)]);
    return { sent, files: new Map([...others, .../** @type {[string, Bytes][]} */ (code)]) };
  }

  async sendFiles() {
    const { file } = this;
    await this.started;
    const { files } = await this.filesToSend();
    if (file === this.file && this.running) await game.command({ type: "files", files });
  }

  /** Run the file from its start. `started` resolves once the sandbox has it. */
  start() {
    this.started = this.run().catch(showError);
    return this.started;
  }

  async run() {
    const runNumber = ++this.runNumber;
    this.running = false;
    const { name, scene, owner, openOptions, modules, startsPaused } = this.file;
    const [{ sent, files }] = await Promise.all([this.filesToSend(), game.runFor(owner)]);
    if (runNumber !== this.runNumber) return;
    const source = this.suspended ? undefined : sent.get(modules[0]);
    if (!this.suspended) arm(name);
    await new Promise((resolve) => setTimeout(resolve)); // Firefox stores between tasks
    if (runNumber !== this.runNumber) return;
    await game.open(scene, { ...openOptions, files, source }, startsPaused);
    if (runNumber !== this.runNumber) return;
    this.running = true;
    this.sent = sent;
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
      this.sent.delete(file.modules[0]);
      if (!this.suspended) this.send();
    } else {
      notify("library", game.NO_LIBRARY, { "Try again": () => this.restart() });
    }
  }

  changed() {
    const { draft, editor } = this;
    if (draft.text !== editor.text) draft.save(editor.text);
    for (const { draft: other } of this.file.modules) {
      if (other !== draft && other.unsaved) other.save(other.text); // there may be room now
    }
    if (!draft.unsaved) store(`helped:${draft.name}`, editor.helped ? "1" : null);
    this.file.changed();
    this.showStorage();
    this.status.typed();
    dismiss("info", "error");
    if (this.suspended) return;
    clearTimeout(this.timer);
    arm(this.file.name);
    this.timer = setTimeout(() => this.send(), this.isScript ? SCRIPT_TYPING_MS : TYPING_MS);
  }

  /**
   * One edit is on its way at a time, so that slow ones do not pile up behind the typing.
   * @returns {Promise<void>}
   */
  async send() {
    const { modules } = this.file;
    const module = modules.find((each) => this.sent.get(each) !== each.draft.text);
    if (!this.running || this.sending || !module) return;
    this.sending = true;
    this.sent.set(module, module.draft.text);
    const file = module === modules[0] ? undefined : module.path;
    try {
      await game.command({ type: "edit", source: module.draft.text, file });
    } finally {
      this.sending = false;
    }
    await this.send();
  }

  restart() {
    if (!this.running) return;
    if (this.suspended) game.command({ type: "restart" });
    else game.command({ type: "edit", source: this.source, restart: true });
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
    pressTab(main ? -1 : this.file.modules.indexOf(this.shown));
    byId("main").setAttribute("aria-pressed", `${main}`);
  }

  showStorage() {
    const isStuck = (/** @type {Module} */ { draft }) => draft.unsaved && draft.changedElsewhere;
    const module = this.file.modules.find(isStuck) ?? this.shown;
    const { draft } = module;
    const what = this.file.modules.length > 1 ? module.path : "this draft";
    const keepMine = () => {
      draft.overwrite();
      this.showStorage();
    };
    const loadTheirs = () => {
      this.showModule(module);
      draft.load();
      this.replace(draft.text, "This is the other tab's code.");
      this.showStorage();
    };
    byId("earlier").hidden = !this.draft.versions.length;
    if (draft.changedElsewhere) {
      const text = `Another tab has changed ${what}, so yours is not being saved.`;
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
