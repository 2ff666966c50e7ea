// A project as a static site of its own: what `loopcade zip` makes, put together in the browser from
// this site's parts. The part "publish" is a plain project's site with its slots left open.

import { strFromU8, strToU8, zipSync } from "fflate";
import { filesOf } from "../../../runtime/boot.js";
import { ENTRY } from "../frame/entry.js";
import { bytesOf, firstPacks, release, variant } from "../parts.js";
import { newId } from "../stored.js";

/** @import { Manifest, Pad } from "../../../player/manifest.d.ts" */
/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Contents } from "../types.d.ts" */

/** @typedef {Record<string, Bytes>} Pictures favicon.png, icon-192.png, icon-512.png, preview.png */
/** @typedef {[name: string, bytes: Bytes]} PackedFile */

const NOT_PLAYED = /^(__pycache__\/)?main\.|^game\/shell\/|^game\/lab\/course\//;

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
 * @param {Contents} contents
 * @returns {Promise<PackedFile[]>}
 */
async function gameFiles({ source, files }) {
  const lab = (await Promise.all(firstPacks.map(bytesOf))).flatMap(filesOf);
  return [
    ...lab.filter(([name]) => !NOT_PLAYED.test(name)),
    ["main.py", strToU8(ENTRY)],
    ["project/main.py", strToU8(source)],
    ...[...files].map(([name, bytes]) => /** @type {PackedFile} */ ([`project/${name}`, bytes])),
  ];
}

/**
 * The bytes of a zip. `id` keeps the game's saves from one upload to the next.
 * @param {Contents} contents
 * @param {{ id: string, pads: Pad[], usesLibrary: boolean, pictures?: Pictures }} options
 */
export async function siteOf(contents, { id, pads, usesLibrary, pictures }) {
  const blank = Object.fromEntries(filesOf(await bytesOf("publish")));
  const { "index.html": page, "release.json": scripts, ...site } = blank;
  Object.assign(site, pictures);

  /** @type {Manifest["parts"]} */
  const parts = {};
  const version = newId(); // a browser keeps what it has fetched from files/ for ever
  /**
   * @param {string} name
   * @param {string} ending
   * @param {Blob} blob
   */
  async function addPart(name, ending, blob) {
    const url = `files/${name}-${version}.${ending}`;
    site[url] = await gzip(blob);
    parts[name] = { url, packed: site[url].length, size: blob.size };
  }
  for (const name of ["python", "glue", "core"]) {
    const kind = release.parts[name + variant].url.split(".").at(-2);
    await addPart(name, `${kind}.gz`, new Blob([await bytesOf(name + variant)]));
  }
  // The whole library is its part "deferred", which comes before it starts or soon afterwards.
  await addPart("deferred", "pack.gz", new Blob([await bytesOf("library")]));
  parts.library = parts.deferred;
  await addPart("game", "pack.gz", packOf(await gameFiles(contents)));

  const project = { title: contents.name, url: "", id: `lab-${id}`, idSuffix: "", pads };
  /** @type {Manifest} */
  const listed = {
    ...JSON.parse(strFromU8(scripts)),
    parts,
    packs: { game: { atStart: true, needsDeferred: usesLibrary } },
    project,
  };
  /** @type {Record<string, string>} */
  const slots = {
    title: escapeHtml(contents.name),
    description: "A game made in the Loopcade Lab.",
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
  const names = { name: contents.name, short_name: contents.name };
  site["manifest.webmanifest"] = strToU8(JSON.stringify({ ...manifest, ...names }));
  const entries = Object.entries(site).map(([name, bytes]) => [
    name,
    [bytes, { level: name.endsWith(".gz") ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}
