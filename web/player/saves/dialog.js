// The dialog that exports and imports a game's saves. It is fetched after the game has started.

import { download } from "../download.js";
import { add } from "../stage.js";
import { fromFile, portable, toFile } from "./exported.js";

/** @import { Store } from "./store.js" */
/** @import { Entry, Game, StoredEntry } from "./types.d.ts" */

const KEPT_HERE = "Saves stay in this browser. Export them to keep a copy, or to play elsewhere.";
const SAME_TITLE = "They may be from another game with the same title.";
const NOT_STORED = "This browser would not store them: its storage is off or full.";

/**
 * "2 files, last saved 3 May 2027, 14:02", or "" for none.
 * @param {[string, Entry][]} entries
 */
function describe(entries) {
  const files = entries.map(([, entry]) => entry).filter(({ kind }) => kind !== "folder");
  if (!files.length) return "";
  const count = files.length === 1 ? "1 file" : `${files.length} files`;
  const last = files.reduce((latest, { time = 0 }) => Math.max(latest, time), 0);
  const when = new Date(last).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return last ? `${count}, last saved ${when}` : count;
}

/**
 * Resolves when the dialog is done with, to whether an import has replaced the saves.
 * @param {Store} store
 * @param {Game} game
 * @param {string | undefined} warning
 * @returns {Promise<boolean>}
 */
export function showSaves(store, game, warning) {
  const dialog = add(document.body, "dialog", { id: "saves-dialog" });
  dialog.setAttribute("aria-labelledby", "saves-title");
  const title = add(dialog, "h2", { id: "saves-title" });
  const [summary, advice, message] = [0, 1, 2].map(() => add(dialog, "p"));
  advice.className = "advice";
  message.setAttribute("role", "alert");
  const row = add(dialog, "div");
  const picker = add(dialog, "input", { type: "file", hidden: true });
  const present = () => describe(portable(store.entries));
  let replacing = Promise.resolve(false);

  /**
   * `buttons` gives each label's action.
   * @param {string[]} texts
   * @param {Record<string, (() => unknown) | null>} buttons
   * @param {string} focused
   */
  function show(texts, buttons, focused) {
    [title.textContent, summary.textContent, advice.textContent, message.textContent] = texts;
    row.replaceChildren();
    for (const [textContent, action] of Object.entries(buttons)) {
      // The second click of a double click would land on the next screen's button.
      const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || action?.();
      const button = add(row, "button", { textContent, onclick, disabled: !action });
      if (textContent === focused) button.focus();
    }
  }

  function showChoices(outcome = "") {
    const texts = ["Saves", present() || "Nothing is saved yet.", warning ?? KEPT_HERE, outcome];
    const buttons = {
      Export: present() ? () => exportSaves().catch(showError) : null,
      Import: () => picker.click(),
      Close: () => dialog.close(),
    };
    show(texts, buttons, present() ? "Export" : "Import");
  }

  /** @param {Error} error */
  const showError = (error) => showChoices(`${error.message} Your saves are as they were.`);

  async function exportSaves() {
    const name = `${game.id}-${new Date().toLocaleDateString("sv")}.saves`; // as 2027-05-03
    download(name, await toFile(store.entries, game));
    showChoices(`Exported as ${name}.`);
  }

  /** @param {Awaited<ReturnType<typeof fromFile>>} saves */
  function confirm({ files, isCertain }) {
    const texts = [
      "Import these saves?",
      describe(files) || "No files",
      present()
        ? `They replace yours (${present()}), and the game restarts.`
        : "The game restarts.",
      isCertain ? "" : SAME_TITLE,
    ];
    show(texts, { Replace: () => replace(files), Cancel: () => showChoices() }, "Cancel");
  }

  /** @param {[string, Entry][]} files */
  async function replace(files) {
    const stamp = Date.now();
    /** @type {Map<string, StoredEntry>} */
    const changes = new Map();
    for (const [path] of portable(store.entries)) changes.set(path, { kind: "none", stamp });
    for (const [path, entry] of files) changes.set(path, { ...entry, stamp });
    row.replaceChildren();
    replacing = store.import(changes).then(
      () => true,
      () => false,
    );
    if (await replacing) dialog.close();
    else showError(new Error(NOT_STORED));
  }

  picker.onchange = async () => {
    if (picker.files?.length) await fromFile(picker.files[0], game).then(confirm, showError);
    picker.value = "";
  };
  dialog.showModal();
  showChoices();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(replacing);
    };
  });
}
