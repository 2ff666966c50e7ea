// The panels beside State: the reference, and the sprites and sounds that code can name.

import { vocabulary } from "./completion.js";
import { button, byId, code, make, prose } from "./dom.js";
import { ask, on } from "./game.js";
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
let isScript = false;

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
  on("look", (look) => {
    isScript = look.isScript;
  });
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
  byId("sounds").append(...sounds.map((name) => soundTile(name)));
  showFiles(new Map());
}

/**
 * @param {string} name
 * @param {Element} face
 * @param {() => void} onclick
 */
function tile(name, face, onclick) {
  const element = button(face, onclick, "tile");
  element.append(code(name.slice(name.lastIndexOf("/") + 1), "span"));
  return element;
}

/** @param {string} usage */
function explain(usage) {
  byId("usage").replaceChildren("Use it like this: ", code(usage));
}

/**
 * `path` is that of one of the project's own files, which an ordinary program loads itself.
 * @param {string} name
 * @param {string} src
 */
function spriteTile(name, src, path = "") {
  const face = make("img", { loading: "lazy", src, alt: "" });
  const [plain, kit] = [`pygame.image.load("${path}")`, `canvas.draw_sprite("${name}", x, y)`];
  return tile(name, face, () => explain(path && isScript ? plain : kit));
}

/** @param {string} name */
function soundTile(name, path = "") {
  return tile(name, make("i", {}, "♪"), () => {
    explain(path && isScript ? `pygame.mixer.Sound("${path}").play()` : `play_sound("${name}")`);
    ask({ type: "hear", name });
  });
}

/**
 * What code calls each picture or sound: its path, less the ending unless another differs only so.
 * @param {Files} files
 * @param {string[]} endings
 */
function shortNames(files, endings) {
  const paths = [...files.keys()].filter((path) => endings.includes(endingOf(path)));
  const lastWith = new Map(paths.map((path) => [stemOf(path), path]));
  const shared = new Set(paths.filter((path) => lastWith.get(stemOf(path)) !== path).map(stemOf));
  return new Map(paths.map((path) => [path, shared.has(stemOf(path)) ? path : stemOf(path)]));
}

/**
 * @param {string} name
 * @param {string} short
 * @param {Bytes | undefined} bytes
 */
function fileTile(name, short, bytes) {
  const sayLost = () => notify("info", `The browser has lost ${name}. Add it again.`);
  if (!bytes) return tile(name, make("i", {}, "?"), sayLost);
  if (SOUNDS.includes(endingOf(name))) return soundTile(short, name);
  if (!PICTURES.includes(endingOf(name))) {
    return tile(name, make("i", {}, "≡"), () => explain(`open("${name}")`));
  }
  const address = URL.createObjectURL(new Blob([bytes], { type: `image/${endingOf(name)}` }));
  addresses.push(address);
  return spriteTile(short, address, name);
}

/**
 * The open project's own files. `remove(name)` takes one out of it.
 * @param {Files} files
 * @param {(name: string) => unknown} [remove]
 */
export function showFiles(files, remove) {
  for (const address of addresses) URL.revokeObjectURL(address);
  addresses = [];
  const [sprites, sounds] = [shortNames(files, PICTURES), shortNames(files, SOUNDS)];
  const tiles = [...files].map(([name, bytes]) => {
    const cross = button("×", () => remove?.(name), "remove");
    cross.setAttribute("aria-label", `Remove ${name}`);
    const face = fileTile(name, sprites.get(name) ?? sounds.get(name) ?? name, bytes);
    return make("div", { className: "own", title: name }, face, cross);
  });
  byId("files").replaceChildren(...tiles);
  vocabulary.sprites = [...sprites.values(), ...gallery.sprites.map(({ name }) => name)];
  vocabulary.sounds = [...sounds.values(), ...gallery.sounds];
}
