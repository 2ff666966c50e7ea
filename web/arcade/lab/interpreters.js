// Fetches a larger Python than the Lab's own, for a project that needs one.

import { pause } from "../../player/pause.js";
import { note } from "./note.js";
import { bytesOf, NotInSite } from "./parts.js";

/** @import { Setup } from "./messages.d.ts" */

const RETRY_MS = 3000;
const QUIET_MS = 300;
const NO_PARTS = "Part of the Lab could not be downloaded. Check the connection.";

/**
 * What a sandbox needs in order to start that variant of the runtime.
 * @param {string} name
 * @param {string[]} packs
 * @returns {Setup}
 */
export function setupOf(name, packs) {
  // All of them can start from the editor's core. NumPy's library is too large to come as source.
  const hasNumpy = name.includes("numpy");
  return {
    variant: `-${name}`,
    firstPacks: hasNumpy ? [...new Set(["library", ...packs])] : packs,
    parts: { [`core-${name}`]: "core-full", ...(hasNumpy && { library: "bytecode-numpy" }) },
  };
}

/**
 * Download a setup's parts, saying so if that takes time. While the server is compiling one, this
 * waits for as long as it `isWanted`.
 * @param {Setup} setup
 * @param {() => boolean} isWanted
 * @returns {Promise<void>}
 */
export async function fetchSetup({ variant, firstPacks, parts }, isWanted) {
  const all = [`python${variant}`, `glue${variant}`, ...firstPacks].map((n) => parts?.[n] ?? n);
  const names = all.filter((each) => typeof each === "string");
  const what = variant.includes("numpy") ? "NumPy" : "more of Python";
  const slow = setTimeout(() => isWanted() && note(`Downloading ${what}…`), QUIET_MS);
  while (isWanted()) {
    try {
      await Promise.all(names.map(bytesOf));
      break;
    } catch (error) {
      clearTimeout(slow);
      if (!(error instanceof NotInSite && error.isCompiling)) throwExplained(error);
      if (isWanted()) note(`${error.message} The game will start by itself.`);
      await pause(RETRY_MS);
    }
  }
  clearTimeout(slow);
}

/**
 * @param {unknown} error from `bytesOf`
 * @returns {never}
 */
export function throwExplained(error) {
  if (error instanceof NotInSite) throw error;
  console.warn(error);
  throw new Error(NO_PARTS, { cause: error });
}
