// A game's saves in the page: stored automatically, with a button to export and import them.

import "./saves.css";
import { frames } from "../frames.js";
import { askToPersist, storageRisk } from "../risk.js";
import { add, canvas, showNotice, stage } from "../stage.js";
import { keepFiles } from "./autosave.js";
import { wholeId } from "./names.js";

/** @import { Python } from "../../runtime/runtime.d.ts" */
/** @import { Project } from "../manifest.d.ts" */
/** @import { Store } from "./store.js" */

const PEEK_MS = 5000;
const NOT_KEPT = "This browser is not keeping the game's saves. Export them before you leave.";
/** @type {Record<string, string>} */
const RISKS = {
  week: "Safari erases a game's saves after a week without a visit. Export yours to keep them.",
  embedded: "Safari forgets an embedded game's saves when it quits. Export yours to keep them.",
};

/**
 * Returns `secure()`, to call when the page may be about to end.
 * @param {Python} python
 * @param {Store} store
 * @param {Project} project
 */
export function startSaves(python, store, project) {
  const game = { ...project, wholeId: wholeId(project), database: store.name };
  let [saved, failed, replaced] = [false, false, false];

  function unfinished() {
    try {
      return python
        .import("loopcade_player.files")
        .unfinished()
        .split(" ")
        .filter(Boolean)
        .map(Number);
    } catch {
      return python.FS.streams.map((stream) => stream?.node.id); // Python itself has crashed.
    }
  }

  const storeNow = keepFiles(python, store, unfinished, () => {
    if (saved) return;
    saved = true;
    askToPersist();
    if (storageRisk() && isFirstTime(`${store.name}:risk-told`)) warn(RISKS[storageRisk()]);
  });
  store.onFailure = () => {
    if (!failed) warn(NOT_KEPT);
    failed = true;
  };

  store.onImport = restart;
  if (store.hasImported) python.import("loopcade_player.pickles").restrict();

  function restart() {
    replaced = true;
    frames.driver.stop(); // With a last turn, it would save over what has been imported.
    location.reload();
  }

  /** @param {string} text */
  const warn = (text) => showNotice(text, { textContent: "Export", onclick: openDialog });

  async function openDialog() {
    storeNow();
    const { showSaves } = await import("./dialog.js").catch(() => ({ showSaves: null }));
    if (!showSaves)
      return showNotice("Export and import could not be downloaded. Reload to try again.");
    if (frames.paused) return; // a double click
    frames.paused = true;
    if (await showSaves(store, game, failed ? NOT_KEPT : RISKS[storageRisk()])) return restart();
    frames.paused = false;
    canvas.focus({ preventScroll: true });
  }

  addButtons(openDialog);
  return function secure() {
    if (replaced) return;
    storeNow();
    store.writeJournal();
  };
}

/** @param {() => unknown} onclick */
function addButtons(onclick) {
  const title = "Export or import saves";
  const button = add(stage, "button", { id: "saves", className: "peeking", title, onclick });
  button.setAttribute("aria-label", title);
  stage.prepend(button); // Shift+Tab reaches it. Tab may be one of the game's keys.
  setTimeout(() => button.classList.remove("peeking"), PEEK_MS);
  const licenses = /** @type {HTMLElement} */ (document.getElementById("licenses"));
  const onCover = { id: "cover-saves", textContent: title, onclick };
  licenses.before(add(stage, "button", onCover));
}

/** @param {string} key */
function isFirstTime(key) {
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "1");
  } catch {
    // Then it is said once in each visit.
  }
  return true;
}
