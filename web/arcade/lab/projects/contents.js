// What a project may hold, and how its names, code and files are read.

import { strFromU8, strToU8 } from "fflate";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents } from "../types.d.ts" */

export const MOST_CHARACTERS = 100_000;
export const MOST_FILES = 5000;
export const MOST_BYTES = 50_000_000;
export const LONGEST_NAME = 60;
export const MAIN = "main.py";

// Each part of a path is a name that is not hidden, and that Windows could give a file.
const NAME = /^[^.\\:*?"<>|\p{Cc}][^\\:*?"<>|\p{Cc}]{0,199}$/u;

/** @param {string} name */
export const endingOf = (name) => name.slice(name.lastIndexOf(".") + 1).toLowerCase();
/** @param {string} name */
export const stemOf = (name) => name.replace(/\.[^./]*$/, "");
/** @param {string} path */
export const isModule = (path) => /\.pyw?$/.test(path);

/** @param {string} name */
export function tidyName(name) {
  const characters = [...name.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return characters.slice(0, LONGEST_NAME).join("") || "My game";
}

/**
 * Throws unless a project may hold these files, each a path and a size in bytes.
 * @param {[string, number][]} files
 */
export function checkFiles(files) {
  if (files.length > MOST_FILES) {
    throw new Error(`That makes ${files.length} files, and a project holds ${MOST_FILES}.`);
  }
  const paths = new Set(files.map(([path]) => path));
  for (const path of paths) {
    const parts = path.split("/");
    if (parts.some((part) => /^\.{0,2}$|[\\\0]/.test(part))) {
      throw new Error(`${path} is not a path within the game's folder.`);
    }
    const folder = parts.map((_, n) => parts.slice(0, n).join("/")).find((each) => paths.has(each));
    if (folder) throw new Error(`${folder} is a file, so it cannot hold ${path}.`);
  }
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  if (bytes <= MOST_BYTES) return;
  const megabytes = (Math.ceil(bytes / 1e5) / 10).toFixed(1);
  throw new Error(`That makes ${megabytes} MB, and a project holds ${MOST_BYTES / 1e6} MB.`);
}

/**
 * The path that was typed for a module. Throws if it cannot be one, beside the project's `others`.
 * @param {string} typed
 * @param {string[]} others
 */
export function modulePath(typed, others) {
  const tidy = typed.trim().normalize().replaceAll("\\", "/");
  if (!tidy) throw new Error("Type a name, such as player.py or levels/cave.py.");
  const path = isModule(tidy) ? tidy : `${tidy.replace(/\.py$/i, "")}.py`;
  if (!path.split("/").every((part) => NAME.test(part))) {
    throw new Error(`A name cannot be empty, start with a dot, or have any of : * ? " < > |`);
  }
  // Windows and macOS would unzip both to one file.
  const twin = others.find((other) => other.toLowerCase() === path.toLowerCase());
  if (twin) throw new Error(`There is a ${twin} already.`);
  checkFiles([...others, path].map((each) => [each, 0]));
  return path;
}

export const TOO_LONG = `A project's code can have ${MOST_CHARACTERS.toLocaleString("en")} characters at most.`;

/**
 * The text of a .py file, as the editor holds it.
 * @param {string} name
 * @param {Bytes} bytes
 */
export function readSource(name, bytes) {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = "\0";
  }
  if (text.includes("\0")) throw new Error(`${name} is not UTF-8 text. Save it as UTF-8.`);
  const source = text.replace(/\r\n?/g, "\n");
  if (source.length > MOST_CHARACTERS) throw new Error(`${name} is too long. ${TOO_LONG}`);
  return source;
}

/**
 * Null for a file that the editor cannot hold, which a project keeps as it is.
 * @param {string} path
 * @param {Bytes} bytes
 */
export function moduleText(path, bytes) {
  try {
    return isModule(path) ? readSource(path, bytes) : null;
  } catch {
    return null;
  }
}

/** @param {Bytes} bytes */
export const toBase64 = (bytes) => btoa(strFromU8(bytes, true));
/** @param {string} text */
export const fromBase64 = (text) => strToU8(atob(text), true);
