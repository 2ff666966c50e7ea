// A project's loopcade.toml, which is one of its files. ../../builder/settings.py writes it with one
// setting to a line. `main` is not among them: the project's record has that.

import { strFromU8, strToU8 } from "fflate";
import { MAIN } from "./contents.js";

/** @import { Contents } from "../types.d.ts" */

export const SETTINGS = "loopcade.toml";

/** @param {Contents["files"]} files */
const linesOf = (files) => strFromU8(files.get(SETTINGS) ?? new Uint8Array()).split("\n");

/**
 * For a setting whose TOML is JSON too. Undefined if it is not set.
 * @param {Contents["files"]} files
 * @param {"main" | "publish-secrets"} name
 */
export function settingOf(files, name) {
  const line = linesOf(files).find((each) => each.startsWith(`${name} = `));
  return line && JSON.parse(line.slice(`${name} = `.length));
}

/**
 * @param {Contents["files"]} files
 * @param {string[]} lines
 */
function withLines(files, lines) {
  const changed = new Map(files);
  if (lines.length) changed.set(SETTINGS, strToU8(`${lines.join("\n")}\n`));
  else changed.delete(SETTINGS);
  return changed;
}

/**
 * The files for a zip, whose settings must say where the game starts.
 * @param {Contents["files"]} files
 * @param {string} main
 */
export function withMain(files, main) {
  const first = main === MAIN ? [] : [`main = ${JSON.stringify(main)}`];
  return withLines(files, [...first, ...linesOf(files).filter(Boolean)]);
}

/**
 * The files for a link. A remix is another game, so it must not get this one's id or address.
 * @param {Contents["files"]} files
 */
export function withOnlyPads(files) {
  const pads = linesOf(files).filter((line) => line.startsWith("pads = "));
  return withLines(files, pads);
}
