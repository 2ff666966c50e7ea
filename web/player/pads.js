// The on-screen buttons. Each finger counts, and may slide from one button to another.

import { add, canvas, stage } from "./stage.js";

/** @import { Pad } from "./manifest.d.ts" */

/** @typedef {[action: string, label: string, side: Pad["side"]]} PadButton */
/** @typedef {"down" | "move" | "up" | "cancel"} Phase */

const CROSSES = ["ArrowLeft,ArrowUp,ArrowDown,ArrowRight", "KeyA,KeyW,KeyS,KeyD"];

const sides = {
  left: add(stage, "div", { className: "pads left" }),
  right: add(stage, "div", { className: "pads right" }),
  top: add(stage, "div", { className: "pads top" }),
};

/**
 * Fingers that came down on a button, each with those that it is over now: two at a cross's corner.
 * @type {Map<number, HTMLElement[]>}
 */
const thumbs = new Map();
/** @type {(action: string, held: boolean) => void} */
let report = () => {};

/**
 * @param {number} id
 * @param {HTMLElement[]} pads
 */
function moveThumb(id, pads) {
  const before = thumbs.get(id) ?? [];
  thumbs.set(id, pads);
  for (const button of [...before, ...pads]) {
    if (before.includes(button) && pads.includes(button)) continue;
    const held = [...thumbs.values()].flat().includes(button);
    button.classList.toggle("held", held);
    report(button.dataset.action ?? "", held);
  }
}

/**
 * null shows none.
 * @param {PadButton[] | null} pads
 */
export function showPads(pads) {
  for (const id of thumbs.keys()) moveThumb(id, []);
  for (const side of Object.values(sides)) side.replaceChildren();
  stage.classList.toggle("with-pads", pads !== null);
  for (const [action, label, side] of pads ?? []) {
    const properties = { className: "pad", textContent: label, tabIndex: -1 };
    const button = add(sides[side], "button", properties);
    button.dataset.action = action;
    if (!/\w/.test(label)) button.setAttribute("aria-label", action); // a symbol, shown large
  }
  const onLeft = pads?.flatMap(([action, , side]) => (side === "left" ? action : []));
  sides.left.classList.toggle("cross", CROSSES.includes(`${onLeft}`));
  sides.right.classList.toggle("many", sides.right.children.length > 3);
}

/**
 * Whether this is a button or field of the page's own, which the browser handles.
 * @param {EventTarget | null} target
 */
export const isControl = (target) =>
  /** @type {Element} */ (target).closest("button:not(.pad), input, textarea, a, dialog");

/**
 * Calls `onPad(action, held)` for the buttons, and `onPointer(phase, event)` for the rest.
 * @param {typeof report} onPad
 * @param {(phase: Phase, event: PointerEvent) => void} onPointer
 */
export function watchPads(onPad, onPointer = () => {}) {
  /**
   * @param {Phase} phase
   * @param {PointerEvent} event
   */
  function handle(phase, event) {
    const id = event.pointerId;
    if (phase === "down") {
      if (isControl(event.target)) return;
      canvas.focus({ preventScroll: true });
      if (event.button === 0 && /** @type {Element} */ (event.target).closest(".pad"))
        thumbs.set(id, []);
    }
    if (!thumbs.has(id)) return onPointer(phase, event);
    const lifted = phase === "up" || phase === "cancel";
    const under = lifted ? [] : document.elementsFromPoint(event.clientX, event.clientY);
    moveThumb(id, /** @type {HTMLElement[]} */ (under.filter((each) => each.matches(".pad"))));
    if (lifted) thumbs.delete(id);
  }
  report = onPad;
  stage.addEventListener("pointerdown", (event) => handle("down", event));
  for (const phase of /** @type {const} */ (["move", "up", "cancel"])) {
    addEventListener(`pointer${phase}`, (event) => handle(phase, event));
  }
  // No long-press menu, selection or double-tap zoom.
  for (const name of ["contextmenu", "mousedown", "touchstart", "touchend"]) {
    /** @param {Event} event */
    const prevent = (event) => {
      if (event.cancelable && !isControl(event.target)) event.preventDefault();
    };
    stage.addEventListener(name, prevent, { capture: true, passive: false });
  }
}
