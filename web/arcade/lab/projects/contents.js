// What a project may hold, and how its names, code and files are read.

import { strFromU8, strToU8 } from "fflate";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents } from "../types.d.ts" */

export const MOST_CHARACTERS = 100_000;
export const MOST_FILES = 64;
export const MOST_BYTES = 8_000_000;
export const LONGEST_NAME = 60;
export const ENDINGS = "png jpg jpeg gif bmp ogg wav mp3 ttf txt json csv".split(" ");

const FILE_NAME = /^[\w .-]{1,100}$/;

/** @param {string} name */
export const endingOf = (name) => name.slice(name.lastIndexOf(".") + 1).toLowerCase();
/** @param {string} name */
export const stemOf = (name) => name.replace(/\.[^.]*$/, "");

/** @param {string} name */
export function tidyName(name) {
  const characters = [...name.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return characters.slice(0, LONGEST_NAME).join("") || "My game";
}

/**
 * Throws unless a project may hold these files, each a name and a size in bytes.
 * @param {[string, number][]} files
 */
export function checkFiles(files) {
  if (files.length > MOST_FILES) {
    throw new Error(`That makes ${files.length} files, and a project holds ${MOST_FILES}.`);
  }
  for (const [name] of files) {
    if (!ENDINGS.includes(endingOf(name))) {
      throw new Error(`A project cannot hold ${name}. It takes ${ENDINGS.join(", ")} files.`);
    }
    if (!FILE_NAME.test(name)) {
      throw new Error(`Rename ${name}: use only A to Z, digits, spaces, dots, - and _.`);
    }
  }
  checkSize(files.reduce((sum, [, size]) => sum + size, 0));
}

/**
 * @param {number} bytes
 * @param {number} allowance
 */
export function checkSize(bytes, allowance = 0) {
  if (bytes <= MOST_BYTES + allowance) return;
  const megabytes = (Math.ceil(bytes / 1e5) / 10).toFixed(1);
  throw new Error(`That makes ${megabytes} MB, and a project holds ${MOST_BYTES / 1e6} MB.`);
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

/** @param {Bytes} bytes */
export const toBase64 = (bytes) => btoa(strFromU8(bytes, true));
/** @param {string} text */
export const fromBase64 = (text) => strToU8(atob(text), true);
