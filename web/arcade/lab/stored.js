// The Lab's entries in localStorage. Storage may be denied or full: nothing here throws.

import { storageKey } from "../host/storage.js";

/** @param {string} name */
export function read(name) {
  try {
    return localStorage.getItem(storageKey(`lab:${name}`));
  } catch {
    return null;
  }
}

/**
 * null removes it. Returns whether that worked.
 * @param {string} name
 * @param {string | null} text
 */
export function store(name, text) {
  try {
    if (text === null) localStorage.removeItem(storageKey(`lab:${name}`));
    else localStorage.setItem(storageKey(`lab:${name}`), text);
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
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(storageKey(`lab:${prefix}`)))
      .map((key) => key.slice(storageKey("lab:").length));
  } catch {
    return [];
  }
}

// A record is JSON with a version. One that is damaged, or from a newer Lab, decodes as null.
const VERSION = 1;

/** @param {object} fields */
export function encode(fields) {
  return JSON.stringify({ version: VERSION, ...fields });
}

/**
 * @param {string | null} text
 * @returns {Record<string, unknown> | null}
 */
export function decode(text) {
  try {
    const { version, ...fields } = JSON.parse(text ?? "");
    return version === VERSION ? fields : null;
  } catch {
    return null;
  }
}

/** A random id, which no other tab will choose. */
export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
