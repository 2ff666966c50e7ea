// Rulers along the picture's left and bottom edges, with y counting up.

import { byId, make, redraw, write } from "./dom.js";
import { on } from "./game.js";
import { numbers } from "./replies.js";

const SPACINGS = [10, 20, 50, 100, 200, 500, 1000]; // canvas px
const MOST_MARKS = 100;
const LEAST_APART = { x: 44, y: 22 }; // CSS px between two labels

/**
 * @param {"x" | "y"} axis
 * @param {number} length In canvas px.
 * @param {number} shown In CSS px.
 */
function marks(axis, length, shown) {
  const spacing = SPACINGS.find((px) => (px * shown) / length >= LEAST_APART[axis]) ?? length;
  const count = Math.min(Math.floor(length / spacing) + 1, MOST_MARKS);
  return Array.from({ length: count }, (_, index) => {
    const mark = make("span", { className: axis }, `${index * spacing}`);
    mark.style[axis === "x" ? "left" : "bottom"] = `${(100 * index * spacing) / length}%`;
    return mark;
  });
}

export function watchRuler() {
  let isScript = false;
  on("look", (look) => {
    const [[width, height], [left, top, across, down]] = [look.size, look.box];
    isScript = look.isScript; // an ordinary pygame program counts y down
    byId("view").style.setProperty("--shape", `${width / height}`);
    byId("view").classList.toggle("with-pads", look.hasPads);
    byId("ruler").style.cssText = `left:${left}px;top:${top}px;width:${across}px;height:${down}px`;
    redraw(byId("ruler"), [width, height, across, isScript], () =>
      isScript ? [] : [...marks("x", width, across), ...marks("y", height, down)],
    );
  });
  on("pointer", (place) => {
    const [x, up, down] = numbers(place, 3);
    write(byId("pointer"), place ? `x ${x}, y ${isScript ? down : up}` : "");
  });
  on("focus", (has) => byId("game").classList.toggle("focused", has === true));
}
