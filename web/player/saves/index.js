// A game's saves, as its player meets them: kept unasked, with a button to export and import them.

import "./saves.css";
import { frames } from "../frames.js";
import { askToPersist, storageRisk } from "../risk.js";
import { add, canvas, stage, tell } from "../stage.js";
import { keepFiles } from "./keeper.js";
import { wholeId } from "./names.js";

const PEEK_MS = 5000;
const NOT_KEPT = "This browser is not keeping the game's saves. Export them before you leave.";
const RISKS = {
  week: "Safari erases a game's saves after a week without a visit. Export yours to keep them.",
  embedded: "Safari forgets an embedded game's saves when it quits. Export yours to keep them.",
};

/** Returns `secure()`, to call when the page may be about to end. */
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
    frames.stop(); // With a last turn, it would save over what has been imported.
    location.reload();
  }

  const warn = (text) => tell(text, { textContent: "Export", onclick: openDialog });

  async function openDialog() {
    storeNow();
    const { showSaves } = await import("./dialog.js").catch(() => ({}));
    if (!showSaves) return tell("Export and import could not be downloaded. Reload to try again.");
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
    store.prepareToDie();
  };
}

function addButtons(onclick) {
  const title = "Export or import saves";
  const button = add(stage, "button", { id: "saves", className: "peeking", title, onclick });
  button.setAttribute("aria-label", title);
  stage.prepend(button); // Shift+Tab reaches it. Tab may be one of the game's keys.
  setTimeout(() => button.classList.remove("peeking"), PEEK_MS);
  const licenses = document.getElementById("licenses");
  const onCover = { id: "cover-saves", textContent: title, onclick };
  licenses.before(add(licenses.parentNode, "button", onCover));
}

function isFirstTime(key) {
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "1");
  } catch {
    // Then it is said once in each visit.
  }
  return true;
}
