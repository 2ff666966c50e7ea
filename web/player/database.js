// An IndexedDB database that outlives its connection.

import { createStore } from "idb-keyval";

/** @import { UseStore } from "idb-keyval" */

/**
 * A store for idb-keyval's functions. iOS closes the database of a tab in the background, often
 * with no event, so whatever fails is tried once more on a new connection.
 * @param {string} name
 * @returns {UseStore}
 */
export function database(name) {
  let store = createStore(name, "files");
  return async (mode, work) => {
    try {
      return await store(mode, work);
    } catch {
      store = createStore(name, "files");
      return store(mode, work);
    }
  };
}
