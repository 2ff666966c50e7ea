// A line over the picture: what the game is waiting for, or why it has stopped.

import { make, prose } from "./dom.js";

const line = make("p", { id: "lab-note", role: "status" });
let shown = "";

/** @param {HTMLElement} parent */
export function placeNote(parent) {
  parent.append(line);
  note("");
}

/** @param {string} text "" takes it away. */
export function note(text) {
  if (text !== shown) line.replaceChildren(...prose(text));
  line.hidden = !text;
  shown = text;
}
