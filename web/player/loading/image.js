// A later visit starts from a copy of Python's memory after its imports, which the first one made.

import { cacheName, release } from "./downloads.js";

/** @import { MemoryImage } from "../loader.d.ts" */

/** @returns {MemoryImage} */
export function memoryImage() {
  const packs = Object.keys(release.packs).filter((name) => release.packs[name].atStart);
  // The name holds all that the image depends on. Python reads the time zone as it starts.
  const zone = new Date().getTimezoneOffset();
  const parts = ["python", "core", ...packs].map((name) => release.parts[name].url);
  const name = `image?${encodeURIComponent([...parts, ...release.first, zone].join())}`;
  const read = async () => {
    const response =
      navigator.serviceWorker.controller && (await caches.match(name, { cacheName }));
    return response && new Uint8Array(await response.arrayBuffer());
  };
  const kept = read().catch(() => null);
  const forget = async () => (await kept) && (await caches.open(cacheName)).delete(name);
  return { name, kept, forget: () => forget().catch(() => {}) };
}
