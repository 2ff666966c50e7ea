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

const MAIN = "main.py";
const CODE_BYTES = 4 * MOST_CHARACTERS; // in UTF-8, at the very most
const CHUNK_BYTES = 16_384;
const DIRECTORY_SIGNATURE = 0x02014b50; // "PK\1\2", which starts each file's directory record
const CRC_OFFSET = 16; // within that record
const UNDATED = new Date(2000, 0, 1); // so that the same project always makes the same link
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX\/|__pycache__\/|Thumbs\.db$|desktop\.ini$)|\/$/;

export function toZip({ source, files }) {
  const entries = { [MAIN]: strToU8(source), ...Object.fromEntries(files) };
  return zipSync(entries, { level: 9, mtime: UNDATED });
}

export function fileName(name, ending) {
  return `${name.replace(/[\\/:*?"<>|]/g, "-")}.${ending}`;
}

/** Returns the file's name and its bytes. */
export function toFile(contents) {
  if (contents.files.size) return [fileName(contents.name, "zip"), toZip(contents)];
  return [fileName(contents.name, "py"), strToU8(contents.source)];
}

export const isProjectFile = ({ name }) => ["py", "zip"].includes(endingOf(name));

export async function fromFile(file) {
  checkSize(file.size, CODE_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const name = tidyName(stemOf(file.name));
  if (endingOf(file.name) === "zip") return { name, ...fromZip(file.name, bytes) };
  return { name, source: readSource(file.name, bytes), files: new Map() };
}

/** `what` names the zip in an error. */
export function fromZip(what, bytes) {
  const damaged = new Error(`${what} is cut short or damaged.`);
  const directory = readDirectory(bytes, damaged);
  const scripts = [...directory.keys()].filter((path) => endingOf(path) === "py");
  if (scripts.length !== 1) {
    throw new Error(`${what} has ${scripts.length} .py files, and a project has exactly one.`);
  }
  // Zipping a folder puts its name before every path.
  const [main] = scripts;
  const folder = main.slice(0, main.lastIndexOf("/") + 1);
  const others = [...directory.keys()].filter((path) => path !== main);
  const beside = (path) => (path.startsWith(folder) ? path.slice(folder.length) : `../${path}`);
  const astray = others.find((path) => beside(path).includes("/"));
  if (astray) throw new Error(`${astray} must be in the same folder as ${main}.`);
  checkFiles(others.map((path) => [beside(path), directory.get(path).size]));
  checkSize(directory.get(main).size);
  const unpacked = inflate(bytes, directory, damaged);
  return {
    source: readSource(main, unpacked.get(main)),
    files: new Map(others.map((path) => [beside(path), unpacked.get(path)])),
  };
}

/** Each file's size and CRC-32 by its path, as the zip claims them. Nothing is unpacked. */
function readDirectory(bytes, damaged) {
  const records = [];
  const filter = (record) => {
    if (records.push(record) > bytes.length) throw damaged; // a zip can claim billions
    return false;
  };
  try {
    unzipSync(bytes, { filter });
    const crcs = lastCrcs(bytes, records.length);
    const entries = records.map(({ name, originalSize: size }) => [
      name,
      { size, crc: crcs.pop() },
    ]);
    return new Map(entries.filter(([name]) => !CLUTTER.test(name)));
  } catch {
    throw damaged;
  }
}

/** fflate neither checks CRCs nor reports them. These are the directory's, from the zip's end back. */
function lastCrcs(bytes, count) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const crcs = [];
  for (let at = bytes.length - CRC_OFFSET; crcs.length < count; at--) {
    if (view.getUint32(at, true) !== DIRECTORY_SIGNATURE) continue;
    crcs.push(view.getInt32(at + CRC_OFFSET, true));
  }
  return crcs;
}

function crcOf(bytes) {
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc;
}

/** A little at a time, so that a zip that lies about its sizes is stopped at once. */
function inflate(bytes, directory, damaged) {
  const files = new Map();
  const awaited = new Set(directory.keys());
  const unzip = new Unzip((file) => {
    if (CLUTTER.test(file.name)) return;
    // No CRC covers a name. But each stands in the directory and before its file, and those must agree.
    if (!awaited.delete(file.name)) throw damaged;
    const { size, crc } = directory.get(file.name);
    const whole = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      whole.set(chunk, filled); // throws if there is more than was claimed
      filled += chunk.length;
      if (isLast && filled === size && crcOf(whole) === crc) files.set(file.name, whole);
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
  if (files.size !== directory.size) throw damaged;
  return files;
}
