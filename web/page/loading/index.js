// The loader. It is inside index.html, so every download starts as soon as the page arrives.

import { fail, Problem, showProgress, uncover } from "./cover.js";
import { cacheName, download, downloadNow, refetch, release, watchProgress } from "./downloads.js";
import { checkBrowser } from "./features.js";

function firstParts() {
  const query = new URLSearchParams(location.search);
  const menuOnly = (query.get("scene") || "menu") === "menu" && !query.has("lab") && !location.hash;
  return ["python", "glue", "core", "pygame", "menu"].concat(menuOnly ? [] : ["games"]);
}

async function importStart() {
  const address = new URL(release.first[0], location.href).href;
  const module = await import(address).catch((error) => ({ error }));
  if (module.start) return module.start;
  refetch(Object.keys(release.scripts));
  throw new Problem(
    `The page's script, ${release.first[0]} or one that it imports, is missing or cut short.`,
    "Check the connection and try again. If you host this copy, upload all of its files again.",
    module.error,
  );
}

async function load() {
  checkBrowser();
  const first = firstParts();
  watchProgress(first, showProgress);
  const loader = { release, cacheName, firstParts: first, download, downloadNow, fail };
  await Promise.all([...first.map(download), importStart().then((start) => start(loader))]);
  uncover();
}

load().catch(fail);
