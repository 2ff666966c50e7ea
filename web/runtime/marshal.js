// The part of Python's `marshal` format (version 2) that the bridge's messages use.

/** @import { Bytes, Dynamic } from "./runtime.d.ts" */

/** @type {Record<string, boolean | undefined>} */
const CONSTANTS = { N: undefined, T: true, F: false };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A value that stays on its own side. Python sees a tuple. */
export class Reference {
  /**
   * @param {number} kind
   * @param {number} number
   */
  constructor(kind, number) {
    this.items = [kind, number];
  }
}

/** @param {unknown} message */
export function encode(message) {
  let bytes = new Uint8Array(64);
  let length = 0;
  /** @param {number} size */
  const grow = (size) => {
    if (length + size > bytes.length) {
      const old = bytes;
      bytes = new Uint8Array(2 * length + size);
      bytes.set(old);
    }
    length += size;
    return length - size;
  };
  /**
   * @param {string} letter
   * @param {number} size
   */
  const tag = (letter, size = 0) => {
    const at = grow(1 + size);
    bytes[at] = letter.charCodeAt(0);
    return at + 1;
  };
  /**
   * @param {string} letter
   * @param {number} count
   * @param {number} size
   */
  const counted = (letter, count, size = 0) => {
    const at = tag(letter, 4 + size);
    for (let index = 0; index < 4; index++) bytes[at + index] = count >> (8 * index);
    return at + 4;
  };
  /**
   * @param {string} letter
   * @param {Uint8Array} data
   */
  const run = (letter, data) => {
    const at = counted(letter, data.length, data.length);
    bytes.set(data, at);
  };
  /**
   * @param {string} letter
   * @param {unknown[]} items
   */
  const sequence = (letter, items) => {
    counted(letter, items.length);
    for (const item of items) write(item);
  };
  /** @param {unknown} value */
  function write(value) {
    if (value === undefined || value === null) tag("N");
    else if (typeof value === "boolean") tag(value ? "T" : "F");
    else if (typeof value === "string") run("u", encoder.encode(value));
    else if (typeof value === "number" && value === (value | 0)) counted("i", value);
    else if (typeof value === "number") {
      const at = tag("g", 8);
      new DataView(bytes.buffer).setFloat64(at, value, true);
    } else if (value instanceof Uint8Array) run("s", value);
    else if (value instanceof Reference) sequence("(", value.items);
    else if (Array.isArray(value)) sequence("[", value);
    else {
      tag("{");
      for (const item of Object.entries(value).flat()) write(item);
      tag("0");
    }
  }
  write(message);
  return bytes.subarray(0, length);
}

/**
 * `resolve(kind, number)` gives the value that a tuple refers to.
 * @param {Bytes} bytes
 * @param {(kind: number, number: number) => unknown} resolve
 * @returns {Dynamic}
 */
export function decode(bytes, resolve) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let offset = 0;
  /** @param {number} size */
  const skip = (size) => {
    offset += size;
    return offset - size;
  };
  const integer = () => view.getInt32(skip(4), true);
  /** @param {number} size */
  const run = (size) => bytes.subarray(skip(size), offset);
  const items = () => Array.from({ length: integer() }, read);
  const letter = () => String.fromCharCode(bytes[offset]);
  /** @returns {Dynamic} */
  function read() {
    const kind = letter();
    skip(1);
    if (kind === "i") return integer();
    if (kind === "g") return view.getFloat64(skip(8), true);
    if (kind === "u") return decoder.decode(run(integer()));
    if (kind === "s") return run(integer()).slice();
    if (kind === "[") return items();
    if (kind === "(") return resolve(.../** @type {[number, number]} */ (items()));
    if (kind !== "{") return CONSTANTS[kind];
    const entries = [];
    while (letter() !== "0") entries.push([read(), read()]);
    skip(1);
    return Object.fromEntries(entries);
  }
  return read();
}
