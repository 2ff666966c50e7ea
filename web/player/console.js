// The terminal in which `input()` asks. python/stdin.py is the other half.

import "./console.css";
import { add, canvas, stage } from "./stage.js";

const REPLY_MS = 4000; // to read what a game with a picture prints after an answer
const MOST_LINES = 1000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with ESC
const ESCAPES = /\x1b\[[\d;?]*[A-Za-z]/g;

/** @type {string[]} */
const lines = [];
/** @type {string[]} Typed ahead, as a terminal allows. */
const answers = [];
/** @type {{ form: HTMLFormElement, printed: HTMLElement, field: HTMLInputElement } | undefined} */
let view;
let isOverGame = false;
let isAsking = false;
let hiding = 0;

/** @param {string} line */
export function print(line) {
  console.log(line);
  lines.push(line.replace(ESCAPES, ""));
  if (lines.length > 2 * MOST_LINES) lines.splice(0, MOST_LINES);
  if (view && !view.form.hidden) show();
}

function show() {
  view ??= build();
  view.form.hidden = false;
  view.printed.textContent = lines.join("\n");
  view.form.scrollTop = view.form.scrollHeight;
  return view;
}

function build() {
  const form = add(stage, "form", { id: "console", onsubmit: submit });
  const printed = add(form, "pre", { role: "log", translate: false });
  const settings = { autocapitalize: "off", enterKeyHint: "send", spellcheck: false };
  const field = add(form, "input", { ...settings, autocomplete: "off", ariaLabel: "Your answer" });
  form.onclick = () => getSelection()?.isCollapsed && field.focus();
  return { form, printed, field };
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  const { field } = show();
  // As a terminal echoes it: after a prompt that ends in a space, or else on a line of its own.
  lines.push((/\s$/.test(lines.at(-1) ?? "") ? lines.pop() : "") + field.value);
  answers.push(field.value);
  field.value = "";
  show();
}

function hide() {
  if (!view || view.form.hidden || isAsking || stage.inert) return;
  if (view.form.contains(document.activeElement)) canvas.focus({ preventScroll: true });
  view.form.hidden = true;
}

stage.addEventListener("first-frame", hide);

export const terminal = {
  /** @param {boolean} hasPicture */
  ask(hasPicture) {
    [isAsking, isOverGame] = [true, hasPicture];
    clearTimeout(hiding);
    const { form, field } = show();
    form.classList.toggle("over-game", isOverGame);
    field.focus();
  },
  isAnswered: () => answers.length > 0,
  answer() {
    isAsking = false;
    if (isOverGame) {
      canvas.focus({ preventScroll: true });
      hiding = setTimeout(hide, REPLY_MS);
    }
    return answers.shift();
  },
};
