// What is kept about a path: {kind: "file", time, bytes}, {kind: "folder", time}, or
// {kind: "deleted"} for a shipped one that the game has removed. A stored entry also has `stamp`,
// the time when it was taken. In a list of changes, {kind: "none"} says that nothing is kept.

const PASSING = /^\/(dev|proc|tmp|lib)(\/|$)|\/__pycache__(\/|$)|^\/$/;
const SLICE_BYTES = 8192; // A call takes only so many arguments.

export const isKept = (path) => !PASSING.test(path);

/** A replacer for JSON.stringify, which writes bytes as base64. */
export function bytesAsText(_, value) {
  if (!(value instanceof Uint8Array)) return value;
  let text = "";
  for (let start = 0; start < value.length; start += SLICE_BYTES) {
    text += String.fromCharCode(...value.subarray(start, start + SLICE_BYTES));
  }
  return btoa(text);
}

/** The reviver for JSON.parse that undoes it. */
export function textAsBytes(key, value) {
  if (key !== "bytes") return value;
  const text = atob(value);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
