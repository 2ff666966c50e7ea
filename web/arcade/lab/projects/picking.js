// Files and folders that are dropped on the page or chosen in a picker. Nothing is read here.

import { byId, labRoot } from "../dom.js";
import { on } from "../game.js";
import { showError } from "../notices.js";

/** @import { Picked } from "../builder/jobs.d.ts" */

/** @typedef {"open" | "add" | "drop"} How The button that chose them, if one did. */

const MOST_LISTED = 50_000; // with room for a virtual environment, which is then left out

/** @type {(files: Iterable<File>) => Picked} */
const byPath = (files) =>
  new Map([...files].map((file) => [file.webkitRelativePath || file.name, file]));

/** @param {number} count */
function checkCount(count) {
  if (count <= MOST_LISTED) return;
  const most = MOST_LISTED.toLocaleString("en");
  throw new Error(`That folder has over ${most} files. Is it the game's own folder?`);
}

/**
 * @param {FileSystemEntry} entry
 * @param {Picked} picked
 */
async function walk(entry, picked) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    // One that cannot be opened, such as a broken link, is no file.
    const blob = await new Promise((resolve) => file.file(resolve, () => resolve(null)));
    if (blob) checkCount(picked.set(entry.fullPath.slice(1), blob).size);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length; batch = await next()) {
    await Promise.all(batch.filter(({ isFile }) => isFile).map((each) => walk(each, picked)));
    for (const folder of batch.filter(({ isFile }) => !isFile)) await walk(folder, picked);
  }
}

/**
 * Call this during the event: afterwards its items are gone.
 * @param {DataTransfer} dataTransfer
 */
async function dropped({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const folders = entries.filter(({ isDirectory }) => isDirectory);
  const picked = byPath(
    [...files].filter((file) => !folders.some(({ name }) => name === file.name)),
  );
  for (const folder of folders) await walk(folder, picked);
  return picked;
}

/**
 * @param {(picked: Promise<Picked>, how: How) => Promise<unknown>} take
 */
export function watchFiles(take) {
  for (const picker of [byId("project-picker"), byId("folder-picker"), byId("file-picker")]) {
    picker.onchange = async () => {
      const files = [...(picker.files ?? [])];
      const listing = async () => {
        checkCount(files.length);
        return byPath(files);
      };
      const how = picker === byId("file-picker") ? "add" : "open";
      if (files.length) await take(listing(), how).catch(showError);
      picker.value = "";
    };
  }
  byId("add").onclick = () => byId("file-picker").click();
  /**
   * While a file is over the page, the frame lets the pointer through to it.
   * @param {boolean} is
   */
  const dragging = (is) => labRoot().classList.toggle("dragging", is);
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would paste the file's text
    dragging(event.type !== "drop");
    if (event.type === "drop") take(dropped(event.dataTransfer), "drop").catch(showError);
  }
  addEventListener("dragenter", onDrag, { capture: true });
  addEventListener("dragover", onDrag, { capture: true });
  addEventListener("drop", onDrag, { capture: true });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || dragging(false));
  addEventListener("pointermove", () => dragging(false));
  on("drag", () => dragging(true));
}
