// A box over the picture with one line of text in it: to type, or to copy.

import "./dialog.css";
import { send, showNotice } from "./queue.js";
import { add, canvas, stage } from "./stage.js";

/**
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.yes The main button's label.
 * @param {string} options.no
 * @param {Partial<HTMLInputElement>} options.field
 * @param {(event: SubmitEvent, field: HTMLInputElement) => void} [options.onYes]
 * @param {(text: string | null) => void} [options.onClose] Gets null after Cancel or Escape.
 */
function openDialog({ label, yes, no, field: properties, onYes, onClose }) {
  const dialog = add(stage, "dialog", { className: "line" });
  const form = add(dialog, "form", { method: "dialog" });
  const caption = add(form, "label", { textContent: label });
  const field = add(caption, "input", { autocomplete: "off", ...properties });
  add(form, "button", { textContent: yes, value: "yes" });
  add(form, "button", { textContent: no, type: "button", onclick: () => dialog.close() });
  form.addEventListener("submit", (event) => onYes?.(event, field));
  dialog.addEventListener("close", () => {
    dialog.remove();
    canvas.focus({ preventScroll: true });
    onClose?.(dialog.returnValue === "yes" ? field.value : null);
  });
  dialog.showModal();
  field.select();
  return field;
}

/**
 * Returns whether one was open.
 * @param {"yes" | "cancel"} answer
 */
export function closeDialog(answer) {
  const dialog = /** @type {HTMLDialogElement | null} */ (stage.querySelector("dialog[open]"));
  dialog?.close(answer);
  return Boolean(dialog);
}

/**
 * @param {string} label
 * @param {string} text
 * @param {number} selectedFrom
 */
export function askText(label, text, selectedFrom) {
  const field = openDialog({
    label,
    yes: "OK",
    no: "Cancel",
    field: { id: "typed", value: text },
    onClose: (text) => send({ type: "Typed", text }),
  });
  field.selectionStart = selectedFrom;
}

/**
 * For when the browser keeps the clipboard from us. A press of this button is allowed to copy.
 * @param {string} link
 */
export function showLink(link) {
  openDialog({
    label: "Copy this link to share it",
    yes: "Copy",
    no: "Close",
    field: { id: "link", value: link, readOnly: true },
    onYes(event, field) {
      field.select();
      // Unlike navigator.clipboard, this also works in an iframe and over plain http.
      if (document.execCommand("copy")) showNotice("Link copied.");
      else event.preventDefault();
    },
  });
}
