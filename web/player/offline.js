// Keeps this release in the browser's cache, for worker.js to answer from.
//
// Parts are kept as the loader checked and unpacked them, so nothing is downloaded twice, a damaged
// file is never kept, and a second visit has nothing to decompress.

import { lastingFolder, siteFolder } from "./site.js";

/** @import { Loader } from "./loader.d.ts" */

const RUNTIME = ["python", "glue", "core", "deferred"];
const IF_PRESENT = ["decoder", "late"];
const OWNER = "project"; // the entry that says whose cache this is

// The page needs only the compiled interpreter, not its bytes: see loading/downloads.js.
const COMPILABLE = { headers: { "Content-Type": "application/wasm", "Loopcade-Compilable": "1" } };

/** @param {string} path */
const absolute = (path) => new URL(path, location.href).href;

/**
 * Resolves once the game will play with no network. Rejects if the browser or host refuses.
 * @param {Loader} loader
 * @param {boolean} everything
 */
export async function keepOffline(loader, everything = false) {
  const { release, cacheName, image, laterScripts = [] } = loader;
  await navigator.serviceWorker.register("worker.js");
  const cache = await caches.open(cacheName);
  /** @param {string[]} names */
  const keep = (names) => Promise.all(names.map((name) => keepFile(cache, loader, name)));

  // The library is here only if a release was kept whole, and then so is each later one.
  // A piece of the late files has no name but its address.
  const named = Object.keys(release.parts).filter((name) => name !== release.parts[name].url);
  const all = [...named, ...Object.keys(release.scripts)];
  const hadAll = (await cache.keys()).some(({ url }) => url.includes("/files/library-"));
  const played = [...RUNTIME, ...loader.firstPacks, ...loader.laterPacks, ...release.first];
  await keep(everything || hadAll ? all : [...new Set([...played, ...laterScripts])]);

  await keep(IF_PRESENT.filter((name) => name in release.parts));
  const [lateName, late] = (await loader.lateEntry?.()) ?? [];
  if (lateName && late) await cache.put(lateName, new Response(late));

  await switchRelease(cache, loader, [OWNER, image.name, ...(lateName ? [lateName] : [])]);
  if (image.made) await cache.put(image.name, new Response(image.made));
  image.made = null;
  await cache.put(OWNER, new Response(release.project.id));
  await dropEarlierUploads(loader);
  await navigator.serviceWorker.ready;
  keepMachineCode(loader).catch(console.warn);
}

/**
 * Chromium keeps the machine code of a module that it compiled straight from the cache. Asking
 * now costs little, as it recognises the module that is running. Other browsers would start over.
 * @param {Loader} loader
 */
async function keepMachineCode({ release, download }) {
  const { serviceWorker, userAgentData: isChromium } = navigator;
  const cameFromCache = !(await download("python")).bytes;
  if (cameFromCache || !isChromium) return;
  if (!serviceWorker.controller) {
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  }
  await WebAssembly.compileStreaming(fetch(release.parts.python.url));
}

/**
 * @param {Cache} cache
 * @param {Loader} loader
 * @param {string} name
 */
async function keepFile(cache, { release, download }, name) {
  const part = release.parts[name];
  if (await cache.match(part?.url ?? name)) return;
  if (part) {
    const { bytes } = await download(name);
    if (!bytes) throw new Error(`${part.url} has been cleared from the cache.`);
    return cache.put(part.url, new Response(bytes, name.startsWith("python") ? COMPILABLE : {}));
  }
  const script = await (await fetch(name, { cache: "force-cache" })).blob();
  if (script.size !== release.scripts[name]) throw new Error(`${name} is damaged.`);
  await cache.put(name, new Response(script, { headers: { "Content-Type": "text/javascript" } }));
}

/**
 * The page goes in after all that it names, and the last release's files leave after that.
 * @param {Cache} cache
 * @param {Loader} loader
 * @param {string[]} others Entries of this release that the page does not name.
 */
async function switchRelease(cache, { release }, others) {
  const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  // A page cut short, or one published since this one loaded, must not replace a working one.
  const listing = document.getElementById("release")?.textContent ?? "";
  if (!page.includes(listing) || !page.includes("</html>")) return;
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html" } }));
  const parts = Object.values(release.parts).map(({ url }) => url);
  const current = ["./", ...others, ...parts, ...Object.keys(release.scripts)].map(absolute);
  const old = (await cache.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/**
 * On itch.io an update comes from a new folder, and would strand the last one's files. Other
 * people's games share that origin, so only this project's caches go.
 * @param {Loader} loader
 */
async function dropEarlierUploads({ release, cacheName }) {
  for (const name of await caches.keys()) {
    const [, folder] = name.match(/^loopcade:(.*)/) ?? [];
    if (!folder || name === cacheName || lastingFolder(folder) !== siteFolder()) continue;
    const owner = await caches.match(folder + OWNER, { cacheName: name });
    if ((await owner?.text()) !== release.project.id) continue;
    await caches.delete(name);
    const worker = await navigator.serviceWorker.getRegistration(folder);
    if (worker?.scope === absolute(folder)) await worker.unregister();
  }
}
