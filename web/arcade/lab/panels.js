// The state, the keys-held dictionary, the metrics and the console.

import { byId, labRoot, make, redraw, write } from "./dom.js";

/** @import { Look } from "./types.d.ts" */

const METRICS_MS = 250; // any faster and they cannot be read
const MOST_KEYS = 8;

let metricsDue = 0;

/**
 * @param {string} name
 * @param {(Node | string)[]} value
 * @param {string} className
 */
function row(name, value, className = "") {
  return make("div", { className }, make("dt", {}, name), make("dd", {}, ...value));
}

/**
 * @param {Look["rows"][number]} field
 * @param {boolean} paused
 */
function stateRow({ name, value, was }, paused) {
  if (was === null) return row(name, [value]);
  return row(name, [paused ? make("s", {}, was) : "", make("mark", {}, value)], "changed");
}

/** @param {Look} look */
function showState({ rows, paused }) {
  redraw(byId("state"), [rows, paused], () => rows.map((each) => stateRow(each, paused)));
}

/** @param {Look} look */
function showKeys({ keys }) {
  // The dictionary remembers every key ever pressed. Those that are down must not be crowded out.
  const latest = keys.filter(({ down }, index, all) => down || index >= all.length - MOST_KEYS);
  redraw(byId("keys"), latest, () =>
    latest.map(({ code, down }) =>
      row(`"${code}"`, [down ? "True" : "False"], down ? "changed" : ""),
    ),
  );
}

/** @param {Look} look */
function showMetrics({ fps, times: all, isScript }) {
  const times = isScript ? { frame: all.frame } : all; // Only the Lab's own loop times its parts.
  if (performance.now() < metricsDue) return;
  metricsDue = performance.now() + METRICS_MS;
  byId("metrics").replaceChildren(
    row("fps", [fps.toFixed(0)]),
    ...Object.entries(times).map(([name, ms]) => row(name, [`${ms.toFixed(1)} ms`])),
  );
}

/** @param {Look} look */
function showConsole({ console: text }) {
  const box = byId("console");
  if (box.textContent === text) return;
  const following = box.scrollHeight - box.scrollTop - box.clientHeight < 24;
  box.textContent = text;
  if (following) box.scrollTop = box.scrollHeight;
}

/** @param {Look} look */
export function showPanels(look) {
  labRoot().classList.toggle("script", look.isScript);
  write(byId("panels-tab"), look.isScript ? "Console" : "State");
  for (const show of [showState, showKeys, showMetrics, showConsole]) show(look);
}
