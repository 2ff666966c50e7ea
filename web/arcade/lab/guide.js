// The course: the lessons' menus, the text of the open page, and its Check button.

import { byId, link, make, prose } from "./dom.js";
import { Draft } from "./draft.js";
import * as game from "./game.js";
import { readVerdict, text } from "./replies.js";
import { read, store } from "./stored.js";
import { frozeBefore } from "./watchdog.js";

/** @import { CodePanel } from "./code-panel.js" */
/** @import { Course, Page } from "./messages.d.ts" */
/** @import { CodeFile } from "./types.d.ts" */

const SOLVED = "1"; // the stored value, and its format's version
const OWNER = "course";
const SHOWN = "This is one answer. Play it, then read how it works.";
const HELPED =
  "That works, but it came from Show me. To earn the tick, Reset and write it yourself.";

/**
 * @param {string} lesson
 * @param {Page} page
 */
function addressOf(lesson, page) {
  const query = new URLSearchParams({ lab: lesson });
  if (page.kind !== "read") query.set("page", page.id);
  return `?${query}`;
}

export class Guide {
  /** @type {Set<Page>} */
  solved = new Set(); // on this visit, in case storage is denied
  /** @type {Map<Page, Draft>} */
  drafts = new Map(); // by page
  /** @type {string} */
  lesson; // the open one's name
  /** @type {Page} */
  page;

  /**
   * @param {Course["lessons"]} lessons
   * @param {CodePanel} codePanel
   * @param {(address: string) => Promise<void>} go
   */
  constructor(lessons, codePanel, go) {
    this.lessons = lessons;
    this.codePanel = codePanel;
    this.go = go;
    byId("answer").onsubmit = (event) => {
      event.preventDefault();
      this.check();
    };
    byId("guess").oninput = () => this.showVerdict();
    byId("solve").onclick = () => codePanel.replace(this.page.solution, SHOWN, true);
    byId("next").onclick = () => this.visit(...this.next());
  }

  /**
   * An unknown name finds the first lesson, or page.
   * @param {string} name
   * @param {string | null} id
   */
  find(name, id) {
    const lesson = Object.hasOwn(this.lessons, name) ? name : Object.keys(this.lessons)[0];
    const page = this.lessons[lesson].find((each) => each.id === id) ?? this.lessons[lesson][0];
    return { lesson, page, address: addressOf(lesson, page) };
  }

  /**
   * @param {string} lesson
   * @param {Page} page
   */
  draftOf(lesson, page) {
    const draft = this.drafts.get(page) ?? new Draft(`${lesson}/${page.id}`, page.starter);
    this.drafts.set(page, draft);
    return draft;
  }

  /**
   * The page, as the code panel opens it.
   * @param {string} lesson
   * @param {Page} page
   * @returns {Promise<CodeFile>}
   */
  async fileOf(lesson, page) {
    const draft = this.draftOf(lesson, page);
    const starter = await this.starterOf(lesson, page);
    const untouched = draft.text === draft.starter;
    draft.starter = starter;
    if (untouched && !draft.unsaved) draft.load();
    return {
      name: draft.name,
      modules: [{ id: "", path: `${lesson}.py`, draft }],
      builtIn: [page.starter, page.solution, starter],
      line: page.line,
      scene: lesson,
      owner: OWNER,
      openOptions: { page: draft.name },
      startsPaused: page.kind === "predict",
      changed: () => this.showVerdict(),
    };
  }

  /**
   * A step starts from the learner's own code of the step before, if that passes its check.
   * @param {string} lesson
   * @param {Page} page
   */
  async starterOf(lesson, page) {
    const steps = this.steps(lesson);
    const before = steps[steps.indexOf(page) - 1];
    const own = before && this.draftOf(lesson, before);
    if (!own || [own.starter, before.solution].includes(own.text)) return page.starter;
    if (await frozeBefore(own.name)) return page.starter;
    const address = `${lesson}/${page.id}`;
    const reply = await game.askFor(OWNER, { type: "carry", page: address, source: own.text });
    return text(reply.source, Number.POSITIVE_INFINITY) || page.starter;
  }

  /** The code of the last of the ten steps: the learner's own, if they got there. */
  get lastStep() {
    const [lesson] = Object.keys(this.lessons);
    const page = /** @type {Page} */ (this.steps(lesson).at(-1));
    const draft = this.draftOf(lesson, page);
    return draft.text === draft.starter ? page.solution : draft.text;
  }

