// The player: runs any pygame project's main.py in this page. It uses no storage and no network of
// its own, so it also works in a sandboxed frame. start.js adds what an ordinary site needs.

import "./page.css";
import "./stage.css";
import { offerDownloads } from "./download.js";
import { frames } from "./frames.js";
import { offerKeyboard } from "./input.js";
import { need, usePacks } from "./packs.js";
import { startPython } from "./python.js";
import { openAudio, watchSound } from "./sound.js";
import { canvas, stage, toggleFullscreen, watchStage } from "./stage.js";

/** @import { Python, StartOptions } from "../runtime/runtime.d.ts" */
/** @import { PlayerLoader } from "./loader.d.ts" */

// What python/devices.py asks of the page.
const STAGE = {
  title: () => document.title,
  isFullscreen: () => Boolean(document.fullscreenElement),
  toggleFullscreen: () => toggleFullscreen().catch(console.warn),
  offerKeyboard,
  frameInterval: () => frames.interval,
  markFirstFrame() {
    performance.mark("first-frame");
    stage.dispatchEvent(new Event("first-frame"));
  },
};

/**
 * Resolves after the game's first turn.
 * @param {PlayerLoader} loader
 * @param {object} options
 * @param {(python: Python) => unknown} [options.prepare] Awaited once the files are in place.
 * @param {Partial<StartOptions>} [options.runtime]
 * @param {string} [options.main]
 * @param {string[]} [options.preload] Modules for the memory image. Importing them must do the same
 * on every visit.
 */
export async function play(loader, options = {}) {
  const { prepare = () => {}, main = "main.py", preload = [], runtime } = options;
  watchStage();
  const python = await startPython(loader, runtime);
  usePacks(python, loader);
  // Modules are imported while a pack that only this address needs is still on its way.
  const arrivals = Promise.all(loader.firstPacks.map(need));
  const atStart = loader.firstPacks.filter((name) => loader.release?.packs[name].atStart ?? true);
  await Promise.race([arrivals, Promise.all(atStart.map(need))]);
  python.expose("loopcade_stage", { ...STAGE, openAudio: openAudio.bind(null, python) });
  offerDownloads(python.FS);
  watchSound(() => python.audioContext);
  const player = python.import("loopcade_player");
  // A canvas comes back blank when the browser's graphics process restarts.
  canvas.addEventListener("contextrestored", () => player.redraw());
  await prepare(python);
  if (!python.restored) {
    player.start(main);
    if (loader.image && !loader.variant && preload.every((name) => imports(python, name))) {
      loader.image.made = python.memoryImage();
    }
  }
  await arrivals;
  await frames.driver.start(player, loader);
}

/**
 * @param {Python} python
 * @param {string} name
 */
function imports(python, name) {
  try {
    return python.import(name);
  } catch {
    return false; // The game will meet the same error, and the player then shows it properly.
  }
}
