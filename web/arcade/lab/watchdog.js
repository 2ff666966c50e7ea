// Python stops endless loops in Python code, but nothing can stop `sum(itertools.count())`.
// Where the browser runs the sandbox on the page's own thread, that freezes the page too. So a mark
// is stored while a draft may run, and taken away only when the page closes normally. A mark
// found later means that the draft froze the page.

import { storageKey } from "../host/storage.js";
import { isAnyStarting } from "./sandbox.js";
import { read, store } from "./stored.js";

const FROZEN_MS = 4000;
const REPLY_MS = 400;

const thisTab = String(Math.random());
const tabs = new BroadcastChannel(storageKey("lab"));
/** @type {string | null} */
let mark = null; // its name, while a draft is running here
let lastHeartbeat = 0;
let froze = false;
let wasIdle = false;

// A mark may also belong to another tab that is still running.
tabs.addEventListener("message", ({ data }) => {
  if (data.ping === thisTab && !froze) tabs.postMessage({ pong: thisTab });
});

/**
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export async function frozeBefore(name) {
  const owner = read(`running:${name}`);
  if (owner === null) return false;
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(REPLY_MS);
    signal.addEventListener("abort", () => resolve(true));
    tabs.addEventListener("message", ({ data }) => data.pong === owner && resolve(false), {
      signal,
    });
    tabs.postMessage({ ping: owner });
  });
}

/**
 * Store the mark. Do so in an earlier task than runs the draft: Firefox stores between tasks.
 * @param {string} name
 */
export function arm(name) {
  mark = `running:${name}`;
  froze = false;
  lastHeartbeat = performance.now();
  store(mark, thisTab);
}

export function disarm() {
  clearMark();
  mark = null;
}

/** The draft has frozen or crashed its sandbox, so its mark stays. */
export function markFrozen() {
  froze = true;
}

// Python has just answered. A browser may break off a frozen script, so the gap is remembered.
export function heartbeat() {
  froze ||= !isAnyStarting() && performance.now() - lastHeartbeat > FROZEN_MS;
  lastHeartbeat = performance.now();
}

// While no Python runs, nothing can freeze. A phone may close a hidden tab without a word.
function clearMark() {
  if (!wasIdle) heartbeat();
  if (mark && !froze && read(mark) === thisTab) store(mark, null);
}

/** @param {() => boolean} isTicking */
export function watchIdle(isTicking) {
  /** @param {boolean} leaving */
  function update(leaving) {
    const idle = leaving || !isTicking();
    if (idle) {
      clearMark();
    } else if (wasIdle) {
      lastHeartbeat = performance.now();
      if (mark) store(mark, thisTab);
    }
    wasIdle = idle;
  }
  document.addEventListener("visibilitychange", () => update(wasIdle && document.hidden));
  addEventListener("pagehide", () => update(true));
  addEventListener("pageshow", () => update(false));
  update(false);
}
