// Small helpers for building the Lab. Text always goes in as text, never as HTML.

/** @import { ElementOf } from "./types.d.ts" */

/**
 * The Lab's element with the id `lab-NAME`.
 * @template {string} Name
 * @param {Name} name
 */
export function byId(name) {
  return /** @type {ElementOf<Name>} */ (document.getElementById(`lab-${name}`));
}

export const labRoot = () => /** @type {HTMLElement} */ (document.getElementById("lab"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {Node | string} label
 * @param {() => unknown} onclick
 * @param {string} className
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/**
 * A link that the Lab follows itself, unless the browser is asked for a new tab or window.
 * @param {string} href
 * @param {() => unknown} follow
 * @param {...(Node | string)} children
 */
export function link(href, follow, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
  return make("a", { href, onclick }, ...children);
}

/**
 * Code, which a browser's translator must leave alone.
 * @param {string} text
 * @param {"code" | "pre" | "span"} tag
 */
export function code(text, tag = "code") {
  const element = make(tag, {}, text);
  element.setAttribute("translate", "no");
  return element;
}

/**
 * Text in which `backticks` mark code.
 * @param {string} text
 */
export function prose(text) {
  return text.split("`").map((piece, index) => (index % 2 ? code(piece) : piece));
}

/** @param {number} time */
export function when(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Panels are refreshed many times a second. Leaving alone what has not changed keeps a selection,
 * and keeps screen readers quiet.
 * @param {Element} element
 * @param {unknown} data Whatever `build` depends on.
 * @param {() => (Node | string)[]} build
 */
export function redraw(element, data, build) {
  const text = JSON.stringify(data);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  element.replaceChildren(...build());
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  redraw(element, text, () => [text]);
}

/**
 * Put the Lab's page, with its styles, in place of whatever page is there.
 * @param {string} html
 * @param {...string} styles
 */
export function showPage(html, ...styles) {
  document.getElementById("stage")?.remove(); // the arcade's
  document.getElementById("lab")?.remove();
  const page = make("div", { id: "lab", innerHTML: html });
  page.prepend(make("style", {}, ...styles));
  document.body.append(page);
  return page;
}
