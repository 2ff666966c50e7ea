// Shows what the game is waiting for: on the cover while that is up, and then over the picture.

import "./waiting.css";
import { add, stage } from "../stage.js";

/** @import { LateFile } from "./files.js" */
/** @import { Pieces } from "./pieces.js" */

const UNNOTICED_MS = 300; // A wait shorter than this is not shown.
const REDRAW_MS = 100; // Waits this close together are shown as one.
const ADVICE = "Check the connection. If the game has just been updated, reload the page.";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const panel = add(stage, "div", { id: "waiting", hidden: true });
const overPicture = [add(panel, "progress"), add(panel, "p"), add(panel, "p")];
const onCover = ["progress", "message", "advice"].map(element);
panel.setAttribute("role", "status");
overPicture[0].setAttribute("aria-label", "Loading");

/** @type {LateFile | undefined} */
let awaited;
let timer = 0;

/**
 * @param {Pieces} pieces
 * @param {LateFile} file With no path, it stands for all of them.
 * @param {Promise<void>} arrival
 */
export async function showWaits(pieces, file, arrival) {
  awaited = file;
  timer ||= window.setTimeout(() => redraw(pieces), UNNOTICED_MS);
  await arrival;
  awaited = undefined;
}

/** @param {Pieces} pieces */
function redraw(pieces) {
  const isCovered = !element("cover").hidden;
  const hasStopped = !element("way-out").hidden;
  timer = awaited && !hasStopped ? window.setTimeout(() => redraw(pieces), REDRAW_MS) : 0;
  panel.hidden = !timer || isCovered;
  if (!awaited || hasStopped) return;

  const own = pieces.of(awaited);
  /** @param {"received" | "packed"} amount */
  const sum = (amount) => own.reduce((total, piece) => total + piece[amount], 0);
  const name = awaited.path.split("/").pop() || "the game's files";
  const failed = own.find(({ error }) => error);
  const [bar, message, advice] = isCovered ? onCover : overPicture;
  Object.assign(bar, { max: pieces.packed, value: pieces.received });
  const percent = Math.floor((100 * sum("received")) / sum("packed"));
  say(
    message,
    failed ? `Could not download ${name}. Trying again…` : `Loading ${name}: ${percent}%`,
  );
  say(advice, failed?.error ? `${faultOf(failed.error)} ${ADVICE}` : "");
}

/** @param {Error & { fault?: string }} error */
const faultOf = ({ fault, message }) => fault ?? message;

/**
 * A screen reader would repeat text that is set again.
 * @param {HTMLElement} place
 * @param {string} text
 */
function say(place, text) {
  if (place.textContent !== text) place.textContent = text;
}
