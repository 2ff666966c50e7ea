// A game's saves as one file, for the player to keep: gzipped JSON, whose checksum shows damage.

import { bytesAsText, isKept, textAsBytes } from "./entries.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Store } from "./store.js" */
/** @import { Entry, Game } from "./types.d.ts" */

const FORMAT = "loopcade-saves";
const VERSION = 1;
const MOST_BYTES = 256_000_000; // of JSON
const GZIP_START = "31,139";
// What Python would run. It is neither exported, nor imported, nor removed by an import.
const CODE = /\.(py[cdow]?|pth|so)(\/|$)/i;
const PLAIN_PATH = /^(\/(?!\.\.?(\/|$))[^/\0]{1,255})+$/;

const NOT_SAVES = "This is not a file of saves. Choose one that Export made.";
const DAMAGED = "This file is damaged or cut short.";
const TOO_LARGE = `These saves are too large: the limit is ${MOST_BYTES / 1e6} MB.`;

/**
 * Those of the store's entries that a file of saves holds.
 * @param {Store["entries"]} entries
 */
export const portable = (entries) => [...entries].filter(([path]) => !CODE.test(path));

/**
 * @param {Store["entries"]} entries
 * @param {Game} game
 */
export function toFile(entries, { title, id, wholeId, database }) {
  const files = portable(entries).map(([path, { stamp: _, ...entry }]) => [path, entry]);
  const game = { title, id, wholeId, database };
  const saves = { format: FORMAT, version: VERSION, game, files: Object.fromEntries(files) };
  const json = new Blob([JSON.stringify(saves, bytesAsText)]);
  if (json.size > MOST_BYTES) throw new Error(TOO_LARGE);
  return new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/**
 * `isCertain` says that the files are this very game's, not only one's of the same title.
 * @param {File} file
 * @param {Game} game
 */
export async function fromFile(file, game) {
  const saves = await parse(file);
  if (saves?.format !== FORMAT) throw new Error(NOT_SAVES);
  if (saves.version > VERSION) throw new Error("These saves are from a newer version of the game.");
  if (saves.version !== VERSION || !saves.game || saves.files?.constructor !== Object) {
    throw new Error(DAMAGED);
  }
  /** @param {keyof Game} key */
  const same = (key) => game[key] && saves.game[key] === game[key];
  const isCertain = same("wholeId") || same("database");
  if (!isCertain && !same("id")) {
    throw new Error(`These saves are from another game: ${`${saves.game.title}`.slice(0, 80)}.`);
  }
  return { files: Object.entries(saves.files).map(checked), isCertain };
}

/** @param {File} file */
async function parse(file) {
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (start.join() !== GZIP_START) throw new Error(NOT_SAVES);
  /** @type {Bytes[]} */
  const chunks = [];
  let size = 0;
  /** @param {Bytes} chunk */
  const write = (chunk) => {
    size += chunk.length;
    if (size > MOST_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk);
  };
  try {
    const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip"));
    await unpacked.pipeTo(new WritableStream({ write }));
  } catch {
    throw new Error(size > MOST_BYTES ? TOO_LARGE : DAMAGED);
  }
  try {
    return JSON.parse(await new Blob(chunks).text(), textAsBytes);
  } catch {
    throw new Error(NOT_SAVES);
  }
}

/**
 * @param {[string, Partial<Entry> | null]} file
 * @returns {[string, Entry]}
 */
function checked([path, entry]) {
  const named = path.slice(0, 80);
  if (CODE.test(path)) throw new Error(`This file holds code, which saves may not: ${named}.`);
  if (!PLAIN_PATH.test(path) || !isKept(path)) {
    throw new Error(`This file names a place where no save belongs: ${named}.`);
  }
  const { kind, time, bytes } = entry ?? {};
  if (kind === "deleted") return [path, { kind }];
  if (!Number.isFinite(time)) throw new Error(DAMAGED);
  if (kind === "folder") return [path, { kind, time }];
  if (kind === "file" && bytes) return [path, { kind, time, bytes }];
  throw new Error(DAMAGED);
}
