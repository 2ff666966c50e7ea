// Forwards the mouse and each finger: on an on-screen button as a key, elsewhere as a pointer.

import { isControl, showPads, watchPads } from "../../player/pads.js";
import { send } from "./queue.js";
import { canvas, capturing, stage } from "./stage.js";

/** @import { Pointer } from "./events.d.ts" */

const RIGHT_BUTTON = 2;
const WHEEL_NOTCH = [100, 3, 1]; // by `deltaMode`: in pixels, lines or pages

/** @type {Map<number, number>} */
const pressedWith = new Map(); // the button that each pointer came down with
let shownPads = "";
let onRightButton = "primary"; // the action that it presses

/**
 * `pads` is JSON: a list of [action, label, side, whether the right button presses it], or null under a menu.
 * @param {string} device
 * @param {string} pads
 */
export function showControls(device, pads) {
  stage.dataset.device = device;
  const wanted = device === "touch" ? pads : "null";
  if (wanted === shownPads) return;
  shownPads = wanted;
  const list = JSON.parse(wanted);
  showPads(list);
  onRightButton = list?.find((/** @type {unknown[]} */ pad) => pad[3])?.[0] ?? "primary";
  stage.querySelector(`.pad[data-action="${onRightButton}"]`)?.classList.add("right-click");
}

/**
 * @param {Pointer["phase"]} phase
 * @param {PointerEvent} event
 */
function forward(phase, event) {
  const id = event.pointerId;
  // While another button is down, the left one's press and release come as moves.
  const chord = phase === "move" && event.button === 0 && event.buttons > 0;
  if (chord && event.pointerType === "mouse" && capturing === "play")
    phase = event.buttons & 1 ? "down" : "up";
  if (phase === "down") pressedWith.set(id, event.button);
  const button = phase === "move" ? 0 : (pressedWith.get(id) ?? 0);
  if (phase === "up" || phase === "cancel") pressedWith.delete(id);
  if (button > (capturing === "editor" ? RIGHT_BUTTON : 0)) return;
  if (phase === "move" && !event.buttons && !stage.contains(/** @type {Node} */ (event.target)))
    return;
  const box = canvas.getBoundingClientRect();
  const across = (event.clientX - box.left) / (box.width || 1);
  const down = (event.clientY - box.top) / (box.height || 1);
  send({ type: "Pointer", phase, id, across, down, touch: event.pointerType !== "mouse", button });
}

/**
 * @param {string} action
 * @param {boolean} held
 */
function pressPad(action, held) {
  const device = stage.dataset.pointer === "mouse" ? "mouse" : "touch";
  send({ type: "Key", code: `Touch:${action}`, down: held, device });
}

/** @param {WheelEvent} event */
function forwardWheel(event) {
  if (capturing !== "editor" || isControl(event.target)) return; // an embedding page may scroll
  event.preventDefault();
  const notch = WHEEL_NOTCH[event.deltaMode];
  const command = event.ctrlKey || event.metaKey;
  send({ type: "Wheel", x: event.deltaX / notch, y: -event.deltaY / notch, command });
}

/** With the pads showing, the right button presses one while the left holds another or drags. */
function watchRightButton() {
  let held = "";
  stage.addEventListener("mousedown", ({ button }) => {
    if (button !== RIGHT_BUTTON || capturing !== "play" || !stage.matches(".with-pads")) return;
    held = onRightButton;
    pressPad(held, true);
  });
  addEventListener("mouseup", ({ button }) => {
    if (button !== RIGHT_BUTTON || !held) return;
    pressPad(held, false);
    held = "";
  });
}

export function watchPointers() {
  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    stage.dataset.pointer = pointerType === "mouse" ? "mouse" : "touch";
  }
  stage.dataset.pointer = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  stage.addEventListener("pointerdown", notePointer, { capture: true });
  stage.addEventListener("wheel", forwardWheel, { passive: false });
  watchPads(pressPad, forward);
  watchRightButton();
}
