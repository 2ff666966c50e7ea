// What a shared link opens: the game, its name, and Remix. Nothing is stored until then.

import { byId, showPage } from "./dom.js";
import * as game from "./game.js";
import { variant } from "./parts.js";
import { fromLink, ON_FULL_PYTHON } from "./projects/link.js";
import labStyles from "./styles/lab.css" with { type: "text" };
import sharedStyles from "./styles/shared.css" with { type: "text" };

/** @import { Contents } from "./types.d.ts" */

const PAGE = `
<header>
  <h1 id="lab-name" translate="no">Loopcade Lab</h1>
  <button id="lab-restart">Restart</button>
  <button id="lab-remix" class="main" title="Open a copy of your own, to change">Remix</button>
</header>
<div id="lab-frame"><p id="lab-cover" role="status"></p></div>
<footer>Someone made this in the <a href="?lab">Loopcade Lab</a>.</footer>`;

// How Python says that a module is not there.
const LACKING = /ImportError|ModuleNotFoundError|NotImplementedError|unicodedata|unknown encoding/;

let isMoving = false; // Each new try would break off the last.

function moveToFullPython() {
  if (isMoving) return;
  isMoving = true;
  location.replace(ON_FULL_PYTHON + location.hash);
}

/** @param {string} text */
function cover(text) {
  byId("cover").textContent = text;
}

/**
 * `remix(contents)` is called when the visitor asks for a copy.
 * @param {(contents: Contents) => unknown} remix
 */
export async function playShared(remix) {
  showPage(PAGE, labStyles, sharedStyles);
  const remixed = new AbortController();
  addEventListener("popstate", () => location.reload(), remixed);
  /** @type {Contents} */
  let contents;
  try {
    contents = fromLink(location.hash);
  } catch (error) {
    byId("restart").hidden = byId("remix").hidden = true;
    return cover(`${/** @type {Error} */ (error).message} Ask for it again, and copy all of it.`);
  }
  const { name, ...project } = contents;
  document.title = name;
  byId("name").textContent = name;

  async function play() {
    await game.runFor("link");
    await game.open("project", { ...project, play: true });
    game.focusGame();
  }

  function restart() {
    cover("");
    if (!game.isProgram()) return play();
    game.focusGame();
    return game.command({ type: "restart" });
  }

  const starting = game.startGame(byId("frame"));
  game.on("stopped", () => cover("This game froze or crashed, and has been stopped."));
  game.on("library", (arrival) => {
    cover("Loading…");
    arrival.then(restart, () => cover(game.NO_LIBRARY));
  });
  game.on("needs-full-python", moveToFullPython);
  game.on("look", ({ mistake }) => {
    if (!variant && mistake && LACKING.test(mistake.cause)) moveToFullPython();
  });
  byId("restart").onclick = restart;
  byId("remix").onclick = () => {
    byId("remix").disabled = true;
    remixed.abort();
    remix(contents);
  };
  await starting;
  await play();
}
