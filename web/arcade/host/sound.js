// The arcade makes SDL's audio context at the first input, at its sounds' own rate.

import { INPUTS } from "../../player/sound.js";
import { send } from "./queue.js";

/** @import { Python } from "../../runtime/runtime.d.ts" */

const RATE = 22050; // game/host/audio.py's: the browser resamples, off the main thread

/** @type {AudioContext | null} */
let context = null;
/** @type {Python} */
let python;

function create() {
  if (context) return;
  try {
    context = new AudioContext({ sampleRate: RATE });
  } catch {
    return; // no sound here; the game goes on
  }
  python.audioContext = context;
  send({ type: "Sound" });
}

/** @param {Python} runtime */
export function shareAudioContextWith(runtime) {
  python = runtime;
}

export function watchSound() {
  for (const name of INPUTS) addEventListener(name, create, { capture: true });
}
