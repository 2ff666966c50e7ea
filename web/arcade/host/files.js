// Files that the player picks or drops, and links that they share.

import { showLink } from "./dialog.js";
import { send, showNotice } from "./queue.js";
import { release } from "./release.js";
import { add, stage } from "./stage.js";

const picker = add(stage, "input", { type: "file", id: "picker", hidden: true });

/**
 * Python asks from an animation frame, where Safari ignores `click()` but allows this.
 * @param {string} wanted
 */
export function pickFile(wanted) {
  picker.dataset.wanted = wanted;
  try {
    picker.showPicker();
  } catch {
    showNotice("The browser opens files only after a key, a click or a tap.");
  }
}

// Safari allows copying only during a click or a key press, or in a timer that one of those set.
const AFTER_PRESS_MS = 250; // long enough for Python to have heard of the press
let afterPress = Promise.resolve();

function notePress() {
  afterPress = new Promise((resolve) => setTimeout(resolve, AFTER_PRESS_MS));
}

/** @param {string} token */
export async function share(token) {
  const home = release.project.url || location.origin + location.pathname;
  const link = `${home}#${token}`;
  const copy = () => navigator.clipboard.writeText(link);
  try {
    await copy().catch(() => afterPress.then(copy));
    showNotice("Link copied.");
  } catch {
    showLink(link);
  }
}

/** @param {number} maxCharacters */
export function watchFiles(maxCharacters) {
  /**
   * @param {File} file
   * @param {string} [wanted]
   */
  async function open(file, wanted) {
    try {
      const text = await file.slice(0, maxCharacters + 4).text();
      send({ type: "Opened", text, wanted: wanted || null });
    } catch {
      showNotice(`Cannot read ${file.name}.`);
    }
  }
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await open(picker.files[0], picker.dataset.wanted);
    picker.value = "";
  });
  for (const name of ["keydown", "pointerup"]) addEventListener(name, notePress);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}
