// Forwards the game's keys to Python, and what is printed on them.

import { watchKeyboard } from "../../player/keyboard.js";
import { send } from "./queue.js";
import { capturing } from "./stage.js";

const EDITING_LETTERS = /^[acdsvxyz]$/; // with Ctrl or Command. The browser keeps the others.

/**
 * @param {KeyboardEvent} event
 * @param {boolean} down
 */
function forward(event, down) {
  const { code, key = "", shiftKey: shift, ctrlKey, metaKey } = event;
  send({ type: "Key", code, down, printed: key.toLowerCase(), shift, command: ctrlKey || metaKey });
}

/** @param {KeyboardEvent} event */
function down(event) {
  if (event.repeat) return;
  if (!event.shiftKey) send({ type: "KeyLabel", code: event.code, typed: event.key });
  forward(event, true);
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const edits = command && EDITING_LETTERS.test(event.key.toLowerCase());
  if (capturing === "keys" || (capturing === "editor" && edits)) {
    event.preventDefault();
    forward(event, true);
    forward(event, false); // macOS sends no keyup while Command is down
  }
}

export function forwardKeys() {
  watchKeyboard({
    down,
    shortcut,
    up: (event) => forward(event, false),
    blur: () => send({ type: "Signal", name: "blur" }),
  });
  // Only Chromium tells the letters before the keys are pressed, and not in an iframe.
  navigator.keyboard?.getLayoutMap?.().then(
    (layout) => send({ type: "KeyLayout", layout: Object.fromEntries(layout) }),
    () => {},
  );
}
