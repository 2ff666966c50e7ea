// Fetches the late files' pieces: at once if the game waits for one, and the others behind it.

import { stage } from "../stage.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Loader } from "../loader.d.ts" */
/** @import { Part } from "../manifest.d.ts" */
/** @import { LateFile } from "./files.js" */

/**
 * @typedef {Part & { start: number, end: number, received: number, failures: number,
 *   error?: Error, isHere?: boolean }} Piece
 */

const MARK = "\n"; // Each piece starts with it.
// All that is on its way shares the link with what the game waits for. So no more is asked for than
// will arrive within a round trip and one of these times.
const [WHILE_LOADING_MS, WHILE_PLAYING_MS] = [20, 250];
const LOADED_MS = 200; // A game that has not waited for so long has stopped loading.
// One that has waited for longer may open everything, so the link is never left idle.
const FIRST_SCREEN_MS = 1000;
// Where the interpreter came from a cache, so may some pieces, and their pace says little.
const UNKNOWN_LINK = { bytesPerMs: 1250, roundTripMs: 50, mostAtOnce: 6 };
// On a quick link, fetching takes the processor from a game that is starting. Until its first frame
// it gets this much ahead of time, and so many more bytes for each that it has waited for.
const [HEAD_START_BYTES, BYTES_PER_WANTED] = [2_000_000, 8];
const STARTED_MS = 3000; // for a game that draws nothing
const RETRY_MS = [500, 1000, 2000, 4000];
const IDLE_RETRY_MS = 30_000; // After those, if the game is not waiting.

export class Pieces {
  /** How much of `packed` is here. */
  received = 0;
  #loader;
  /** @type {Piece[]} */
  #all = [];
  /** @type {Piece[]} Those that have not been asked for, the next one first. */
  #queue;
  /** @type {Set<Piece>} */
  #coming = new Set();
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** @type {Piece[]} */
  #wanted = [];
  #latest = { end: 0, folderEnd: 0 };
  #waitedMs = 0;
  #waitEndedAt = -LOADED_MS;
  #link = UNKNOWN_LINK;
  #beginning = { since: 0, receivedThen: 0 };
  #retryTimer = 0;
  #allowance = HEAD_START_BYTES;

