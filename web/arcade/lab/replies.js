// What the sandbox says may be the work of someone else's code. These keep only what is expected,
// with the right type and within a size that cannot slow the page.

/** @import { Pad } from "../../player/manifest.d.ts" */
/** @import { Bytes } from "../../runtime/runtime.d.ts" */

const MOST_ITEMS = 200;
const LONGEST_TEXT = 2000;
const LONGEST_CONSOLE = 100_000;
const LONGEST_NOTICES = 1_000_000;

/**
 * @param {unknown} value
 * @param {number} most
 */
export const text = (value, most = LONGEST_TEXT) =>
  typeof value === "string" ? value.slice(0, most) : "";
/** @param {unknown} value */
const number = (value) => (typeof value === "number" && Number.isFinite(value) ? value : 0);
/** @type {(value: unknown) => Record<string, unknown>} */
const fields = (value) => Object(value);
/** @type {(value: unknown) => unknown[]} */
const list = (value) => (Array.isArray(value) ? value.slice(0, MOST_ITEMS) : []);
/**
 * @param {unknown} value
 * @param {number} count
 */
export const numbers = (value, count) =>
  Array.from({ length: count }, (_, index) => number(list(value)[index]));

/** @param {unknown} value */
function problem(value) {
  const { file, line, cause } = fields(value);
  const isLine = typeof line === "number" && Number.isInteger(line) && line > 0;
  return { file: text(file), line: isLine ? line : null, cause: text(cause) };
}

/** @param {unknown} value */
function row(value) {
  const { name, value: now, was } = fields(value);
  return { name: text(name), value: text(now), was: typeof was === "string" ? text(was) : null };
}

/**
 * @param {unknown} value
 * @returns {Pad}
 */
function pad(value) {
  const { key, label, side } = fields(value);
  const isSide = side === "left" || side === "top";
  return { key: text(key), label: text(label), side: isSide ? side : "right" };
}

/** @param {unknown} value */
const bytes = (value) =>
  /** @type {Bytes} */ (value instanceof Uint8Array ? value : new Uint8Array());

/** @param {Record<string, unknown>} reply */
export function readPlan(reply) {
  const { file, module, workingFolder, pygameZero } = fields(reply.entry);
  return {
    entry: {
      file: text(file),
      module: text(module),
      workingFolder: text(workingFolder),
      pygameZero: pygameZero === true,
    },
    pads: list(reply.pads).map(pad),
    added: bytes(reply.added), // a pack: the player's Python, packages, fonts and changed files
    mayBlock: reply.mayBlock === true,
    usesNumpy: reply.usesNumpy === true,
    // To play it:
    variant: text(reply.variant),
    usesLibrary: reply.usesLibrary === true,
    // To publish it. Any second interpreter is for browsers without JSPI.
    interpreters: list(reply.interpreters)
      .map(fields)
      .map((each) => ({
        variant: text(each.variant),
        core: bytes(each.core),
        deferred: bytes(each.deferred),
      })),
    notices: text(reply.notices, LONGEST_NOTICES),
  };
}

/** @param {Record<string, unknown>} reply */
export function readLook(reply) {
  const { fps, frame_ms, update_ms, render_ms } = fields(reply.metrics);
  const keys = Object.entries(fields(reply.keys)).slice(0, MOST_ITEMS);
  return {
    isScript: reply.kind === "script",
    starts: number(reply.starts),
    lacks: text(reply.lacks),
    running: reply.running === true,
    paused: reply.paused === true,
    tick: number(reply.tick),
    first: number(reply.first),
    last: number(reply.last),
    ago: number(reply.ago),
    size: numbers(reply.size, 2).map((px) => Math.max(px, 1)),
    box: numbers(reply.box, 4), // the canvas within the frame: left, top, width, height
    hasPads: reply.hasPads === true,
    rows: list(reply.rows).map(row),
    keys: keys.map(([code, down]) => ({ code: text(code), down: down === true })),
    fps: number(fps),
    times: { frame: number(frame_ms), update: number(update_ms), render: number(render_ms) },
    console: text(reply.console, LONGEST_CONSOLE),
    mistake: reply.mistake ? problem(reply.mistake) : null,
    warnings: list(reply.warnings).map(problem),
  };
}

/**
 * What one frame printed: the last of it, if that was a flood.
 * @param {unknown} value
 */
export function readLines(value) {
  return list(Array.isArray(value) && value.slice(-MOST_ITEMS)).map((line) => text(line));
}

/** @param {Record<string, unknown>} reply */
export function readVerdict(reply) {
  return { right: reply.right === true, text: text(reply.text ?? reply.error) };
}
