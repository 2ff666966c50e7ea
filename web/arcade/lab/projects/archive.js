// A project as a file: a zip of its folder, which `loopcade` can build, or a lone .py.

import { strToU8, Unzip, UnzipInflate, unzipSync, ZipPassThrough, zipSync } from "fflate";
import { checkFiles, MAIN, readSource } from "./contents.js";
import { settingOf, withMain, withOnlyPads } from "./settings.js";

/** @import { UnzipFileInfo } from "fflate" */
/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents } from "../types.d.ts" */

/** @typedef {{ path: string, size: number, crc: number }} Entry */

const PACKED_ALREADY = /\.(png|jpe?g|gif|webp|ogg|mp3)$/i;
const LARGE_BYTES = 200_000; // such a file is zipped quickly, or 50 MB would freeze the page
const CHUNK_BYTES = 16_384;
const DIRECTORY_SIGNATURE = 0x02014b50; // "PK\1\2", which starts each file's directory record
const CRC_OFFSET = 16; // within that record
const UNDATED = new Date(2000, 0, 1); // so that the same project always makes the same link

/** @param {Contents} contents */
export function toZip({ main, source, files }) {
  const all = new Map([[main, strToU8(source)], ...withMain(files, main)]);
  const entries = [...all].map(([path, bytes]) => {
    const isLarge = bytes.length > LARGE_BYTES;
    return [path, [bytes, { level: isLarge ? Number(!PACKED_ALREADY.test(path)) : 9 }]];
  });
  return zipSync(Object.fromEntries(entries), { mtime: UNDATED });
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

/**
 * The reverse of `toZip`, for a link. `what` names the zip in an error.
 * @param {string} what
 * @param {Bytes} bytes
 * @returns {Omit<Contents, "name">}
 */
export function fromZip(what, bytes) {
  const damaged = new Error(`${what} is cut short or damaged.`);
  const entries = readDirectory(bytes, damaged);
  checkFiles(entries.map(({ path, size }) => [path, size]));
  const unpacked = inflate(bytes, entries, damaged);
  const files = new Map(entries.map(({ path }, index) => [path, unpacked[index]]));
  const main = String(settingOf(files, "main") ?? MAIN);
  const code = files.get(main);
  if (!code) throw damaged;
  files.delete(main);
  return { main, source: readSource(main, code), files: withOnlyPads(files) };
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
    return records.map(({ name: path, originalSize: size }, index) => ({
      path,
      size,
      crc: crcs[index],
    }));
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