  /**
   * @param {Part[]} parts
   * @param {Loader} loader
   * @param {[url: string, bytes: Bytes][]} kept From an earlier visit, perhaps to another release.
   */
  constructor(parts, loader, kept) {
    this.#loader = loader;
    let end = 0;
    for (const part of parts) {
      const start = end;
      end += part.size - MARK.length;
      loader.release.parts[part.url] = part;
      this.#all.push({ ...part, start, end, received: 0, failures: 0 });
    }
    this.packed = parts.reduce((sum, { packed }) => sum + packed, 0);
    /** @type {(piece: Piece, bytes?: Bytes) => boolean} */
    const fits = (piece, bytes) => bytes?.length === piece.end - piece.start;
    this.isKept = this.#all.every(
      (piece, n) => kept[n]?.[0] === piece.url && fits(piece, kept[n][1]),
    );
    const { buffer, byteOffset } = this.isKept ? kept[0][1] : new Uint8Array(end);
    /** All the files, end to end. */
    this.bytes = new Uint8Array(buffer, byteOffset, end);
    const byAddress = new Map(kept);
    for (const piece of this.#all) {
      const bytes = byAddress.get(piece.url);
      if (!bytes || !fits(piece, bytes)) continue;
      if (!this.isKept) this.bytes.set(bytes, piece.start);
      piece.isHere = true;
      this.#count(piece, piece.packed);
    }
    this.#queue = this.#all.filter(({ isHere }) => !isHere);
  }

  /** Start fetching. How the interpreter came shows what the link can do. */
  begin() {
    const { url, packed } = this.#loader.release.parts.python;
    const [timing] = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntriesByName(new URL(url, location.href).href)
    );
    if (timing?.transferSize > packed / 2) {
      this.#link = {
        bytesPerMs: packed / Math.max(timing.responseEnd - timing.responseStart, 1),
        roundTripMs: timing.responseStart - timing.requestStart,
        mostAtOnce: Infinity,
      };
    }
    this.#beginning = { since: performance.now(), receivedThen: this.received };
    const started = () => {
      this.#allowance = Infinity;
      this.#readAhead();
    };
    stage.addEventListener("first-frame", started);
    setTimeout(started, STARTED_MS);
    addEventListener("online", () => this.#retry());
    this.#readAhead();
  }

  /** @param {LateFile} file */
  of({ start, end }) {
    return this.#all.filter((piece) => piece.start < end && start < piece.end);
  }

  /** @param {LateFile} file */
  lacking(file) {
    return this.of(file).filter(({ isHere }) => !isHere);
  }

  /**
   * Resolves once the file is here, however many tries that takes.
   * @param {LateFile} file
   */
  async want(file) {
    const began = performance.now();
    const wanted = this.lacking(file);
    this.#wanted = wanted;
    for (const { packed } of wanted) this.#allowance += packed * BYTES_PER_WANTED;
    this.#latest = file;
    this.#retry();
    await this.#arrivalOf(wanted);
    this.#wanted = [];
    this.#waitEndedAt = performance.now();
    this.#waitedMs += this.#waitEndedAt - began;
    setTimeout(() => this.#readAhead(), LOADED_MS + 1);
  }

  /** Once all are here: a pack of them for kept.js to read, unless it has that already. */
  async toKeep() {
    await this.#arrivalOf(this.#all);
    const listing = JSON.stringify(this.#all.map(({ url, start, end }) => [url, end - start]));
    return this.isKept ? null : new Blob([`${listing}\n`, this.bytes]);
  }

  /**
   * @param {Piece} piece
   * @param {Uint8Array} unpacked
   */
  place(piece, unpacked) {
    this.bytes.set(unpacked.subarray(MARK.length), piece.start);
    Object.assign(piece, { isHere: true, error: undefined });
    this.#count(piece, piece.packed);
    this.#queue = this.#queue.filter((each) => each !== piece);
    for (const watcher of this.#watchers) watcher();
  }

  /**
   * @param {Piece[]} pieces
   * @returns {Promise<void>}
   */
  #arrivalOf(pieces) {
    return new Promise((resolve) => {
      const check = () => {
        if (!pieces.every(({ isHere }) => isHere)) return;
        this.#watchers.delete(check);
        resolve();
      };
      this.#watchers.add(check);
      check();
    });
  }

  #retry() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = 0;
    for (const piece of this.#wanted) if (this.#queue.includes(piece)) this.#fetch(piece, "high");
    this.#readAhead();
  }

  #readAhead() {
    if (this.#retryTimer) return;
    const { bytesPerMs, roundTripMs, mostAtOnce } = this.#link;
    const { since, receivedThen } = this.#beginning;
    const now = performance.now();
    const isLoading = this.#wanted.length || now - this.#waitEndedAt < LOADED_MS;
    const aheadMs = isLoading ? WHILE_LOADING_MS : WHILE_PLAYING_MS;
    const fillsLink = !isLoading || this.#waitedMs > FIRST_SCREEN_MS;
    let room =
      Math.max(bytesPerMs, (this.received - receivedThen) / (now - since + 1)) *
      (roundTripMs + aheadMs);
    for (const { packed, received } of this.#coming) room -= packed - received;
    for (let next = this.#next(); next; next = this.#next()) {
      if (room <= (fillsLink ? 0 : next.packed / 2) || this.#coming.size >= mostAtOnce) return;
      if (this.#allowance <= 0) return;
      room -= next.packed;
      this.#allowance -= next.packed;
      this.#fetch(next, "low");
    }
  }

  /** A game that opens one file of a folder often goes on to the next. */
  #next() {
    const { end, folderEnd } = this.#latest;
    /** @param {Piece} piece */
    const follows = ({ start, error }) => end <= start && start < folderEnd && !error;
    return this.#queue.find(follows) ?? this.#queue[0];
  }

  /**
   * @param {Piece} piece
   * @param {RequestPriority} priority
   */
  async #fetch(piece, priority) {
    this.#queue.splice(this.#queue.indexOf(piece), 1);
    this.#coming.add(piece);
    /** @param {number} bytes */
    const onProgress = (bytes) => {
      if (!piece.isHere) this.#count(piece, bytes);
      this.#readAhead();
    };
    try {
      this.place(piece, (await this.#loader.fetchPart(piece.url, { priority, onProgress })).bytes);
    } catch (error) {
      if (!piece.isHere) this.#failed(piece, /** @type {Error} */ (error));
    }
    this.#coming.delete(piece);
    this.#readAhead();
  }

  /**
   * It goes to the back, and the rest pause too, since most often the connection is at fault.
   * @param {Piece} piece
   * @param {Error} error
   */
  #failed(piece, error) {
    piece.error = error;
    this.#count(piece, 0);
    this.#queue.push(piece);
    const longest = this.#wanted.length ? Math.max(...RETRY_MS) : IDLE_RETRY_MS;
    const delay = RETRY_MS[piece.failures++] ?? longest;
    this.#retryTimer ||= window.setTimeout(() => this.#retry(), delay);
  }

  /**
   * @param {Piece} piece
   * @param {number} bytes
   */
  #count(piece, bytes) {
    this.received += bytes - piece.received;
    piece.received = bytes;
  }
}
