// What is fetched and kept once the game is running.

import { keepOffline } from "./offline.js";
import { need } from "./packs.js";
import { pause } from "./pause.js";

/** @import { Loader } from "./loader.d.ts" */

const RETRY_DELAYS_MS = [500, 2000];

/**
 * `failed(name, error)` is called for each pack that does not arrive.
 * @param {Loader} loader
 * @param {(name: string, error: unknown) => void} [failed]
 */
export async function fetchTheRest(loader, failed = console.warn) {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  for (const name of loader.laterPacks) {
    await withRetries(() => need(name)).catch((error) => failed(name, error));
  }
  // If this fails, Python asks again when it needs one of those modules.
  await withRetries(() => need("deferred")).catch(console.warn);
  await keepOffline(loader).then(
    () => performance.mark("offline-ready"),
    (error) => console.info("This game will need the network next time:", error),
  );
}

/**
 * Someone is already playing, so a moment without a connection should not stop them.
 * @param {() => Promise<void>} attempt
 */
function withRetries(attempt) {
  /**
   * @param {Promise<void>} failing
   * @param {number} delay
   */
  const retry = (failing, delay) => failing.catch(() => pause(delay).then(attempt));
  return RETRY_DELAYS_MS.reduce(retry, attempt());
}
