// Fetches the site's compressed parts, unpacking and counting them as they arrive.

import { Problem } from "./cover.js";
import { lzmaStream } from "./lzma.js";
import { noteProgress, unlessStalled } from "./stall.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { FetchOptions } from "../loader.d.ts" */
/** @import { Manifest } from "../manifest.d.ts" */

// No part starts with either once it is unpacked.
const [GZIP_FIRST_BYTE, LZMA_FIRST_BYTE] = [0x1f, 3];
// In Firefox, a page that is left while its stream is being compiled blocks the next page's.
const COMPILES_AS_IT_ARRIVES = !navigator.userAgent.includes("Firefox/");
const INCOMPLETE = "Part of the game could not be downloaded.";
const ADVICE =
  "Check the connection and try again. If you host this copy, upload all of its files again.";

/** @param {string} name */
const isInterpreter = (name) => name.startsWith("python");

/** @type {Manifest} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
export const cacheName = `loopcade:${new URL(".", location.href).pathname}`;

/** @type {Record<string, Promise<{ bytes: Bytes }>>} */
const downloads = {};
/** @type {Record<string, { promise: Promise<Response>, resolve(response: Response): void }>} */
const responses = {};
/** @type {Record<string, number>} */
const received = {};
/** @type {{ names: string[], report(): void }[]} */
const watchers = [];

/**
 * Call `show(done, total)` with the bytes of these parts, now and whenever more arrive.
 * @param {string[]} names
 * @param {(done: number, total: number) => void} show
 */
export function watchProgress(names, show) {
  /** @param {(name: string) => number} bytesOf */
  const sum = (bytesOf) => names.reduce((total, name) => total + bytesOf(name), 0);
  const total = sum((name) => release.parts[name].packed);
  const report = () => show(Math.round(sum((name) => received[name] || 0)), total);
  watchers.push({ names, report });
  report();
}

/**
 * Each part is fetched once, unless that fails.
 * @param {string} name
 */
export function download(name) {
  downloads[name] ??= fetchPart(name).catch((error) => {
    delete downloads[name];
    throw error;
  });
  return downloads[name];
}

/**
 * For Python, which cannot wait for a promise inside an import. The bytes may be gzipped.
 * @param {string} name
 */
