// Fetches what the first frame needs, and hands it to the page's script.

import { end, fail, showProgress, uncover } from "./cover.js";
import {
  cacheName,
  compile,
  damaged,
  download,
  downloadNow,
  fetchPart,
  release,
  watchProgress,
} from "./downloads.js";
import { checkBrowser } from "./features.js";
import { memoryImage } from "./image.js";
import { startUnpackers } from "./lzma.js";
import { unlessStalled } from "./stall.js";

/** @import { ExitLink, Loader, Router } from "../loader.d.ts" */

const [page] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const ROUND_TRIP_MS = 30 + (page ? page.responseStart - page.requestStart : 0); // with a margin

/**
 * Resolves when these parts, at their pace so far, are a round trip from complete.
 * @param {string[]} names
 * @returns {Promise<void>}
 */
function almostArrived(names) {
  const began = performance.now();
  return new Promise((resolve) => {
    watchProgress(names, (done, total) => {
      if ((total - done) * (performance.now() - began) < done * ROUND_TRIP_MS) resolve();
    });
  });
}

/**
 * `load()` imports one of the site's scripts. One that was cut short may lack all its exports.
 * @template {object} Module
 * @param {() => Promise<Module>} load
 */
function importScript(load) {
  return unlessStalled(async () => {
    const [result] = await Promise.allSettled([load()]);
    if (result.status === "fulfilled" && Object.keys(result.value).length) return result.value;
    const message = `${release.first[0]}, or a script that it imports, is missing or cut short.`;
    throw damaged(Object.keys(release.scripts), message, "reason" in result ? result.reason : "");
  });
}

/** A game that may block has a second set of the runtime's parts, for browsers without JSPI. */
function chooseParts() {
  for (const [name, part] of Object.entries(release.parts)) {
    const [, replaces] = name.match(/(.*)-asyncify$/) ?? [];
    if (!replaces) continue;
    delete release.parts[name];
    if (!window.WebAssembly?.Suspending) release.parts[replaces] = part;
  }
}

chooseParts();
const image = memoryImage();

/**
 * The image may be what is damaged.
 * @param {unknown} error
 * @param {ExitLink} [exitLink]
 */
function failAfresh(error, exitLink) {
  image.forget();
  fail(/** @type {Error} */ (error), exitLink);
}

/** @param {Router} route */
async function start(route) {
  checkBrowser();
  const { firstPacks, laterPacks, variant } = route(release);
  const interpreter = ["python", "glue", "core"].map((name) => name + variant);
  if (release.parts.decoder) interpreter.unshift("decoder");
  // What has been kept offline is unpacked already.
  if (release.parts.decoder && !navigator.serviceWorker?.controller) startUnpackers();
  const imports = !variant && firstPacks.some((name) => release.packs[name].needsDeferred);
  const first = [...interpreter, ...(imports ? ["deferred"] : []), ...firstPacks];
  watchProgress(first, showProgress);
  /** @type {Loader} */
  const loader = {
    release,
    cacheName,
    variant,
    image,
    firstPacks,
    laterPacks,
    compile,
    download,
    downloadNow,
    fetchPart,
    importScript,
    fail: failAfresh,
    end,
  };
  // On a slow link each of these has it to itself, so as to start up while the next arrives.
  const atStart = [...interpreter, ...firstPacks.filter((name) => release.packs[name].atStart)];
  const rest = Promise.all([
    almostArrived(interpreter).then(() => Promise.all(atStart.map(download))),
    almostArrived(atStart).then(() => Promise.all(first.map(download))),
  ]);
  const script = new URL(release.first[0], location.href).href;
  const starting = importScript(() => import(script)).then((main) => main.start(loader));
  await Promise.all([...interpreter.map(download), rest, starting]);
  uncover();
}

/** @param {Router} route */
export const load = (route) => start(route).catch(failAfresh);
