// Pause, step and scrub.

import { byId, write } from "./dom.js";
import { command, focusGame, on } from "./game.js";
import { text } from "./replies.js";

/** @import { CodePanel } from "./code-panel.js" */
/** @import { Command } from "./messages.d.ts" */

/** @param {CodePanel} codePanel */
export function watchTimeline(codePanel) {
  let paused = false;
  let dragging = false;
  /** @param {Command} request */
  const send = (request) => codePanel.running && command(request);
  /** @type {Record<string, () => unknown>} */
  const actions = {
    KeyP: () => send({ type: paused ? "resume" : "pause" }),
    Comma: () => send({ type: "step", by: -1 }),
    Period: () => send({ type: "step", by: 1 }),
  };
  /** @param {string} code */
  const shortcut = (code) => {
    // A key that the game itself uses is the game's.
    const named = new RegExp(`["']${code}["']`);
    const isFree =
      !codePanel.isScript && !codePanel.file.modules.some(({ draft }) => named.test(draft.text));
    if (isFree) actions[code]();
  };

  byId("pause").onclick = actions.KeyP;
  byId("back").onclick = actions.Comma;
  byId("forward").onclick = actions.Period;
  byId("restart").onclick = () => codePanel.restart();
  byId("scrub").oninput = () => send({ type: "seek", tick: byId("scrub").valueAsNumber });
  byId("scrub").onpointerdown = () => {
    dragging = true;
    send({ type: "pause" });
  };
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => {
      if (dragging) setTimeout(focusGame);
      dragging = false;
    });
  }
  // A click on these leaves the keys with the game, so that a held key counts in a step.
  for (const name of ["back", "pause", "forward", "restart"]) {
    byId(name).onmousedown = (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      focusGame();
    };
  }
  // With the shortcuts, one hand can hold an arrow key while the other steps.
  on("shortcut", (code) => Object.hasOwn(actions, text(code)) && shortcut(text(code)));
  byId("timeline").onkeydown = ({ code, ctrlKey, metaKey, altKey }) => {
    if (code in actions && !(ctrlKey || metaKey || altKey)) shortcut(code);
  };

  on("look", (look) => {
    const { tick, first, last, ago, isScript } = look;
    paused = look.paused;
    const label = ago ? `tick ${tick}, −${ago.toFixed(2)} s` : `tick ${tick}`;
    Object.assign(byId("scrub"), { min: first, max: last }, dragging ? {} : { value: tick });
    byId("scrub").setAttribute("aria-valuetext", paused ? label : "now");
    for (const name of ["back", "forward", "scrub", "tick", "shortcuts"])
      byId(name).hidden = isScript;
    byId("game").classList.toggle("paused", paused);
    write(byId("tick"), label);
    write(byId("pause"), paused ? "Play" : "Pause");
  });
}
