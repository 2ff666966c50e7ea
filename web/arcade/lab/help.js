// The panels beside State: the reference, and the sprites and sounds that code can name.

import { vocabulary } from "./completion.js";
import { button, byId, code, make, prose } from "./dom.js";
import { ask } from "./game.js";
import { notify } from "./notices.js";
import { endingOf, stemOf } from "./projects/contents.js";

/** @import { Bytes } from "../../runtime/runtime.d.ts" */
/** @import { Reference } from "./messages.d.ts" */
/** @import { Files } from "./types.d.ts" */

const TABS = ["panels", "reference", "gallery"];
const PICTURES = ["png", "jpg", "jpeg", "gif", "bmp"];
const SOUNDS = ["ogg", "wav", "mp3"];

/** @type {Pick<Reference, "sprites" | "sounds">} */
let gallery;
/** @type {string[]} */
let addresses = []; // of the pictures that are shown from the project's own files

/** @param {string} shown */
export function showTab(shown) {
  for (const name of TABS) {
    byId(name).hidden = name !== shown;
    byId(`${name}-tab`).setAttribute("aria-pressed", `${name === shown}`);
  }
}

/**
 * `reference` was asked for before the sandbox ran anyone's code, so it can be trusted.
 * @param {Reference} reference
 */
export function buildHelp({ entries, keys, sprites, sounds }) {
  gallery = { sprites, sounds };
  Object.assign(vocabulary, { entries, keys });
  for (const name of TABS) byId(`${name}-tab`).onclick = () => showTab(name);
  showTab("panels");
  byId("reference").append(
    ...entries.flatMap((entry, index) => [
      ...(entry.group === entries[index - 1]?.group ? [] : [make("h2", {}, entry.group)]),
      make(
        "details",
        {},
        make("summary", {}, code(entry.signature)),
        make("p", {}, ...prose(entry.text)),
        code(entry.example, "pre"),
      ),
    ]),
  );
  byId("sprites").append(
    ...sprites.map(({ name, png }) => spriteTile(name, `data:image/png;base64,${png}`)),
  );
  byId("sounds").append(...sounds.map(soundTile));
  showFiles(new Map());
}

/**
 * @param {string} name
 * @param {Element} face
 * @param {() => void} onclick
 */
function tile(name, face, onclick) {
  const element = button(face, onclick, "tile");
  element.append(code(name, "span"));
  return element;
}

/** @param {string} usage */
function explain(usage) {
  byId("usage").replaceChildren("Use it like this: ", code(usage));
}

/**
 * @param {string} name
 * @param {string} src
 */
function spriteTile(name, src) {
  const face = make("img", { src, alt: "" });
  return tile(name, face, () => explain(`canvas.draw_sprite("${name}", x, y)`));
}

/** @param {string} name */
function soundTile(name) {
  return tile(name, make("i", {}, "♪"), () => {
    explain(`play_sound("${name}")`);
    ask({ type: "hear", name });
  });
}

/**
 * @param {string} name
 * @param {Bytes | undefined} bytes
 */
function fileTile(name, bytes) {
  const sayLost = () => notify("info", `The browser has lost ${name}. Add it again.`);
  if (!bytes) return tile(name, make("i", {}, "?"), sayLost);
  if (SOUNDS.includes(endingOf(name))) return soundTile(stemOf(name));
  if (!PICTURES.includes(endingOf(name))) {
    return tile(name, make("i", {}, "≡"), () => explain(`open("${name}")`));
  }
  const address = URL.createObjectURL(new Blob([bytes], { type: `image/${endingOf(name)}` }));
  addresses.push(address);
  return spriteTile(stemOf(name), address);
}

/**
 * The open project's own files. `remove(name)` takes one out of it.
 * @param {Files} files
 * @param {(name: string) => unknown} [remove]
 */
export function showFiles(files, remove) {
  for (const address of addresses) URL.revokeObjectURL(address);
  addresses = [];
  const tiles = [...files].map(([name, bytes]) => {
    const cross = button("×", () => remove?.(name), "remove");
    cross.setAttribute("aria-label", `Remove ${name}`);
    return make("div", { className: "own", title: name }, fileTile(name, bytes), cross);
  });
  byId("files").replaceChildren(...tiles);
  /** @param {string[]} endings */
  const named = (endings) =>
    [...files.keys()].filter((name) => endings.includes(endingOf(name))).map(stemOf);
  vocabulary.sprites = [...named(PICTURES), ...gallery.sprites.map(({ name }) => name)];
  vocabulary.sounds = [...named(SOUNDS), ...gallery.sounds];
}
