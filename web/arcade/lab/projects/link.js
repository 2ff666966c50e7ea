// A project as a link. It travels in the fragment, which a browser sends to no server.

import { fromZip, toZip } from "./archive.js";
import { fromBase64, tidyName, toBase64 } from "./contents.js";

/** @import { Contents } from "../types.d.ts" */

export const LONGEST_LINK = 32_000; // characters

export const ON_FULL_PYTHON = "?lab=shared&python=full"; // route.js reads this

// Most games need no more than the arcade's own Python, which is half the download. A wrong guess
// costs only time: see ../shared.js.
const IN_THE_ARCADE = new Set(
  "collections copy dataclasses enum functools game itertools math pygame random time typing".split(
    " ",
  ),
);

/** @param {string} source */
function needsFullPython(source) {
  const imports = source.matchAll(/^[ \t]*(?:from +(\w+)[\w.]* +import|import +([^#;\n]+))/gm);
  const modules = [...imports].flatMap(([, from, list]) => from ?? list.split(","));
  const names = modules.map((name) => name.match(/\w+/)?.[0] ?? "");
  return /font/i.test(source) || names.some((name) => !IN_THE_ARCADE.has(name));
}

/**
 * `site` is the address that the host wants links to have, if it named one.
 * @param {Contents} contents
 * @param {string} site
 */
export function toLink(contents, site) {
  const zip = toBase64(toZip(contents)).replaceAll("+", "-").replaceAll("/", "_");
  const fragment = new URLSearchParams({ name: contents.name, zip: zip.replace(/=+$/, "") });
  const query = needsFullPython(contents.source) ? ON_FULL_PYTHON : "?lab=shared";
  // Chat programs leave a last - or _ out of a link, so it ends with a field of its own.
  return `${site || location.origin + location.pathname}${query}#${fragment}&v=1`;
}

/**
 * @param {string} fragment
 * @returns {Contents}
 */
export function fromLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1).replaceAll("&amp;", "&"));
  if (Number.parseInt(fields.get("v") ?? "", 10) > 1)
    throw new Error("This link is from a newer Lab.");
  // Mail breaks long lines, and quotes them.
  const zip = (fields.get("zip") ?? "").replace(/[^\w-]/g, "");
  const whole = zip.length % 4 === 1 ? zip.slice(0, -1) : zip; // or atob would throw
  const bytes = fromBase64(whole.replaceAll("-", "+").replaceAll("_", "/"));
  return { name: tidyName(fields.get("name") ?? ""), ...fromZip("This link", bytes) };
}