  /**
   * @param {string} lesson
   * @param {Page} page
   */
  show(lesson, page) {
    this.lesson = lesson;
    this.page = page;
    const paragraphs = page.text.split("\n\n").map((each) => make("p", {}, ...prose(each)));
    byId("title").textContent = this.titleOf(page);
    byId("text").replaceChildren(...paragraphs);
    byId("fold").open = true;
    byId("guess").value = "";
    byId("guess").hidden = page.kind !== "predict";
    byId("check").hidden = page.kind === "read";
    byId("solve").hidden = !page.solution;
    byId("next").textContent = page.kind === "read" ? "Try an exercise →" : "Next →";
    byId("next").hidden = !this.next();
    this.showVerdict();
    this.showLessons(lesson);
    this.showPages();
  }

  async check() {
    const { codePanel, lesson, page } = this;
    if (codePanel.suspended)
      return this.showVerdict("Checking runs your code, so press Run it first.");
    const asked = {};
    this.asked = asked;
    await codePanel.started;
    if (asked !== this.asked) return;
    const answer = { source: codePanel.editor.text, guess: byId("guess").value };
    const verdict = readVerdict(await game.ask({ type: "check", ...answer }));
    if (asked !== this.asked) return; // the code, the guess or the page has changed since
    if (!verdict.right) return this.showVerdict(verdict.text);
    if (codePanel.editor.helped) return this.showVerdict(HELPED, "helped");
    this.solved.add(page);
    store(`solved:${lesson}/${page.id}`, SOLVED);
    this.showVerdict(verdict.text, "right");
    this.showPages();
  }

  showVerdict(message = "", kind = "wrong") {
    this.asked = null;
    byId("verdict").className = kind;
    byId("verdict").replaceChildren(...(message ? prose(message) : []));
    byId("check").classList.toggle("main", kind === "wrong");
    byId("next").classList.toggle("main", kind !== "wrong");
  }

  /** @param {string | null} current */
  showLessons(current) {
    const links = Object.entries(this.lessons).map(([name, [first]]) =>
      this.linkTo(name, first, name, name === current),
    );
    byId("lessons").replaceChildren(...links);
  }

  showPages() {
    const exercises = this.lessons[this.lesson].filter(({ kind }) => kind !== "step");
    const steps = this.steps(this.lesson).map((page, index) => this.chip(page, `${index + 1}`));
    const pages = byId("pages");
    pages.replaceChildren(
      ...exercises.map((page) => this.chip(page, page.kind === "read" ? "Lesson" : page.title)),
      ...(steps.length ? [make("div", { className: "steps" }, "Build it:", ...steps)] : []),
    );
    // On a phone they are one row, which scrolls.
    const current = /** @type {HTMLElement} */ (pages.querySelector("[aria-current]"));
    pages.scrollLeft = current.offsetLeft - (pages.clientWidth - current.offsetWidth) / 2;
  }

  /**
   * @param {Page} page
   * @param {string} label
   */
  chip(page, label) {
    const chip = this.linkTo(this.lesson, page, label, page === this.page);
    const solved = this.solved.has(page) || read(`solved:${this.lesson}/${page.id}`) === SOLVED;
    chip.classList.toggle("solved", solved);
    chip.title = `${this.titleOf(page)}${solved ? " (solved)" : ""}`;
    return chip;
  }

  /**
   * @param {string} lesson
   * @param {Page} page
   * @param {string} label
   * @param {boolean} current
   */
  linkTo(lesson, page, label, current) {
    const element = link(addressOf(lesson, page), () => this.visit(lesson, page), label);
    if (current) element.setAttribute("aria-current", "page");
    return element;
  }

  /**
   * @param {string} lesson
   * @param {Page} page
   */
  async visit(lesson, page) {
    await this.go(addressOf(lesson, page));
    byId("summary").focus({ preventScroll: true }); // the link that had the focus has been replaced
  }

  /** @param {string} lesson */
  steps(lesson) {
    return this.lessons[lesson].filter(({ kind }) => kind === "step");
  }

  /** @param {Page} page */
  titleOf(page) {
    const number = this.steps(this.lesson).indexOf(page) + 1;
    return number ? `Step ${number}: ${page.title}` : page.title;
  }

  next() {
    const all = Object.entries(this.lessons).flatMap(([name, pages]) =>
      pages.map((page) => /** @type {const} */ ([name, page])),
    );
    return all[all.findIndex(([, page]) => page === this.page) + 1];
  }
}
