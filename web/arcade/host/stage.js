// The arcade's additions to the stage: a live region for screen readers, and input capture.

import { add, stage, toggleFullscreen as toggle } from "../../player/stage.js";
import { showNotice } from "./queue.js";

export { add, canvas, stage } from "../../player/stage.js";

export function toggleFullscreen() {
  toggle().catch(() => showNotice("The browser did not allow fullscreen."));
}

const liveRegion = add(stage, "div", { id: "voice" });
liveRegion.setAttribute("role", "status");

/** @param {string} text */
export function announce(text) {
  liveRegion.textContent = text;
}

/**
 * How much input is the arcade's: see `Capture` in game/host/base.py.
 * @type {"play" | "keys" | "editor"}
 */
export let capturing = "play";

/** @param {typeof capturing} what */
export function capture(what) {
  capturing = what;
}
