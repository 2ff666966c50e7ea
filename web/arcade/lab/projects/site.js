// A project as a static site of its own: what `loopcade zip` makes, put together in the browser from
// this site's parts. The part "publish" is a plain project's site with its slots left open.

import { strFromU8, strToU8, zipSync } from "fflate";
import { filesOf } from "../../../runtime/boot.js";
import { planToPublish } from "../game.js";
import { throwExplained } from "../interpreters.js";
import { asHosted, bytesOf } from "../parts.js";
import { ownFiles } from "../plan.js";
import { newId } from "../stored.js";
import { SETTINGS } from "./settings.js";

/** @import { Manifest } from "../../../player/manifest.d.ts" */
/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents } from "../types.d.ts" */

/** @typedef {Record<string, Bytes>} Pictures favicon.png, icon-192.png, icon-512.png, preview.png */
/** @typedef {[name: string, bytes: Bytes]} PackedFile */

/** @param {string} name */
const part = (name) => bytesOf(name).catch(throwExplained);

/**
 * The reverse of `filesOf`.
 * @param {PackedFile[]} files
 */
function packOf(files) {
  const listing = JSON.stringify(files.map(([name, bytes]) => [name, bytes.length]));
  return new Blob([`${listing}\n`, ...files.map(([, bytes]) => bytes)]);
}

/** @param {Blob} blob */
async function gzip(blob) {
  const stream = blob.stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * The bytes of a zip, for the project that is open. `id` keeps its saves from one upload to the next.
 * @param {Contents} contents
 * @param {{ id: string, description: string, pictures: Pictures }} options
 */
export async function siteOf(contents, { id, description, pictures }) {
  const plan = await planToPublish();
  const withNumpy = plan.usesNumpy ? "-numpy" : "";
  const blank = Object.fromEntries(filesOf(await part(`publish${withNumpy}`)));
  const { "index.html": page, "release.json": scripts, ...site } = blank;
  Object.assign(site, pictures);
  site["licenses.txt"] = strToU8(strFromU8(site["licenses.txt"]) + plan.notices);

  /** @type {Manifest["parts"]} */
  const parts = {};
  const version = newId(); // a browser keeps what it has fetched from files/ for ever
  /**
   * @param {string} name
   * @param {string} ending
   * @param {Blob} blob
   */
  async function addPart(name, ending, blob) {
    const url = `files/${name}-${version}.${ending}.gz`;
    site[url] = await gzip(blob);
    parts[name] = { url, packed: site[url].length, size: blob.size };
  }
  /**
   * One of this site's own parts. A browser has no LZMA, so only a copy is as small as that.
   * @param {string} name
   * @param {string} ending
   * @param {string} from
   */
  async function copyPart(name, ending, from) {
    const found = await asHosted(from).catch(throwExplained);
    if (!found) return addPart(name, ending, new Blob([await part(from)]));
    const { bytes, ...listed } = found;
    [site[listed.url], parts[name]] = [bytes, listed];
  }
  for (const [index, { variant, core, deferred }] of plan.interpreters.entries()) {
    const suffix = index ? "-asyncify" : "";
    await copyPart(`python${suffix}`, "wasm", `python-${variant}`);
    await copyPart(`glue${suffix}`, "js", `glue-${variant}`);
    await addPart(`core${suffix}`, "pack", new Blob([core]));
    await addPart(`deferred${suffix}`, "pack", new Blob([deferred]));
  }
  await copyPart("library", "pack", `library${withNumpy}`);
  if (Object.values(parts).some(({ url }) => url.endsWith(".lzma"))) {
    await copyPart("decoder", "wasm", "decoder");
  }
  await addPart("packages", "pack", new Blob([plan.added]));
  const { main, source, files } = contents;
  const own = ownFiles(new Map([...files, [main, strToU8(source)]]), plan);
  own.delete(SETTINGS);
  await addPart("game", "pack", packOf([...own]));

  const { entry, pads } = plan;
  const timing = { atStart: true, needsDeferred: false };
  /** @type {Manifest} */
  const listed = {
    ...JSON.parse(strFromU8(scripts)),
    parts,
    packs: { packages: timing, game: timing },
    project: { title: contents.name, url: "", id, idSuffix: "", pads },
    entry,
  };
  /** @type {Record<string, string>} */
  const slots = {
    title: escapeHtml(contents.name),
    description: escapeHtml(description),
    url: "",
    release: JSON.stringify(listed).replaceAll("<", "\\u003c"), // which could end its element
  };
  /**
   * @param {string} slot
   * @param {string} name
   */
  const fill = (slot, name) => slots[name] ?? slot;
  site["index.html"] = strToU8(strFromU8(page).replace(/\{\{loopcade\.(\w+)\}\}/g, fill));
  const manifest = JSON.parse(strFromU8(site["manifest.webmanifest"]));
  const names = { name: contents.name, short_name: contents.name, description };
  site["manifest.webmanifest"] = strToU8(JSON.stringify({ ...manifest, ...names }));
  const entries = Object.entries(site).map(([name, bytes]) => [
    name,
    [bytes, { level: /\.(gz|lzma)$/.test(name) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}
