// The code side of the Lab: each keystroke is saved, and soon afterwards run.

import { part } from "./dom.js";
import { Editor, editable, readOnly } from "./editor.js";
import * as game from "./game.js";
import { dismiss, notify, refuse } from "./notices.js";
import { TOO_LONG } from "./projects/contents.js";
import { Status } from "./status.js";
import { read, store } from "./stored.js";
import { showVersions } from "./versions.js";
import { arm, blame, disarm, frozeBefore } from "./watchdog.js";

const TYPING_MS = 30;
const SCRIPT_TYPING_MS = 400; // an ordinary main.py starts over at each edit

/** What the desk opens is a "work": a page of the course or a project. It has
 * - `draft`, and `given`: the texts that the Lab wrote;
 * - `fileName` and `line`, where the editor opens;
 * - `scene` and `owner`, as game.js uses them, and `opening()`: the rest of its "open" message;
 * - `changed()`, called after each edit, `startsPaused` and `unsaved`. */
export class Desk {
  states = new WeakMap(); // by draft: the text and undo history of each one opened on this visit
  drafts = new Set();
  work = null;
  held = false; // the draft froze the game before, so it waits to be asked
  running = false; // the sandbox has this work
  beginnings = 0;

  constructor(mainSource) {
    this.editor = new Editor({ parent: part("writing") });
    this.reader = new Editor({ parent: part("reading"), state: readOnly(mainSource) });
    this.status = new Status(this);
    part("file").onclick = () => this.showMain(false);
    part("main").onclick = () => {
      this.showMain(true);
      this.reader.scrollTo(
        this.reader.state.doc.lineAt(mainSource.lastIndexOf("async def")).number,
      );
    };
    part("reset").onclick = () => this.replace(this.draft.starter, "The original code is back.");
    part("earlier").onclick = () => showVersions(this);
    game.on("look", ({ isScript }) => {
      this.isScript = isScript;
    });
    game.on("stopped", () => this.stopped());
    game.on("library", (arrival) => this.awaitLibrary(arrival));
    addEventListener("storage", () => this.work && this.showStorage());
  }

  get draft() {
    return this.work.draft;
  }

  get unsaved() {
    return [...this.drafts].some(({ unsaved }) => unsaved);
  }

  /** Whether the text is the learner's: the model answer is too, if they typed it. */
  get isOwnWork() {
    const { text, helped } = this.editor;
    return text !== this.draft.starter && !(helped && this.work.given.includes(text));
  }

  close() {
    this.beginnings++;
    this.running = false;
    clearTimeout(this.timer);
    disarm();
    if (this.work) this.states.set(this.draft, this.editor.state);
    dismiss("news", "held", "saving", "refused", "library");
  }

  async open(work) {
    const { draft } = work;
    this.work = work;
    this.drafts.add(draft);
    if (!draft.unsaved && draft.changedElsewhere) draft.load();
    let state = this.states.get(draft);
    if (state?.doc.toString() !== draft.text) {
      const helped = draft.text !== draft.starter && read(`helped:${draft.name}`) !== null;
      const tooLong = () => refuse(new Error(TOO_LONG));
      state = editable(draft.text, helped, () => this.changed(), tooLong);
    }
    this.editor.setState(state);
    this.editor.scrollTo(work.line);
    part("file").textContent = work.fileName;
    this.showMain(false);
    this.showStorage();
    this.offerEarlier();
    const beginning = this.beginnings;
    const froze = !work.given.includes(draft.text) && (await frozeBefore(draft.name));
    if (beginning !== this.beginnings) return;
    if (froze)
      await this.hold("This code may have frozen the game last time, so it has not been run.");
    else await this.release();
  }

  /** Run the work from its start. `begun` resolves once the sandbox has it. */
  begin() {
    this.begun = this.run().catch(refuse);
    return this.begun;
  }

