// The loader. It is inside index.html, so the downloads start as soon as the page arrives.

import { load } from "./load.js";

load(({ packs }) => {
  const names = Object.keys(packs);
  const firstPacks = names.filter((name) => packs[name].atStart);
  return { firstPacks, laterPacks: names.filter((name) => !packs[name].atStart), variant: "" };
});
