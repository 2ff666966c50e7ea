// The Lab's entries in localStorage. Storage may be denied or full: nothing here throws.

import { attempt } from "../../player/attempt.js";
import { storage, storageKey } from "../host/storage.js";

/** @param {string} name */
export const read = (name) => attempt(() => storage.getItem(`lab:${name}`));

/**
 * null removes it. Returns whether that worked.
 * @param {string} name
 * @param {string | null} text
 */
export function store(name, text) {
  try {
    if (text === null) storage.removeItem(`lab:${name}`);
    else storage.setItem(`lab:${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The names in storage that start with `prefix`.
 * @param {string} prefix
 */
export function namesUnder(prefix) {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(storageKey(`lab:${prefix}`)))
    .map((key) => key.slice(storageKey("lab:").length));
}

// A record is JSON with a version. One that is damaged, or from a newer Lab, decodes as null.

/** @param {object} fields */
export function encode(fields, version = 1) {
  return JSON.stringify({ version, ...fields });
}

/**
 * @param {string | null} text
 * @returns {Record<string, unknown> | null}
 */
export function decode(text, newest = 1) {
  const { version, ...fields } = attempt(() => JSON.parse(text ?? "null")) ?? {};
  return Number.isInteger(version) && version >= 1 && version <= newest ? fields : null;
}

/** A random id, which no other tab will choose. */
export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
