// One dialog at a time, over the Lab.

import { button, byId, labRoot, make } from "./dom.js";

export function closeDialog() {
  byId("dialog")?.close();
  byId("dialog")?.remove();
}

/**
 * Returns the element that holds `children`, for a dialog that changes while it is open.
 * @param {string} title
 * @param {...(Node | string)} children
 */
export function showDialog(title, ...children) {
  closeDialog();
  const body = make("div", { className: "body" }, ...children);
  const top = make("div", { className: "row top" }, make("h2", {}, title));
  top.append(button("Close", closeDialog));
  const dialog = make("dialog", { id: "lab-dialog", className: "card" }, top, body);
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = ({ target, offsetX }) => {
    const onScrollbar = offsetX >= dialog.clientWidth && offsetX < dialog.offsetWidth;
    if (target === dialog && !onScrollbar) closeDialog(); // on the backdrop
  };
  labRoot().append(dialog);
  dialog.showModal();
  return body;
}

/**
 * Resolves to one of `choices`, or to "" if the dialog is closed.
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices
 * @returns {Promise<string>}
 */
export function choose(title, text, choices) {
  const buttons = choices.map((choice) => button(choice, () => dialog.close(choice)));
  showDialog(title, make("p", {}, text), make("div", { className: "choices" }, ...buttons));
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}
