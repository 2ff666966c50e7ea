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
/** @type {{ parts: Manifest["parts"], isCompiling: boolean } | undefined} */
let extras; // as web/arcade/extras.py lists them

/** @param {Loader} loader */
export function useLoader(loader) {
  ({ release, firstPacks, variant, download } = loader);
}

/** A shared game may have started on the arcade's smaller Python. The editor needs all of it. */
export function useFullPython() {
  variant = "-full";
}

/** A site that was built before NumPy and its like were compiled lacks them. */
export class NotInSite extends Error {
  /** @param {string} name */
  constructor(name) {
    const what = name.includes("numpy")
      ? "NumPy"
      : name.includes("asyncify")
        ? "what this browser needs to run a `while True:` game"
        : "what loads the rarer kinds of picture and sound";
    const isCompiling = Boolean(extras?.isCompiling);
    super(
      isCompiling
        ? `The server is still compiling ${what}. That takes some minutes, once.`
        : `This copy of the Lab was built without ${what}. \`./build.sh serve\` or \`zip\` adds it.`,
    );
    this.isCompiling = isCompiling;
  }
}

/** @param {string} name */
async function findExtra(name) {
  const isListed = () => extras && Object.hasOwn(extras.parts, name);
  if (!isListed()) extras = await (await fetch("lab-extras.json", { cache: "no-cache" })).json();
  if (!extras || !isListed()) throw new NotInSite(name);
  release.parts[name] = extras.parts[name];
}

/** @param {string} name */
export async function bytesOf(name) {
  if (!Object.hasOwn(release.parts, name)) await findExtra(name);
  // The loader has no bytes of an interpreter that it compiled straight from the offline cache.
  const { bytes } = await download(name);
  return bytes ?? new Uint8Array(await (await fetch(release.parts[name].url)).arrayBuffer());
}

/**
 * A part as the site has it, still compressed unless the host or the offline cache has unpacked it.
 * @param {string} name
 */
export async function asHosted(name) {
  if (!Object.hasOwn(release.parts, name)) await findExtra(name);
  const part = release.parts[name];
  const bytes = new Uint8Array(await (await fetch(part.url)).arrayBuffer());
  return bytes.length === part.packed ? { ...part, bytes } : null;
}

/** @param {string} name */
export async function textOf(name) {
  return new TextDecoder().decode(await bytesOf(name));
}
