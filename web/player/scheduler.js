// Runs a game in a fiber, and says when each fiber goes on after a wait. python/pacing.py chooses
// the waits. Nothing runs in a hidden tab, or behind one of the page's own dialogs.

import { frames, reportEnd } from "./frames.js";

/** @import { Scheduler } from "../runtime/runtime.d.ts" */
/** @import { Driver, PlayerLoader, PythonPlayer } from "./loader.d.ts" */

/** @typedef {{ resume(now: number): void, isDue: boolean, timer?: number }} Wait */

const SLOWEST_DISPLAY_MS = 34;
const MEASURED_FRAMES = 10;
// After QUIT, a game may need a few turns to leave its loops. One that ignores it gets no more.
const LAST_TURNS = 30;
const LAST_MS = 500;

/** @type {Map<number, Wait>} */
const waits = new Map();
const intervals = [1000 / 60];
/** @type {((value?: unknown) => void)[]} Each is told of the next wait, or of the end. */
const watchers = [];
/** @type {{ turnsLeft: number, until: number } | undefined} */
let closing;
let mainFiber = 0;
let isOver = false;
let isBlocked = false; // Python is in the middle of a system call, and can be told nothing.
/** @type {PythonPlayer} */
let player;
/** @type {PlayerLoader} */
let loader;

// A message gives a new task at once, where a chain of timers would take 4 ms for each.
const { port1, port2 } = new MessageChannel();
/** @type {(() => void)[]} */
const tasks = [];
port1.onmessage = () => tasks.shift()?.();
/** @param {() => void} task */
const soon = (task) => port2.postMessage(tasks.push(task));

/** @type {Scheduler} */
export const scheduler = {
  wait: (fiber, ms) =>
    new Promise((resume) => {
      mainFiber ||= fiber;
      if (closing) return takeLastTurn(closing, ms !== 0 && fiber === mainFiber, resume);
      /** @type {Wait} */
      const wait = { resume, isDue: ms < 0 };
      waits.set(fiber, wait);
      if (ms >= 0) endAfter(fiber, wait, ms);
      if (ms !== 0) notify();
    }),
  wake(fiber) {
    const wait = waits.get(fiber);
    if (wait) endAfter(fiber, wait, 0);
  },
  async block(done) {
    isBlocked = true;
    await done;
    if (isOver) await new Promise(() => {});
    isBlocked = false;
  },
  crashed(error) {
    driver.stop();
    loader.fail(error);
  },
};

/**
 * @param {number} fiber
 * @param {Wait} wait
 * @param {number} ms
 */
function endAfter(fiber, wait, ms) {
  const end = () => {
    wait.isDue = true;
    const mayRun = waits.get(fiber) === wait && !frames.paused && !document.hidden;
    if (mayRun) resume(fiber, performance.now());
  };
  soon(() => {
    if (ms < 1) end();
    else wait.timer = setTimeout(end, ms);
  });
}

/**
 * @param {number} fiber
 * @param {number} now
 */
function resume(fiber, now) {
  const wait = waits.get(fiber);
  waits.delete(fiber);
  clearTimeout(wait?.timer);
  if (!isOver) wait?.resume(now);
}

/** @param {number} now */
function resumeDue(now) {
  for (const [fiber, { isDue }] of waits) if (isDue) resume(fiber, now);
}

/**
 * The browser will run no more tasks, but it does finish a chain of promises.
 * @param {NonNullable<typeof closing>} limits
 * @param {boolean} counts
 * @param {Wait["resume"]} goOn
 */
function takeLastTurn(limits, counts, goOn) {
  limits.turnsLeft -= Number(counts);
  queueMicrotask(() => {
    if (isOver) return;
    if (limits.turnsLeft < 0 || performance.now() > limits.until) return ended(player.abandon());
    if (counts) player.hurry(true, limits.turnsLeft === 0);
    goOn(performance.now());
  });
}

function notify() {
  for (const watcher of watchers.splice(0)) watcher();
}

const nextWait = () => new Promise((watcher) => (isOver ? watcher(0) : watchers.push(watcher)));

/** @param {string} ending */
function ended(ending) {
  driver.stop();
  reportEnd(ending, loader);
}

/** @type {Driver} */
export const driver = {
  start(itsPlayer, itsLoader) {
    [player, loader] = [itsPlayer, itsLoader];
    let last = Number.NEGATIVE_INFINITY;
    requestAnimationFrame(function onFrame(now) {
      if (isOver) return;
      requestAnimationFrame(onFrame);
      if (now > last && intervals.push(now - last) > MEASURED_FRAMES) intervals.shift();
      last = now;
      frames.interval = Math.min(SLOWEST_DISPLAY_MS, ...intervals); // A slow game's are longer.
      if (!frames.paused) resumeDue(now);
    });
    player.run_in_fiber(ended);
    return nextWait();
  },
  extraTurn() {
    if (isOver || isBlocked || !waits.get(mainFiber)?.isDue) return;
    player.hurry(false, false);
    resumeDue(performance.now());
    return nextWait();
  },
  close() {
    if (isOver || isBlocked) return;
    closing = { turnsLeft: LAST_TURNS, until: performance.now() + LAST_MS };
    player.post_quit();
    player.hurry(true, false);
    for (const fiber of waits.keys()) resume(fiber, performance.now());
    return nextWait();
  },
  stop() {
    isOver = true;
    notify();
  },
};
