// Whose saves these are.
//
// A game is known by its id. But an id that the build made (game_id.py) is new in each release
// from a checkout that lacks its file. So such a game is also recorded under where it is played,
// and an id that this browser has not met takes over the saves of the game that was there before.

import { entries, getMany, setMany } from "idb-keyval";
import { database } from "../database.js";
import { itchUpload, siteFolder } from "../site.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Project } from "../manifest.d.ts" */

const LOCAL_HOST = /^(localhost|[\d.]+|\[.*\])$/;
const ITCH_AUTHOR = /^https?:\/\/([\w-]+)\.itch\.io\b/;

/** @param {Project} project */
export const wholeId = ({ id, idSuffix }) => (idSuffix ? `${id}-${idSuffix}` : id);

/** @param {...string} words */
const storageName = (...words) => ["loopcade", siteFolder(), ...words].join(":");

/** Unlike on itch.io, or on a maker's own computer, where one game follows another. */
const folderHasOneGame = () => !itchUpload() && !LOCAL_HOST.test(location.hostname);

/**
 * Names for the place where the game is played, the most specific first.
 * @param {Project} project
 */
function placesOf({ id }) {
  if (document.querySelector("script[data-build]")) return []; // `loopcade serve`: see develop.py
  if (itchUpload()) {
    const [, author] = document.referrer.match(ITCH_AUTHOR) ?? [];
    return [`upload ${itchUpload()}`, ...(author ? [`author ${author} ${id}`] : [])];
  }
  const page = `page ${location.pathname.replace(/index(\.html)?$/, "")}`;
  return [folderHasOneGame() ? page : `${page} ${id}`];
}

/**
 * The name of the database that has this game's files.
 * @param {Project} project
 * @returns {Promise<string>}
 */
export async function findDatabase(project) {
  const known = database(storageName("games"));
  const [id, places] = [wholeId(project), placesOf(project)];
  const found = await getMany([`id ${id}`, ...places], known);
  const name = found.find(Boolean) ?? storageName(id, "kept");
  const keys = [`id ${id}`, ...(project.idSuffix ? places : [])];
  /** @type {[string, string][]} */
  const pairs = keys.map((key) => [key, name]);
  await setMany(pairs, known).catch(console.warn); // Storage that is full can still be read.
  return name;
}

/**
 * What "kept files 1" has for this game: [path, bytes], with null for a folder. It is only read.
 * @param {Project} project
 * @returns {Promise<[string, Bytes | null][]>}
 */
export async function readFirstFormat(project) {
  let name = storageName(project.id, "files");
  const all = (await indexedDB.databases?.())?.map((each) => each.name ?? "");
  if (all && !all.includes(name)) {
    // It was named after the title, which may have changed since.
    const here = all.filter((each) => each.startsWith(storageName("")) && each.endsWith(":files"));
    if (here.length !== 1 || !project.idSuffix || !folderHasOneGame()) return [];
    [name] = here;
  }
  return entries(database(name));
}