  async run() {
    const beginning = ++this.beginnings;
    const source = this.held ? undefined : this.editor.text;
    this.running = false;
    const { scene, owner, opening } = this.work;
    const [details] = await Promise.all([opening(), game.runFor(owner)]);
    if (beginning !== this.beginnings) return;
    if (!this.held) arm(this.draft.name);
    await new Promise((resolve) => setTimeout(resolve)); // Firefox stores between tasks
    if (beginning !== this.beginnings) return;
    await game.open(scene, { ...details, source }, this.work.startsPaused);
    if (beginning !== this.beginnings) return;
    this.running = true;
    this.sent = source;
    this.sending = false;
    if (!this.held) await this.send();
  }

  hold(reason) {
    this.held = true;
    notify("held", reason, { "Run it": () => this.release() });
    return this.begin();
  }

  release() {
    this.held = false;
    dismiss("held");
    return this.begin();
  }

  stopped() {
    blame();
    this.hold("The game froze or crashed, and has been stopped. Your code is safe.");
  }

  async awaitLibrary(arrival) {
    const { work } = this;
    this.status.fetching = true;
    const arrived = await arrival.then(
      () => true,
      () => false,
    );
    this.status.fetching = false;
    if (work !== this.work) return;
    if (arrived) {
      dismiss("library");
      await this.begun;
      this.sent = null;
      if (!this.held) this.send();
    } else {
      notify("library", game.NO_LIBRARY, { "Try again": () => this.restart() });
    }
  }

  changed() {
    const { draft, editor } = this;
    if (draft.text !== editor.text) draft.save(editor.text);
    if (!draft.unsaved) store(`helped:${draft.name}`, editor.helped ? "1" : null);
    this.work.changed();
    this.showStorage();
    this.status.typed();
    dismiss("news", "refused");
    if (this.held) return;
    clearTimeout(this.timer);
    arm(draft.name);
    this.timer = setTimeout(() => this.send(), this.isScript ? SCRIPT_TYPING_MS : TYPING_MS);
  }

  /** One edit is on its way at a time, so that slow ones do not pile up behind the typing. */
  async send() {
    if (!this.running || this.sending || this.sent === this.editor.text) return;
    this.sending = true;
    this.sent = this.editor.text;
    await game.command("edit", { source: this.sent });
    this.sending = false;
    await this.send();
  }

  restart() {
    if (!this.running) return;
    if (this.held) game.command("restart");
    else game.command("edit", { source: this.editor.text, restart: true });
  }

  /** The learner's own text becomes an earlier version, and is one click or Ctrl+Z away. */
  replace(text, message, helped = false) {
    const { draft, editor } = this;
    this.showMain(false);
    if (text !== editor.text) {
      if (this.isOwnWork) draft.keep(editor.text, editor.helped);
      editor.replace(text, helped);
      notify("news", message, { Undo: () => editor.undo() });
    }
    // On a phone that would bring up the keyboard, over the game.
    if (!matchMedia("(pointer: coarse)").matches) editor.focus();
    this.release();
  }

  restore({ source, helped }) {
    this.replace(source, "This is your earlier code.", helped);
  }

  offerEarlier() {
    const [newest] = this.draft.versions;
    if (!newest || this.isOwnWork) return;
    notify("news", "Your earlier code for this page is still here.", {
      "Bring it back": () => this.restore(newest),
    });
  }

  showMain(main) {
    part("writing").hidden = main;
    part("reading").hidden = !main;
    part("file").setAttribute("aria-pressed", !main);
    part("main").setAttribute("aria-pressed", main);
  }

  showStorage() {
    const { draft } = this;
    const keepMine = () => {
      draft.overrule();
      this.showStorage();
    };
    const loadTheirs = () => {
      draft.load();
      this.replace(draft.text, "This is the other tab's code.");
      this.showStorage();
    };
    part("earlier").hidden = !draft.versions.length;
    if (draft.changedElsewhere) {
      const text = "Another tab has changed this draft, so yours is not being saved.";
      notify("saving", text, { "Load theirs": loadTheirs, "Keep mine": keepMine });
    } else if (draft.trouble === "unreadable") {
      const text = "The saved draft is damaged or from a newer Lab, so yours is not being saved.";
      notify("saving", text, { "Replace it": keepMine });
    } else if (draft.unsaved || this.work.unsaved) {
      notify("saving", "This browser's storage is off or full. Download your code to keep it.");
    } else {
      dismiss("saving");
    }
  }
}
