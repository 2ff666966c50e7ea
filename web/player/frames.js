// Runs one turn of an async game inside each animation frame. python/__init__.py is the other half.
// scheduler.js takes this driver's place where Python can be suspended.

/** @import { Driver, PlayerLoader, PythonPlayer } from "./loader.d.ts" */

/** @typedef {Pick<PythonPlayer, "turn" | "step" | "close">} GameLoop */

/** @type {GameLoop | null} */
let game = null; // Python's functions. Null while one of them runs, and once the game has ended.
/** @type {PlayerLoader} */
let loader;

/**
 * @param {string} ending As Python gives it.
 * @param {PlayerLoader} to
 */
export function reportEnd(ending, to) {
  if (ending === "{}") to.end();
  else to.fail(JSON.parse(ending));
}

/**
 * `step(game)` gives "" while there is more, then how it ended. Returns whether there is more.
 * @param {(game: GameLoop) => string} step
 */
function run(step) {
  const running = game;
  if (!running) return false;
  game = null;
  try {
    const ending = step(running);
    if (ending) reportEnd(ending, loader);
    else game = running;
  } catch (error) {
    loader.fail(error);
  }
  return game !== null;
}

/** @param {number} now */
function onFrame(now) {
  if (frames.paused || frames.turn(now)) requestAnimationFrame(onFrame);
}

/** @type {Driver} */
const byTurns = {
  start({ turn, step, close }, itsLoader) {
    [game, loader] = [{ turn, step, close }, itsLoader];
    onFrame(performance.now()); // The first picture need not wait for a frame.
  },
  extraTurn: () => run(({ step }) => step()),
  close: () => run(({ close }) => close()),
  stop() {
    game = null;
  },
};

export const frames = {
  driver: byTurns,

  /** The current frame's time in milliseconds. It never goes back. */
  now: 0,

  /** The display's milliseconds between frames, once scheduler.js has measured that. */
  interval: 1000 / 60,

  /** While one of the page's own dialogs covers the game. */
  paused: false,

  /**
   * Run one turn at once, if the game's clock allows. Returns whether Python wants another.
   * @param {number} now
   */
  turn: (now) =>
    run(({ turn }) => {
      frames.now = Math.max(frames.now, now);
      return turn(frames.now);
    }),
};
