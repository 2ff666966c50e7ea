// Keeps one history entry for each step from the main menu, so that Back goes up one.

import { attempt } from "../../player/attempt.js";
import { closeDialog } from "./dialog.js";
import { send } from "./queue.js";

/** @type {{ to: string, toDepth: number, state: string } | null} */
let wanted = null; // the entry that Python last asked for
/** @type {number} */
let depth = history.state?.depth ?? 0; // of the current entry; a reload keeps it
let navigating = false; // `history.go` has been called, and has not arrived yet

/** The browser writes a space or an accent in the query as an escape. */
export function address() {
  const query = attempt(() => decodeURI(location.search)); // a stray % is not an escape
  return (query ?? location.search) + location.hash;
}

/** What Python keeps with the current entry, besides its address. */
export function entryState() {
  return String(history.state?.state ?? "");
}

/**
 * @param {string} to
 * @param {number} toDepth
 * @param {string} state
 */
export function setAddress(to, toDepth, state) {
  wanted = { to, toDepth, state };
  follow();
}

function follow() {
  if (!wanted || navigating) return;
  const { to, toDepth, state } = wanted;
  if (toDepth < depth) {
    navigating = true;
    history.go(toDepth - depth); // the entries left behind are there for Forward
    return;
  }
  const url = location.pathname + to;
  try {
    // For someone who came by a link, Back leads to the main menu.
    if (depth === 0 && toDepth > 0) history.replaceState({ depth }, "", location.pathname);
    for (; depth < toDepth; depth++) history.pushState({ depth: depth + 1, state }, "", url);
    if (address() !== to || entryState() !== state) history.replaceState({ depth, state }, "", url);
  } catch {
    // Browsers limit how often history may change. The next change puts it right.
  }
}

export function watchHistory() {
  addEventListener("popstate", ({ state }) => {
    // Back has reached the Lab, over whose address a link was pasted. It needs a page load.
    if (new URLSearchParams(location.search).has("lab")) {
      navigating = true; // The game runs on until then, and must not put its address back.
      return location.reload();
    }
    // An entry with no depth was just made, by a link put into the address bar.
    depth = state?.depth ?? (location.hash ? depth + 1 : 0);
    history.replaceState({ ...state, depth }, "");
    if (navigating) {
      navigating = false;
      follow();
    } else {
      closeDialog("cancel"); // it belongs to what has been left
      send({ type: "Moved", address: address(), depth, new_entry: !state, state: entryState() });
    }
  });
}
