// A project as a file: a zip of main.py and the files beside it, or a lone .py.

import { strToU8, Unzip, UnzipInflate, unzipSync, ZipPassThrough, zipSync } from "fflate";
import {
  checkFiles,
  checkSize,
  endingOf,
  MOST_CHARACTERS,
  readSource,
  stemOf,
  tidyName,
} from "./contents.js";

/** @import { UnzipFileInfo } from "fflate" */
/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents } from "../types.d.ts" */

/** @typedef {{ path: string, size: number, crc: number }} Entry */

const MAIN = "main.py";
const CODE_BYTES = 4 * MOST_CHARACTERS; // in UTF-8, at the very most
const CHUNK_BYTES = 16_384;
const DIRECTORY_SIGNATURE = 0x02014b50; // "PK\1\2", which starts each file's directory record
const CRC_OFFSET = 16; // within that record
const UNDATED = new Date(2000, 0, 1); // so that the same project always makes the same link
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX\/|__pycache__\/|Thumbs\.db$|desktop\.ini$)|\/$/;

/** @param {Contents} contents */
export function toZip({ source, files }) {
  const entries = { [MAIN]: strToU8(source), ...Object.fromEntries(files) };
  return zipSync(entries, { level: 9, mtime: UNDATED });
}

/**
 * @param {string} name
 * @param {string} ending
 */
export function fileName(name, ending) {
  return `${name.replace(/[\\/:*?"<>|]/g, "-")}.${ending}`;
}

/**
 * Returns the file's name and its bytes.
 * @param {Contents} contents
 * @returns {[name: string, bytes: Bytes]}
 */
export function toFile(contents) {
  if (contents.files.size) return [fileName(contents.name, "zip"), toZip(contents)];
  return [fileName(contents.name, "py"), strToU8(contents.source)];
}

/** @param {File} file */
export const isProjectFile = ({ name }) => ["py", "zip"].includes(endingOf(name));

/**
 * @param {File} file
 * @returns {Promise<Contents>}
 */
export async function fromFile(file) {
  checkSize(file.size, CODE_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const name = tidyName(stemOf(file.name));
  if (endingOf(file.name) === "zip") return { name, ...fromZip(file.name, bytes) };
  return { name, source: readSource(file.name, bytes), files: new Map() };
}

/**
 * `what` names the zip in an error.
 * @param {string} what
 * @param {Bytes} bytes
 */
export function fromZip(what, bytes) {
  const damaged = new Error(`${what} is cut short or damaged.`);
  const entries = readDirectory(bytes, damaged);
  const scripts = entries.filter(({ path }) => endingOf(path) === "py");
  if (scripts.length !== 1) {
    throw new Error(`${what} has ${scripts.length} .py files, and a project has exactly one.`);
  }
  // Zipping a folder puts its name before every path.
  const [main] = scripts;
  const folder = main.path.slice(0, main.path.lastIndexOf("/") + 1);
  const others = entries.filter((entry) => entry !== main);
  /** @param {Entry} entry */
  const nameOf = ({ path }) => (path.startsWith(folder) ? path.slice(folder.length) : `../${path}`);
  const nested = others.find((entry) => nameOf(entry).includes("/"));
  if (nested) throw new Error(`${nested.path} must be in the same folder as ${main.path}.`);
  checkFiles(others.map((entry) => [nameOf(entry), entry.size]));
  checkSize(main.size);
  const [code, ...files] = inflate(bytes, [main, ...others], damaged);
  return {
    source: readSource(main.path, code),
    files: new Map(others.map((entry, index) => [nameOf(entry), files[index]])),
  };
}

/**
 * The files that the zip claims to hold. Nothing is unpacked.
 * @param {Bytes} bytes
 * @param {Error} damaged
 * @returns {Entry[]}
 */
function readDirectory(bytes, damaged) {
  /** @type {UnzipFileInfo[]} */
  const records = [];
  /** @param {UnzipFileInfo} record */
  const filter = (record) => {
    if (records.push(record) > bytes.length) throw damaged; // a zip can claim billions
    return false;
  };
  try {
    unzipSync(bytes, { filter });
    if (new Set(records.map(({ name }) => name)).size < records.length) throw damaged;
    const crcs = lastCrcs(bytes, records.length);
    return records
      .map(({ name: path, originalSize: size }, index) => ({ path, size, crc: crcs[index] }))
      .filter(({ path }) => !CLUTTER.test(path));
  } catch {
    throw damaged;
  }
}

/**
 * fflate neither checks CRCs nor reports them. These are read from the directory, at the zip's end.
 * @param {Bytes} bytes
 * @param {number} count
 */
function lastCrcs(bytes, count) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const crcs = [];
  for (let at = bytes.length - CRC_OFFSET; crcs.length < count; at--) {
    if (view.getUint32(at, true) !== DIRECTORY_SIGNATURE) continue;
    crcs.unshift(view.getInt32(at + CRC_OFFSET, true));
  }
  return crcs;
}

/** @param {Bytes} bytes */
function crcOf(bytes) {
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc;
}

/**
 * A little at a time, so that a zip that lies about its sizes is stopped at once.
 * @param {Bytes} bytes
 * @param {Entry[]} entries
 * @param {Error} damaged
 * @returns {Bytes[]}
 */
function inflate(bytes, entries, damaged) {
  const files = new Map();
  const awaited = new Map(entries.map((entry) => [entry.path, entry]));
  const unzip = new Unzip((file) => {
    if (CLUTTER.test(file.name)) return;
    // No CRC covers a name, but a zip holds each twice, and the two must agree.
    const entry = awaited.get(file.name);
    if (!entry) throw damaged;
    awaited.delete(file.name);
    const whole = new Uint8Array(entry.size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      whole.set(chunk, filled); // throws if there is more than was claimed
      filled += chunk.length;
      if (isLast && filled === entry.size && crcOf(whole) === entry.crc) files.set(entry, whole);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    }
  } catch {
    throw damaged;
  }
  if (files.size !== entries.length) throw damaged;
  return entries.map((entry) => files.get(entry));
}
