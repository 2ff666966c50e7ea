// Runs one turn of Python's loop inside each animation frame. python/__init__.py is the other half.

/** @import { PlayerLoader } from "./loader.d.ts" */

/** @typedef {{ turn(now: number): string, step(): string, close(): string }} GameLoop */

/** @type {GameLoop | null} */
let game = null; // Python's functions. Null while one of them runs, and once the game has ended.
/** @type {PlayerLoader} */
let loader;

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
    if (!ending) game = running;
    else if (ending === "{}") loader.end();
    else loader.fail(JSON.parse(ending));
  } catch (error) {
    loader.fail(error);
  }
  return game !== null;
}

export const frames = {
  /** The current frame's time in milliseconds. It never goes back. */
  now: 0,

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

  /** Run one turn, whatever its clock says. */
  extraTurn: () => run(({ step }) => step()),

  /** End the game as closing its window would. */
  close: () => run(({ close }) => close()),

  /** End the game without running any more of it. */
  stop() {
    game = null;
  },
};

/** @param {number} now */
function onFrame(now) {
  if (frames.paused || frames.turn(now)) requestAnimationFrame(onFrame);
}

/**
 * @param {GameLoop} loop
 * @param {PlayerLoader} itsLoader
 */
export function startFrames({ turn, step, close }, itsLoader) {
  [game, loader] = [{ turn, step, close }, itsLoader];
  onFrame(performance.now()); // The first picture need not wait for a frame.
}
