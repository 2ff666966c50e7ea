// localStorage, kept apart for each folder of an origin.

import { siteFolder } from "../../player/site.js";

const folder = siteFolder();

/** @param {string} name */
export function storageKey(name) {
  return `loopcade:${folder}:${name}`;
}

/**
 * These throw where storage is denied or full; Python tells the player.
 * @type {Pick<Storage, "getItem" | "setItem" | "removeItem">}
 */
export const storage = {
  getItem: (name) => localStorage.getItem(storageKey(name)),
  setItem: (name, text) => localStorage.setItem(storageKey(name), text),
  removeItem: (name) => localStorage.removeItem(storageKey(name)),
};
