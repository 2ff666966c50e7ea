// A connection may stay open and deliver nothing, and a browser would wait on it for minutes.

import { Problem } from "./cover.js";

const PATIENCE_SECONDS = 15;

let arrivals = 0;

export function noteProgress() {
  arrivals++;
}

/**
 * Run `work(signal)`, and give up on it when no download at all has moved for too long.
 * @template Result
 * @param {(signal: AbortSignal) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function unlessStalled(work) {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    // This counts the timer's calls, not time: nothing can arrive while the page is busy or asleep.
    let [seen, quietSeconds] = [arrivals, 0];
    const timer = setInterval(() => {
      quietSeconds = arrivals === seen ? quietSeconds + 1 : 0;
      seen = arrivals;
      if (quietSeconds < PATIENCE_SECONDS) return;
      clearInterval(timer);
      reject(new Problem("The download has stalled.", "Check the connection and try again."));
      controller.abort();
    }, 1000);
    work(controller.signal)
      .then(resolve, reject)
      .then(() => clearInterval(timer));
  });
}
