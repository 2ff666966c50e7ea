// Which paths are kept, and how their entries are written as JSON.

const NOT_KEPT = /^\/(dev|proc|tmp|lib)(\/|$)|\/__pycache__(\/|$)|^\/$/;
const SLICE_BYTES = 8192; // A call takes only so many arguments.

/** @param {string} path */
export const isKept = (path) => !NOT_KEPT.test(path);

/**
 * A replacer for JSON.stringify, which writes bytes as base64.
 * @param {string} _
 * @param {unknown} value
 */
export function bytesAsText(_, value) {
  if (!(value instanceof Uint8Array)) return value;
  let text = "";
  for (let start = 0; start < value.length; start += SLICE_BYTES) {
    text += String.fromCharCode(...value.subarray(start, start + SLICE_BYTES));
  }
  return btoa(text);
}

/**
 * The reviver for JSON.parse that undoes it.
 * @param {string} key
 * @param {unknown} value
 */
export function textAsBytes(key, value) {
  if (key !== "bytes") return value;
  const text = atob(String(value));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
