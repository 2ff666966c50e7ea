// The cover over the game: a loading bar at first, and at the end why the game has stopped.

/** @import { ExitLink, PythonFailure } from "../loader.d.ts" */

/** @typedef {Partial<Problem & PythonFailure>} Failure */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

let stopped = false;

/** A failure whose cause is known, with what to do about it. `repair` runs before a new try. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {string} advice
   * @param {unknown} [cause]
   * @param {() => Promise<void>} [repair]
   */
  constructor(message, advice, cause, repair) {
    super(message);
    this.advice = advice;
    this.cause = cause;
    this.repair = repair;
  }
}

/**
 * @param {number} value
 * @param {number} max
 */
export function showProgress(value, max) {
  if (stopped) return;
  Object.assign(element("progress"), { max, value, hidden: false });
  const text = value < max ? `Loading ${megabytes(value)} of ${megabytes(max)} MB` : "Starting";
  if (element("message").textContent !== text) element("message").textContent = text;
}

export function uncover() {
  element("cover").hidden = !stopped;
}

/**
 * Show any error. The first one stays, since later ones tend to follow from it. `exitLink` is the
 * link to offer after a fault in the game itself.
 * @param {Failure} error
 * @param {ExitLink} exitLink
 */
export function fail(error, exitLink = { label: "Start again", href: location.href }) {
  if (stopped) return;
  const { message, advice, where = "", details, label, href } = describe(error, exitLink);
  console.error(error.trace || error);
  stop(message, label, href, error.repair);
  element("message").setAttribute("role", "alert");
  element("advice").textContent = advice;
  Object.assign(element("where"), { textContent: where, hidden: !where });
  element("trace").textContent = details;
  element("details").hidden = !details;
}

/** The game has ended by itself. */
export function end() {
  if (stopped) return;
  stop("Thanks for playing.", "Play again", location.href);
  element("cover").classList.add("ended");
}

/**
 * @param {string} message
 * @param {string} label
 * @param {string} href
 * @param {() => Promise<void>} [repair]
 */
function stop(message, label, href, repair) {
  stopped = true;
  element("cover").hidden = false;
  element("progress").hidden = true;
  element("message").textContent = message;
  Object.assign(element("way-out"), { textContent: label, href, hidden: false });
  // A link to this very address would only scroll, if the address has a fragment.
  element("way-out").addEventListener("click", async (event) => {
    if (href !== location.href) return;
    event.preventDefault();
    await repair?.();
    location.reload();
  });
  for (const part of document.querySelectorAll("body > :not(#cover)"))
    part.toggleAttribute("inert", true);
  if (document.fullscreenElement) document.exitFullscreen();
}

/**
 * @param {Failure} error
 * @param {ExitLink} exitLink
 * @returns {ExitLink & { message: string, advice: string, details: string, where?: string }}
 */
function describe(error, exitLink) {
  if (error instanceof Problem) {
    const { message, advice, cause = "" } = error;
    return { message, advice, details: `${cause}`, label: "Try again", href: location.href };
  }
  return {
    message: "The game has stopped because of an error. What it had saved is safe.",
    advice: error.summary ?? `${error}`.trim().split("\n").pop() ?? "",
    where: error.where,
    details: error.trace ?? `${error}\n${error.stack || ""}`,
    ...exitLink,
  };
}
