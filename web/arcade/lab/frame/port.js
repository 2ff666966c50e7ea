// The frame's line to the page, and the parts that have come down it.

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { FromFrame } from "../messages.d.ts" */

/** @type {MessagePort} */
export let port;
/** @type {Map<string, Bytes>} */
const parts = new Map();
/** @type {Map<string, (value?: unknown) => void>} */
const awaited = new Map();

/** @param {MessagePort} given */
export function usePort(given) {
  port = given;
}

/** @param {FromFrame} message */
export const post = (message) => port.postMessage(message);

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function partArrived(name, bytes) {
  parts.set(name, bytes);
  awaited.get(name)?.();
}

/** @param {string} name */
export async function download(name) {
  if (!parts.has(name)) {
    post({ event: "need", detail: name });
    await new Promise((resolve) => awaited.set(name, resolve));
  }
  return { bytes: /** @type {Bytes} */ (parts.get(name)) };
}

/** @param {string} name */
export const compile = async (name) => WebAssembly.compile((await download(name)).bytes);

/** An import cannot wait. So it fails, and the page runs the code again once it has the library. */
export function downloadNow() {
  const library = parts.get("library");
  if (library) return library;
  post({ event: "library" });
  throw new Error("Python's library has not been downloaded yet.");
}
