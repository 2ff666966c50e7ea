// Picks out the keys that are meant for the game, and leaves the browser its own.

import { canvas, stage } from "./stage.js";

const BROWSER_KEYS = /^(Tab|F\d+)$/;

/** @param {EventTarget | null} target */
function isForGame(target) {
  return [canvas, stage, document.body, document.documentElement].some((each) => each === target);
}

/**
 * `down(event)` and `up(event)` get the game's keys. A shortcut such as F5 or Ctrl+L goes to
 * `shortcut(event)`, and the browser acts on it too. After `blur()`, nothing may stay held.
 * @param {object} handlers
 * @param {(event: KeyboardEvent) => void} handlers.down
 * @param {(event: KeyboardEvent) => void} handlers.up
 * @param {(event: KeyboardEvent) => void} [handlers.shortcut]
 * @param {() => void} handlers.blur
 */
export function watchKeyboard({ down, up, shortcut = () => {}, blur }) {
  addEventListener("keydown", (event) => {
    if (!isForGame(event.target)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.test(event.code)) {
      shortcut(event);
    } else {
      event.preventDefault();
      down(event);
    }
  });
  addEventListener("keyup", (event) => {
    up(event);
    // macOS sends no keyup for a key that was let go while Command was down.
    if (event.key === "Meta") blur();
  });
  addEventListener("blur", () => blur());
  document.addEventListener("visibilitychange", () => document.hidden && blur());
  document.addEventListener("focusin", ({ target }) => isForGame(target) || blur());
  // The browser's own menu swallows the keyups, and the window does not lose focus to it.
  addEventListener("contextmenu", (event) => event.defaultPrevented || blur());
  // With Shift held, Firefox opens that menu whatever a page says, and sends no `contextmenu`.
  addEventListener("mousedown", ({ button, shiftKey }) => button === 2 && shiftKey && blur());
}
