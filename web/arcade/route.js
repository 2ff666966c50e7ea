// Which packs an address needs before the first frame, and the order of the rest. A pack is named
// for its folder of game/ (see build.py), so a new game or screen needs no change here.

const SOUNDS = /_(effects|tunes)$/;
const OPENS_LEVELS = "platformer"; // as in game/shell/table.py

/** @param {string} pack */
export const isSounds = (pack) => SOUNDS.test(pack);

/** @type {import("../player/loader.d.ts").Router} */
export function route({ packs }) {
  const names = Object.keys(packs);
  const query = new URLSearchParams(location.search);
  const scene = query.get("scene");
  const [, shared] = location.hash.match(/loopcade-(replay|level)/) ?? [];
  const games = names.filter((name) => !isSounds(name) && !["editor", "lab"].includes(name));

  const wanted = new Set([scene, query.get("menu")]);
  if (wanted.has("editor") || shared) wanted.add(OPENS_LEVELS);
  if (shared === "replay") for (const game of games) wanted.add(game); // It may be of any.
  if (query.has("lab") || (scene && !names.includes(scene))) wanted.add("lab"); // or a lesson

  const firstPacks = names.filter((name) => packs[name].atStart || wanted.has(name));
  const rest = names.filter((name) => !firstPacks.includes(name));
  const soon = rest.filter(
    (name) => name.replace(SOUNDS, "") === scene || (shared && name.endsWith("_effects")),
  );
  // The Lab's editor may import anything. A shared game's link says if it needs to.
  const isFull = query.get("python") === "full" || ![null, "shared"].includes(query.get("lab"));
  return {
    firstPacks,
    laterPacks: [...new Set([...soon, ...rest])],
    variant: isFull ? "-full" : "",
  };
}
