// All that Python can ask of the page (see game/host/page.py), and `window.loopcade`.

import { download } from "../../player/download.js";
import { frames } from "../../player/frames.js";
import { askToPersist, storageRisk } from "../../player/risk.js";
import { upright } from "../../player/stage.js";
import { askText } from "./dialog.js";
import { pickFile, share, watchFiles } from "./files.js";
import { pollGamepads } from "./gamepads.js";
import { address, entryState, setAddress, watchHistory } from "./history.js";
import { forwardKeys } from "./keyboard.js";
import { askForPack } from "./packs.js";
import { showControls, watchPointers } from "./pointers.js";
import { send, take } from "./queue.js";
import { watchSound } from "./sound.js";
import { announce, capture, toggleFullscreen } from "./stage.js";
import { storage, storageKey } from "./storage.js";

// Here a button that is 50 px of the picture would be under the 44 CSS px that a finger needs.
const smallWindow = matchMedia("(max-width: 703px), (max-height: 395px)");

/** @type {(json: string) => string} */
let answer = () => {
  throw new Error("Loopcade has not started yet.");
};

/**
 * @param {{ type: string }} message
 * @returns {unknown}
 */
function command(message) {
  return JSON.parse(answer(JSON.stringify(message)));
}

window.loopcade = { command, state: () => command({ type: "state" }) };

/** @param {number} maxFileCharacters */
function start(maxFileCharacters) {
  forwardKeys();
  watchPointers();
  watchSound();
  watchFiles(maxFileCharacters);
  watchHistory();
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(storageKey("save"))) send({ type: "Signal", name: "saved-elsewhere" });
  });
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener("pageshow", () => send({ type: "Signal", name: "saved-elsewhere" }));
  return JSON.stringify({
    address: address(),
    entryState: entryState(),
    touch: matchMedia("(pointer: coarse)").matches,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    upright,
  });
}

export const bridge = {
  start,
  poll() {
    pollGamepads();
    return JSON.stringify([frames.now, upright, smallWindow.matches, take()]);
  },
  /** @param {typeof answer} python */
  serve(python) {
    answer = python;
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && command({ type: "keep" }),
    );
  },
  openLab: () => location.assign("?lab"), // a page of its own: see ../start.js
  announce,
  download,
  pickFile,
  share,
  showControls,
  storage,
  toggleFullscreen,
  askForPack,
  askText,
  askToPersist,
  capture,
  setAddress,
  storageRisk,
};
