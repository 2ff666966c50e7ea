// A page may be gone before IndexedDB has finished. localStorage takes what is written at once, so
// changes that are still on their way go there too, and the next visit picks them up.

import { attempt } from "../attempt.js";
import { bytesAsText, textAsBytes } from "./entries.js";

/** @import { Change } from "./types.d.ts" */

const MOST_BYTES = 2_000_000; // localStorage would refuse more

/**
 * Nothing here throws: the database is the real store.
 * @param {string} databaseName
 */
export function openJournal(databaseName) {
  const prefix = `${databaseName}:journal:`;
  const own = prefix + Math.random(); // Each tab has one.
  const left = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)));
  /**
   * @param {string} key
   * @returns {Change[]}
   */
  const read = (key) =>
    attempt(() => JSON.parse(localStorage.getItem(key) ?? "[]", textAsBytes)) ?? [];
  /** @param {string} key */
  const remove = (key) => attempt(() => localStorage.removeItem(key));
  /** @param {string} key */
  const textAt = (key) => attempt(() => localStorage.getItem(key));
  const found = (left ?? []).map((key) => ({ key, text: textAt(key) }));
  return {
    leftOver: (left ?? []).flatMap(read),
    /** @param {Change[]} changes */
    write(changes) {
      const size = changes.reduce((sum, [, { bytes }]) => sum + (bytes?.length ?? 0), 0);
      if (size > MOST_BYTES) return;
      attempt(() => localStorage.setItem(own, JSON.stringify(changes, bytesAsText)));
    },
    /** Everything has reached the database. A tab that is still open may have written more. */
    clear() {
      remove(own);
      for (const { key, text } of found.splice(0)) if (textAt(key) === text) remove(key);
    },
  };
}
