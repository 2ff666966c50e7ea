// Files that the game writes are stored, and put back over the shipped ones at each start.

import { Disk } from "./disk.js";

/** @import { Python } from "../../runtime/runtime.d.ts" */
/** @import { Store } from "./store.js" */
/** @import { FileNode } from "./types.d.ts" */

const PAUSE_MS = 500; // after storing, so that a log written every frame costs little

/**
 * `unfinished()` flushes the game's open files, and lists the inode numbers of those that are only
 * partly written. `onSave()` is called after each change. Returns the function that stores at once.
 * @param {Python} python
 * @param {Store} store
 * @param {() => (number | undefined)[]} unfinished
 * @param {() => void} onSave
 */
export function keepFiles(python, store, unfinished, onSave) {
  /** @type {Set<string>} */
  const changed = new Set();
  const partial = new Set(); // paths whose stored file was itself unfinished
  let waiting = false;

  const disk = new Disk(python.FS, store.installedAt, (path) => {
    changed.add(path);
    if (!waiting) queueMicrotask(storeAndPause); // when Python's turn is over
    waiting = true;
  });
  disk.restore(store.entries);
  store.onChanges = (changes) => disk.restore(changes.filter(([path]) => !changed.has(path)));

  /**
   * An old save gives way only to a whole new one. With none, a part is better than nothing.
   * @param {string} path
   * @param {FileNode} node
   */
  function mustWait(path, { usedBytes }) {
    const old = store.entries.get(path);
    const hasWhole = old ? old.kind === "file" && !partial.has(path) : disk.isShipped(path);
    return hasWhole || !usedBytes;
  }

  function storeNow() {
    const inodes = unfinished();
    const changes = new Map();
    for (const path of changed) {
      const node = disk.nodeAt(path);
      const isUnfinished = inodes.includes(node?.id);
      if (isUnfinished && node && mustWait(path, node)) continue;
      partial[isUnfinished ? "add" : "delete"](path);
      changes.set(path, { ...disk.entryAt(path), stamp: Date.now() });
      changed.delete(path);
    }
    if (changes.size) onSave();
    store.change(changes);
  }

  function storeAndPause() {
    waiting = changed.size > 0;
    if (!waiting) return;
    setTimeout(storeAndPause, PAUSE_MS);
    storeNow();
  }

  return storeNow;
}
