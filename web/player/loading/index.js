// The loader. It is inside index.html, so the downloads start as soon as the page arrives.

import { end, fail, showProgress, uncover } from "./cover.js";
import {
  cacheName,
  compile,
  damaged,
  download,
  downloadNow,
  release,
  watchProgress,
} from "./downloads.js";
import { checkBrowser } from "./features.js";
import { memoryImage } from "./image.js";
import { unlessStalled } from "./stall.js";

/** @import { ExitLink, Loader } from "../loader.d.ts" */
/** @import { Pack } from "../manifest.d.ts" */

const ROUND_TRIP_MS = 150;

const address = location.search + location.hash;
/** @param {string[]} patterns */
const linked = (patterns = []) => patterns.some((pattern) => RegExp(pattern).test(address));

/** The packs that the game needs to start, and those to fetch after that, each in order. */
function plan() {
  const packs = Object.entries(release.packs);
  /** @param {(pack: Pack) => boolean} test */
  const named = (test) => packs.filter(([, pack]) => test(pack)).map(([name]) => name);
  /** @param {Pack} pack */
  const isFirst = ({ when, early }) => when === "start" || linked(early);
  /** @param {Pack} pack */
  const isLater = (pack) => pack.when === "later" && !isFirst(pack);
  return {
    firstPacks: named(isFirst),
    laterPacks: [
      ...named((pack) => isLater(pack) && linked(pack.sooner)),
      ...named((pack) => isLater(pack) && !linked(pack.sooner)),
    ],
  };
}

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
    throw damaged(
      Object.keys(release.scripts),
      message,
      "reason" in result ? result.reason : undefined,
    );
  });
}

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

async function load() {
  checkBrowser();
  const packs = plan();
  const link = linked(release.project.fullPython) ? "-full" : "";
  const interpreter = ["python", "glue", "core"].map((name) => name + link);
  const spare =
    !link && packs.firstPacks.some((name) => release.packs[name].spare) ? ["spare"] : [];
  const first = [...interpreter, ...spare, ...packs.firstPacks];
  watchProgress(first, showProgress);
  /** @type {Loader} */
  const loader = {
    release,
    cacheName,
    link,
    image,
    ...packs,
    compile,
    download,
    downloadNow,
    importScript,
    fail: failAfresh,
    end,
  };
  // On a slow link the interpreter has it to itself, so as to start up while the rest arrives.
  const rest = almostArrived(interpreter).then(() => Promise.all(first.map(download)));
  const script = new URL(release.first[0], location.href).href;
  const starting = importScript(() => import(script)).then(({ start }) => start(loader));
  await Promise.all([...interpreter.map(download), rest, starting]);
  uncover();
}

load().catch(failAfresh);
