// What only the frame knows of a look.

import { canvas, stage } from "../../../player/stage.js";

export function layout() {
  const shown = stage.querySelector("#console:not([hidden], .over-game)") ?? canvas;
  const { left, top, width, height } = shown.getBoundingClientRect();
  return { box: [left, top, width, height], hasPads: stage.classList.contains("with-pads") };
}
