// Browsers allow sound only after an input. So it joins then, and is silent in a hidden tab.

/** @import { Python } from "../runtime/runtime.d.ts" */

export const INPUTS = ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"];

/**
 * With the game's own rate, it is the browser that resamples, off the main thread.
 * @param {Python} python
 * @param {number} sampleRate
 */
export function openAudio(python, sampleRate) {
  try {
    python.audioContext ??= new AudioContext({ sampleRate });
  } catch {
    // SDL makes one at the browser's usual rate, or reports that there is no sound.
  }
}

/**
 * `audioContext()` gives the one that SDL plays through, if there is one yet.
 * @param {() => AudioContext | undefined} audioContext
 */
export function watchSound(audioContext) {
  function update() {
    const context = audioContext();
    if (context) (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  }
  // Otherwise an iPhone's silent switch mutes a page, though it does not mute a video.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  for (const name of INPUTS) addEventListener(name, update, { capture: true });
  document.addEventListener("visibilitychange", update);
}
