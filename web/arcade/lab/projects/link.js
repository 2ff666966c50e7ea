// A project as a link. It travels in the fragment, which a browser sends to no server.

import { deflateSync, strFromU8, strToU8 } from "fflate";
import { fromZip, toZip } from "./archive.js";
import { fromBase64, isModule, stemOf, tidyName, toBase64 } from "./contents.js";
import { withOnlyPads } from "./settings.js";

/** @import { Contents } from "../types.d.ts" */

export const LONGEST_LINK = 32_000; // characters

export const NEVER_FITS_BYTES = 1_000_000; // not worth compressing to find out
const ZIP_ENTRY_BYTES = 76; // its two headers, less the path in each
const VERSION = 2;

export const ON_FULL_PYTHON = "?lab=shared&python=full"; // route.js reads this

// Most games need no more than the arcade's own Python, which is half the download. A wrong guess
// costs only time: see ../shared.js.
const IN_THE_ARCADE = new Set(
  "collections copy dataclasses enum functools game itertools math pygame random time typing".split(
    " ",
  ),
);

/** @param {Contents} contents */
function needsFullPython({ main, source: first, files }) {
  const others = [...files].filter(([path]) => isModule(path));
  const source = [first, ...others.map(([, bytes]) => strFromU8(bytes))].join("\n");
  const own = [main, ...others.map(([path]) => path)].flatMap((path) => stemOf(path).split("/"));
  const imports = source.matchAll(/^[ \t]*(?:from +(\w+)[\w.]* +import|import +([^#;\n]+))/gm);
  const modules = [...imports].flatMap(([, from, list]) => from ?? list.split(","));
  const names = modules.map((name) => name.match(/\w+/)?.[0] ?? "");
  return (
    !/^def step\(/m.test(first) ||
    /font/i.test(source) ||
    names.some((name) => !IN_THE_ARCADE.has(name) && !own.includes(name))
  );
}

/**
 * `site` is the address that the host wants links to have, if it named one.
 * @param {Contents} contents
 * @param {string} site
 */
export function toLink(contents, site) {
  const bytes = toZip({ ...contents, files: withOnlyPads(contents.files) });
  const zip = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_");
  const fragment = new URLSearchParams({ name: contents.name, zip: zip.replace(/=+$/, "") });
  const query = needsFullPython(contents) ? ON_FULL_PYTHON : "?lab=shared";
  // Chat programs leave a last - or _ out of a link, so it ends with a field of its own.
  return `${site || location.origin + location.pathname}${query}#${fragment}&v=${VERSION}`;
}

/**
 * The files that keep a game out of a link, with their sizes: the largest first.
 * @param {Contents} contents
 */
export function tooLargeForLink({ main, source, files }) {
  const sorted = [...new Map([[main, strToU8(source)], ...files])];
  sorted.sort(([, a], [, b]) => a.length - b.length);
  let room = (LONGEST_LINK * 3) / 4; // in bytes, before base64
  const over = sorted.filter(([path, bytes]) => {
    const packed = room < 0 || bytes.length > NEVER_FITS_BYTES ? bytes : deflateSync(bytes);
    room -= packed.length + ZIP_ENTRY_BYTES + 2 * path.length;
    return room < 0;
  });
  const named = over.length ? over : sorted.slice(-1);
  return named.reverse().map(([path, { length }]) => ({ path, size: length }));
}

/**
 * @param {string} fragment
 * @returns {Contents}
 */
export function fromLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1).replaceAll("&amp;", "&"));
  if (Number.parseInt(fields.get("v") ?? "", 10) > VERSION)
    throw new Error("This link is from a newer Lab.");
  // Mail breaks long lines, and quotes them.
  const zip = (fields.get("zip") ?? "").replace(/[^\w-]/g, "");
  const whole = zip.length % 4 === 1 ? zip.slice(0, -1) : zip; // or atob would throw
  const bytes = fromBase64(whole.replaceAll("-", "+").replaceAll("_", "/"));
  return { name: tidyName(fields.get("name") ?? ""), ...fromZip("This link", bytes) };
}
