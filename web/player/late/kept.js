// The pieces are kept offline as one pack, since reading hundreds of entries would slow each start.
// An update finds its unchanged pieces in the last release's.

import { filesOf } from "../../runtime/boot.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Loader } from "../loader.d.ts" */

const PREFIX = "pieces?";

/** @param {Loader} loader */
export const keptName = ({ release }) => PREFIX + encodeURIComponent(release.parts.late.url);

/**
 * Each piece's address and bytes, in order. They lie end to end in one buffer.
 * @param {Loader} loader
 * @returns {Promise<[url: string, bytes: Bytes][]>}
 */
export async function readKept(loader) {
  try {
    if (!navigator.serviceWorker.controller) return [];
    const cache = await caches.open(loader.cacheName);
    const earlier = async () => (await cache.keys()).find(({ url }) => url.includes(`/${PREFIX}`));
    const kept =
      (await cache.match(keptName(loader))) ?? (await cache.match((await earlier()) ?? PREFIX));
    return kept ? filesOf(new Uint8Array(await kept.arrayBuffer())) : [];
  } catch {
    return []; // Then all are fetched.
  }
}
