// An ordinary project's main script. The loader (loading/index.js) calls `start` at once.

import { fetchTheRest } from "./background.js";
import { print } from "./console.js";
import { frames } from "./frames.js";
import { watchInput } from "./input.js";
import { forgivePaths } from "./paths.js";
import { play } from "./player.js";
import { prepareProgram } from "./program.js";
import { startSaves } from "./saves/index.js";
import { Store } from "./saves/store.js";
import { scheduler } from "./scheduler.js";

/** @import { Python } from "../runtime/runtime.d.ts" */
/** @import { Loader } from "./loader.d.ts" */

/** @param {Loader} loader */
export async function start(loader) {
  const { project, entry, scripts, parts } = loader.release;
  const opening = Store.open(loader.release);
  watchInput(project.pads);
  const late =
    parts.late && (await loader.importScript(() => import("./late/index.js"))).lateFiles(loader);
  /** @param {Python} python */
  async function prepare(python) {
    await late?.addTo(python);
    prepareProgram(python, entry);
    watchLeaving(startSaves(python, await opening, project));
    forgivePaths(python.FS);
  }
  const runtime = { scheduler, stdout: print, ...late?.runtime };
  await play(loader, { prepare, main: entry?.file, runtime });
  fetchTheRest({ ...loader, laterScripts: Object.keys(scripts), lateEntry: late?.entry });
}

/** @param {() => void} secureSaves */
function watchLeaving(secureSaves) {
  // A phone may end a hidden page with no further event. The game gets a turn to hear that it is
  // hidden, but not QUIT, since the player may well come back.
  addEventListener("visibilitychange", async () => {
    if (!document.hidden) return;
    secureSaves();
    await frames.driver.extraTurn();
    secureSaves();
  });
  async function close() {
    secureSaves(); // in case the browser cuts the last turns short
    await frames.driver.close();
    secureSaves();
  }
  addEventListener("pagehide", close);
  // By then Firefox is ending a closed tab's process, and aborts its scripts.
  if (navigator.userAgent.includes("Firefox/")) addEventListener("beforeunload", close);
  // The back-forward cache has brought back a page whose game is over.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
