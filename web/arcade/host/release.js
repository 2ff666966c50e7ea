// What the build wrote into the page about this release.

/** @import { Manifest } from "../../player/manifest.d.ts" */

/** @type {Manifest} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