export function downloadNow(name) {
  const { url, packed, size } = release.parts[name];
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // One character to a byte.
  try {
    request.send();
  } catch (error) {
    throw incomplete(`${url} could not be fetched.`, error);
  }
  const text = request.responseText;
  if (![packed, size].includes(text.length)) throw incomplete(`${url} is missing or cut short.`);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/**
 * @param {string} fault
 * @param {unknown} [cause]
 * @param {() => Promise<void>} [repair]
 */
function incomplete(fault, cause, repair) {
  return Object.assign(new Problem(INCOMPLETE, `${fault} ${ADVICE}`, cause, repair), { fault });
}

/**
 * The browser may have cached the damage, so these files are fetched afresh: now, for a reload,
 * and again at "Try again", by when the host may have been repaired.
 * @param {string[]} urls
 * @param {string} fault
 * @param {unknown} [cause]
 */
export function damaged(urls, fault, cause) {
  refetch(urls);
  return incomplete(fault, cause, () => refetch(urls));
}

/** @param {string[]} urls */
async function refetch(urls) {
  const ignore = () => {};
  for (const url of urls) {
    await window.caches
      ?.open(cacheName)
      .then((cache) => cache.delete(url))
      .catch(ignore);
    await fetch(url, { cache: "reload" })
      .then((response) => response.blob())
      .catch(ignore);
  }
}

/**
 * @param {string} name
 * @param {FetchOptions} options
 */
export function fetchPart(name, { priority, onProgress } = {}) {
  /** @param {number} bytes */
  const count = (bytes) => {
    received[name] = bytes;
    noteProgress();
    onProgress?.(bytes);
    for (const { names, report } of watchers) if (names.includes(name)) report();
  };
  return unlessStalled((signal) => request(name, { signal, priority }, count));
}

/**
 * @param {string} name
 * @param {RequestInit} options
 * @param {(bytes: number) => void} count
 */
async function request(name, options, count) {
  const { url } = release.parts[name];
  const response = await fetch(url, options).catch((error) => {
    throw incomplete(`${url} could not be fetched.`, error);
  });
  if (!response.ok) {
    throw damaged([url], `${url} is missing: the server answered ${response.status}.`);
  }
  if (response.headers.has("Loopcade-Compilable")) {
    // offline.js kept it unpacked. Given the response itself, a browser reads and compiles it off
    // the main thread, and may keep the machine code for next time.
    count(release.parts[name].packed);
    compilable(name).resolve(response);
    return /** @type {{ bytes: Bytes }} */ ({});
  }
  return read(name, /** @type {ReadableStream<Bytes>} */ (response.body), count).catch((error) => {
    const isExplained = options.signal?.aborted || error instanceof Problem;
    throw isExplained ? error : damaged([url], `${url} is cut short or damaged.`, error);
  });
}

/**
 * The WebAssembly part `name`, compiled: as it arrives, where the browser can do that.
 * @param {string} name
 */
export async function compile(name) {
  const { url } = release.parts[name];
  const arrival = download(name);
  const response = await Promise.race([compilable(name).promise, arrival.then(() => null)]);
  try {
    if (response) return await WebAssembly.compileStreaming(response);
    return await WebAssembly.compile((await arrival).bytes);
  } catch (error) {
    await arrival; // If that failed, it knows why.
    throw damaged([url], `${url} is cut short or damaged.`, error);
  }
}

/**
 * A promise of a part's response, to compile, with the function that resolves it.
 * @param {string} name
 */
function compilable(name) {
  if (!responses[name]) {
    let resolve = (/** @type {Response} */ _) => {};
    const promise = new Promise((settle) => {
      resolve = settle;
    });
    responses[name] = { promise, resolve };
  }
  return responses[name];
}

/**
 * @param {string} name
 * @param {ReadableStream<Bytes>} body
 * @param {(bytes: number) => void} count
 */
async function read(name, body, count) {
  const { size } = release.parts[name];
  const bytes = new Uint8Array(size);
  let filled = 0;
  let stream = tap(await unpacked(name, body, count), (chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  if (isInterpreter(name) && COMPILES_AS_IT_ARRIVES) {
    const [ours, compilers] = stream.tee();
    // A response of our own has the right type, whatever type the host gave the file.
    const headers = { "Content-Type": "application/wasm" };
    compilable(name).resolve(new Response(compilers, { headers }));
    stream = ours;
  }
  await stream.pipeTo(new WritableStream());
  if (filled !== size) throw new Error(`It has ${filled} bytes of ${size}.`);
  return { bytes };
}

/**
 * A part is unpacked already if it was kept offline, or if its host sent Content-Encoding.
 * @param {string} name
 * @param {ReadableStream<Bytes>} body
 * @param {(bytes: number) => void} count
 */
async function unpacked(name, body, count) {
  const { packed, size } = release.parts[name];
  const [peeked, whole] = body.tee();
  const reader = peeked.getReader();
  const firstByte = (await reader.read()).value?.[0];
  reader.cancel().catch(() => {});
  const unpacker =
    (firstByte === GZIP_FIRST_BYTE && new DecompressionStream("gzip")) ||
    (firstByte === LZMA_FIRST_BYTE &&
      (await lzmaStream((await download("decoder")).bytes, isInterpreter(name))));
  received[name] = 0;
  const counted = tap(whole, (chunk) => {
    count(received[name] + chunk.length * (unpacker ? 1 : packed / size));
  });
  return unpacker ? counted.pipeThrough(unpacker) : counted;
}

/**
 * @param {ReadableStream<Bytes>} stream
 * @param {(chunk: Bytes) => void} see
 * @returns {ReadableStream<Bytes>}
 */
function tap(stream, see) {
  /** @type {TransformerTransformCallback<Bytes, Bytes>} */
  const transform = (chunk, controller) => {
    see(chunk);
    controller.enqueue(chunk);
  };
  return stream.pipeThrough(new TransformStream({ transform }));
}
