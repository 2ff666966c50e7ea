// Picked files into a project. The build's own Python says which are private and which starts the
// game, before any is stored or run.

import { runBuilder } from "../builder/index.js";
import { choose } from "../dialog.js";
import { dismiss, notify } from "../notices.js";
import { checkFiles, endingOf, isModule, MAIN, readSource, stemOf } from "./contents.js";

/** @import { Job, Picked } from "../builder/jobs.d.ts" */
/** @import { Contents } from "../types.d.ts" */
/** @import { How } from "./picking.js" */

const LARGEST_ZIP_MB = 500; // It is held in memory. Most of it may be what is left out.

/** @param {string} path */
const isZip = (path) => endingOf(path) === "zip" && !path.includes("/");

/**
 * What is opened is one game, and so is a drop with code in it. Otherwise only each zip is.
 * @param {Picked} picked
 * @param {How} how
 * @returns {{ games: Picked[], others: Picked }}
 */
export function sortPicked(picked, how) {
  const isGame = how === "open" || (how === "drop" && [...picked.keys()].some(isModule));
  if (isGame) return { games: [picked], others: new Map() };
  const games = [...picked].filter(([path]) => isZip(path)).map((entry) => new Map([entry]));
  return { games, others: new Map([...picked].filter(([path]) => !isZip(path))) };
}

/**
 * @template T
 * @param {Promise<T>} work
 */
function whileReading(work) {
  dismiss("error");
  notify("reading", "Reading the files…");
  return work.finally(() => dismiss("reading"));
}

/** @param {string[]} notes */
export function showLeftOut(notes) {
  if (notes.length) notify("left-out", notes.join("\n"), { OK: () => dismiss("left-out") });
}

/**
 * Safari shows a page none of a folder's hidden files, so a .gitignore would go unheard.
 * Resolves to whether to go on.
 * @param {Picked} picked
 */
export async function seesAllRules(picked) {
  const hasFolder = [...picked.keys()].some((path) => path.includes("/"));
  if (!hasFolder || !navigator.vendor.startsWith("Apple")) return true;
  const text =
    "This browser hides a folder's .gitignore from the Lab, so the files that it keeps private " +
    "would become part of the game. If your folder has one, zip the folder and open the zip.";
  return Boolean(await choose("Does it have a .gitignore?", text, ["No, open the folder"]));
}

/** @param {Picked} picked */
export async function readAdded(picked) {
  const result = await whileReading(runBuilder({ type: "add" }, picked));
  for (const [path, bytes] of result.files) if (isModule(path)) readSource(path, bytes); // or throw
  return result;
}

/**
 * Null if the user, asked which file starts the game, does not say.
 * @param {Picked} picked
 * @returns {Promise<{ contents: Contents, notes: string[] } | null>}
 */
export async function readGame(picked) {
  const [[first, { size }]] = picked;
  const zip = picked.size === 1 && isZip(first) ? first : "";
  if (zip && size > LARGEST_ZIP_MB * 1e6) {
    throw new Error(`${zip} is over ${LARGEST_ZIP_MB} MB. Unzip it, and open the game's folder.`);
  }
  /** @type {Job} */
  const job = { type: "open", zip };
  let result = await whileReading(runBuilder(job, picked));
  if (result.choices) {
    const text = "Choose the one that you run. You can change it later, under Files.";
    job.main = await choose("Which file starts the game?", text, result.choices);
    if (!job.main) return null;
    result = await whileReading(runBuilder(job, picked));
  }
  const { files, notes, title, main = MAIN } = result;
  checkFiles([...files].map(([path, { length }]) => [path, length]));
  const source = readSource(main, files.get(main) ?? new Uint8Array());
  files.delete(main);
  const name = title || nameOf([...picked.keys()], main);
  return { contents: { name, main: files.size ? main : MAIN, source, files }, notes };
}

/**
 * That of the one thing that was picked, or else of the file that starts the game.
 * @param {string[]} paths
 * @param {string} main
 */
function nameOf(paths, main) {
  const [top, ...others] = new Set(paths.map((path) => path.split("/")[0]));
  if (others.length) return main === MAIN ? "" : stemOf(main);
  return paths.includes(top) ? stemOf(top) : top;
}
