// The packs of files that Python sees: the project's own, and the library's.

/** @import { Python } from "../runtime/runtime.d.ts" */
/** @import { PlayerLoader } from "./loader.d.ts" */

const FOLDER = "/loopcade";
const LIBRARY = ["deferred", "library"];

/** @type {Map<string, Promise<void>>} */
const needed = new Map();
/** @type {Set<string>} */
const unpacked = new Set();
/** @type {(name: string) => Promise<void>} */
let install;

/** @param {string} name */
export const arrived = (name) => unpacked.has(name);

/**
 * Resolves once Python can use the pack. After a failure, the next call tries again.
 * @param {string} name
 */
export function need(name) {
  const arrival = needed.get(name) ?? install(name);
  if (!needed.has(name)) arrival.catch(() => needed.delete(name));
  needed.set(name, arrival);
  return arrival;
}

/**
 * @param {Python} python
 * @param {PlayerLoader} loader
 */
export function usePacks(python, loader) {
  python.FS.mkdir(FOLDER);
  python.FS.chdir(FOLDER);
  if (!python.restored) python.run(`import sys; sys.path.insert(0, "${FOLDER}"); del sys`);
  install = async (name) => {
    const modules =
      !loader.variant && loader.release?.packs[name]?.needsDeferred && need("deferred");
    const [{ bytes }] = await Promise.all([loader.download(name), modules]);
    if (LIBRARY.includes(name)) python.mountLibrary(bytes);
    else python.unpack(FOLDER, bytes);
    unpacked.add(name);
  };
}
