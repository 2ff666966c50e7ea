// The site's downloads, for the sandbox and for Publish.

/** @import { Loader } from "../../player/loader.d.ts" */
/** @import { Manifest } from "../../player/manifest.d.ts" */

/** @type {Manifest} */
export let release;
/** @type {string[]} */
export let firstPacks;
/** @type {string} */
export let variant;
/** @type {Loader["download"]} */
let download;

/** @param {Loader} loader */
export function useLoader(loader) {
  ({ release, firstPacks, variant, download } = loader);
}

/** A shared game may have started on the arcade's smaller Python. The editor needs all of it. */
export function useFullPython() {
  variant = "-full";
}

/** @param {string} name */
export async function bytesOf(name) {
  // The loader has no bytes of an interpreter that it compiled straight from the offline cache.
  const { bytes } = await download(name);
  return bytes ?? new Uint8Array(await (await fetch(release.parts[name].url)).arrayBuffer());
}

/** @param {string} name */
export async function textOf(name) {
  return new TextDecoder().decode(await bytesOf(name));
}
