// Python cannot wait for a download, so it asks each frame whether a pack is here.

import { arrived, need } from "../../player/packs.js";
import { release } from "./release.js";

const FORGET_MS = 1000;

/** @type {Map<string, "coming" | "failed">} */
const asked = new Map(); // each pack that Python is waiting for: "coming" or "failed"

/**
 * Returns "here", "coming" or "failed". After "failed", asking again tries again.
 * @param {string} name
 */
export function askForPack(name) {
  if (!(name in release.packs) || arrived(name)) return "here";
  if (!asked.has(name)) {
    asked.set(name, "coming");
    need(name).catch(() => {
      asked.set(name, "failed");
      // If the player has cancelled, nobody hears of this, and their next try starts afresh.
      setTimeout(() => asked.get(name) === "failed" && asked.delete(name), FORGET_MS);
    });
  }
  const state = asked.get(name);
  if (state === "failed") asked.delete(name);
  return state;
}
