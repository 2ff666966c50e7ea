// Forwards each gamepad's state when it changes. Browsers offer no events for that.

import { attempt } from "../../player/attempt.js";
import { closeDialog } from "./dialog.js";
import { send } from "./queue.js";

/** @import { HostEvent } from "./events.d.ts" */

/** @typedef {Extract<HostEvent, { type: "Gamepad" | "UnmappedGamepad" }>} PadEvent */

/** @type {Map<number, PadEvent>} */
const sent = new Map(); // the last event for each gamepad, by its index

function connected() {
  // This is missing on plain http, and forbidden in some iframes.
  const pads = attempt(() => [...navigator.getGamepads()]) ?? [];
  return pads.flatMap((pad) => (pad?.connected ? [pad] : []));
}

/**
 * @param {Gamepad} pad
 * @returns {PadEvent}
 */
function describe({ index, id: name, mapping, buttons, axes: [...axes] }) {
  const pressed = buttons.flatMap((button, number) => (button.pressed ? [number] : []));
  return mapping === "standard"
    ? { type: "Gamepad", id: index, buttons: pressed, x: axes[0], y: -axes[1] }
    : { type: "UnmappedGamepad", pad: index, pressed, axes, button_count: buttons.length, name };
}

/** @param {PadEvent} event */
const countHeld = (event) => (event.type === "Gamepad" ? event.buttons : event.pressed).length;

export function pollGamepads() {
  /** @type {Map<number, PadEvent>} */
  const events = new Map([...sent.keys()].map((id) => [id, { type: "Gamepad", id, buttons: [] }]));
  for (const pad of connected()) events.set(pad.index, describe(pad));
  for (const [index, event] of events) {
    const before = sent.get(index);
    sent.set(index, event);
    if (JSON.stringify(before) === JSON.stringify(event)) continue;
    const pressedMore = countHeld(event) > (before ? countHeld(before) : 0);
    // A gamepad cannot reach a dialog's buttons, so any of its own closes it.
    if (!(pressedMore && closeDialog("yes"))) send(event);
  }
}
