// On a phone the picture stays at the top, and the editor gets what the keyboard and
// the status line leave below it.

import { byId, labRoot } from "./dom.js";

/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export function watchPhone(editor) {
  const lab = labRoot();
  const viewport = /** @type {VisualViewport} */ (visualViewport);
  const isStacked = () => getComputedStyle(lab).display === "flex";
  const isPhone = () => getComputedStyle(byId("game")).position === "sticky";

  function measure() {
    // A keyboard shrinks the visual viewport and leaves the window as it was. So does a pinch.
    const { height, offsetTop, scale } = viewport;
    const isZoomed = scale > 1.01;
    lab.style.setProperty("--height", `${isZoomed ? innerHeight : height}px`);
    lab.style.top = `${isZoomed ? 0 : offsetTop}px`;
    lab.style.setProperty("--game-height", `${byId("game").offsetHeight}px`);
    lab.style.setProperty("--status-height", `${byId("status").offsetHeight}px`);
  }

  function showEditor() {
    measure();
    if (!editor.hasFocus || !isPhone()) return;
    const top = lab.getBoundingClientRect().top + (isStacked() ? byId("game").offsetHeight : 0);
    lab.scrollTop += byId("editor").getBoundingClientRect().top - top;
    editor.dispatch({ scrollIntoView: true });
  }

  // A mistake or a notice that comes while typing would move the line, or cover it.
  const observer = new ResizeObserver(() => requestAnimationFrame(showEditor));
  for (const name of ["game", "guide", "notices", "status"]) observer.observe(byId(name));
  viewport.addEventListener("resize", showEditor);
  viewport.addEventListener("scroll", measure);
  for (const name of ["click", "input"])
    editor.contentDOM.addEventListener(name, () => requestAnimationFrame(showEditor));
  measure();
}
