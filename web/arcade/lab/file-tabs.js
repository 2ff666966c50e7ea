// A tab for each module, above the editor.

import { button, byId } from "./dom.js";

/** @import { CodePanel } from "./code-panel.js" */
/** @import { Module } from "./types.d.ts" */

/** @param {Module} module */
export const nameOf = ({ path }) => path.slice(path.lastIndexOf("/") + 1);

/** @param {CodePanel} codePanel */
export function buildTabs(codePanel) {
  const { modules } = codePanel.file;
  const names = modules.map(nameOf);
  const tabs = modules.map((module, index) => {
    const isUnique = names.indexOf(names[index]) === names.lastIndexOf(names[index]);
    const tab = button(isUnique ? names[index] : module.path, () => codePanel.showModule(module));
    return Object.assign(tab, { className: "tab", title: module.path });
  });
  byId("modules").replaceChildren(...tabs);
}

/** @param {number} shown The tab's index, or -1 for none. */
export function pressTab(shown) {
  const strip = byId("modules");
  for (const [index, tab] of [...strip.querySelectorAll("button")].entries()) {
    tab.setAttribute("aria-pressed", `${index === shown}`);
    // scrollIntoView would move the whole page on a phone.
    const [least, most] = [tab.offsetLeft + tab.offsetWidth - strip.clientWidth, tab.offsetLeft];
    if (index === shown) strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, least), most);
  }
}

/** @param {number} wrong The index of the tab whose module has a mistake, or -1. */
export function markTab(wrong) {
  for (const [index, tab] of [...byId("modules").children].entries()) {
    tab.classList.toggle("wrong", index === wrong);
  }
}
