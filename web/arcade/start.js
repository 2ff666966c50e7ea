// The arcade's main script, in place of the player's own start.js. The arcade reads the browser's
// events itself (host/), and keeps its own saves.

import { attempt } from "../player/attempt.js";
import { fetchTheRest } from "../player/background.js";
import { play } from "../player/player.js";
import { bridge } from "./host/bridge.js";
import { showNotice } from "./host/queue.js";
import { shareAudioContextWith } from "./host/sound.js";
import "./host/stage.css";
import { isSounds } from "./route.js";

/** @import { Loader } from "../player/loader.d.ts" */
/** @import { Python } from "../runtime/runtime.d.ts" */

const MENU = { label: "Back to the menu", href: location.origin + location.pathname };
const PRELOAD = ["host.page", "shell.event_handler", "shell.launch"].map((name) => `game.${name}`);

/** @param {Loader} plainLoader */
export async function start(plainLoader) {
  /** @type {Loader} */
  const loader = { ...plainLoader, fail: (error) => plainLoader.fail(error, MENU) };
  if (new URLSearchParams(location.search).has("lab")) {
    const { openLab } = await loader.importScript(() => import("./lab/index.js"));
    return openLab(loader);
  }
  attempt(() => bridge.storage.getItem("save")); // The first read is slow, so do it while waiting.
  await play(loader, { prepare, preload: PRELOAD });
  // A game that did not arrive is fetched again when it is chosen, and says so if that fails.
  fetchTheRest(loader, (name) => {
    if (isSounds(name)) showNotice("The sounds could not be fetched. Reload to try again.");
  });
}

/** @param {Python} python */
function prepare(python) {
  python.expose("loopcade_page", bridge);
  shareAudioContextWith(python);
}
