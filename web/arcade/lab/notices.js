// Messages above the editor: one for each topic, with the buttons that settle it.

import { button, byId, make } from "./dom.js";

/** @import { Actions } from "./types.d.ts" */

/** @type {Map<string, Element>} */
const shown = new Map();

/** @param {...string} topics */
export function dismiss(...topics) {
  for (const topic of topics) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }
}

/**
 * @param {string} text
 * @param {Actions} actions
 * @param {string} className
 */
export function notice(text, actions = {}, className = "") {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  return make("div", { className: `row notice ${className}` }, make("p", {}, text), ...buttons);
}

/**
 * @param {string} topic
 * @param {string} text
 */
export const isShown = (topic, text) => shown.get(topic)?.firstChild?.textContent === text;

/**
 * The topic "info" is drawn plainly, and any other as a warning.
 * @param {string} topic
 * @param {string} text
 * @param {Actions} [actions]
 */
export function notify(topic, text, actions) {
  if (topic !== "info" && isShown(topic, text)) return;
  dismiss(topic);
  shown.set(topic, byId("notices").appendChild(notice(text, actions, topic)));
}

/**
 * Say why something that the learner asked for was not done.
 * @param {Error} error
 * @param {Actions} [actions]
 */
export function showError({ message }, actions = {}) {
  const dialog = byId("dialog");
  if (dialog) {
    dialog.querySelector(".error")?.remove();
    dialog.querySelector(".top")?.after(notice(message, actions, "error"));
  } else {
    dismiss("error");
    notify("error", message, { ...actions, OK: () => dismiss("error") });
    shown.get("error")?.scrollIntoView({ block: "nearest" });
  }
}
