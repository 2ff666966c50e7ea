// A hidden tab gets no animation frames, and its timers are slowed to one a second or less.
// A worker's timer is not, so one stands in for the display while the switch is on.

import { byId } from "./dom.js";
import { look, post } from "./game.js";

const TURNS_PER_LOOK = 30; // The watchdog needs to hear from Python.
const TIMER = "setInterval(() => postMessage(0), 1000 / 60)";
const script = URL.createObjectURL(new Blob([TIMER], { type: "text/javascript" }));

export function isTicking() {
  return !document.hidden || byId("hidden").checked;
}

export function watchHiddenTab() {
  /** @type {Worker | null} */
  let worker = null;
  let turns = 0;
  function update() {
    worker?.terminate();
    worker = document.hidden && isTicking() ? new Worker(script) : null;
    worker?.addEventListener("message", () => {
      post({ type: "turn" });
      if (++turns % TURNS_PER_LOOK === 0) look();
    });
  }
  document.addEventListener("visibilitychange", update);
  byId("hidden").addEventListener("change", update);
}
