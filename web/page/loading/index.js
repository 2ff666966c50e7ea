// The loader. It is inside index.html, so every download starts as soon as the page arrives.

import { fail, Problem, showProgress, uncover } from "./cover.js";
import { download, downloadNow, refetch, release, watchProgress } from "./downloads.js";
import { checkBrowser } from "./features.js";

function firstParts() {
  const query = new URLSearchParams(location.search);
  const menuOnly = (query.get("scene") || "menu") === "menu" && !query.has("lab") && !location.hash;
  return ["python", "glue", "core", "pygame", "menu"].concat(menuOnly ? [] : ["games"]);
}

async function importStart() {
  const address = new URL(release.start, location.href).href;
  const module = await import(address).catch((error) => ({ error }));
  if (module.start) return module.start;
  refetch(Object.keys(release.scripts));
  throw new Problem(
    `The page's script, ${release.start} or one that it imports, is missing or cut short.`,
    "Check the connection and try again. If you host this copy, upload all of its files again.",
    module.error,
  );
}

async function load() {
  checkBrowser();
  const first = firstParts();
  watchProgress(first, showProgress);
  const starting = importStart().then((start) => start({ release, first, download, downloadNow, fail }));
  await Promise.all([...first.map(download), starting]);
  uncover();
}

load().catch(fail);
