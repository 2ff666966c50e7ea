// Share, Publish and Download.

import { download } from "../../../player/download.js";
import { showDialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { dismiss, notify } from "../notices.js";
import { release } from "../parts.js";
import { fileName, toFile } from "./archive.js";
import { LONGEST_LINK, toLink } from "./link.js";
import { siteOf } from "./site.js";

/** @import { Contents } from "../types.d.ts" */

const NEVER_FITS_BYTES = 1_000_000; // not worth compressing to find out

/** @param {...string} children */
const paragraph = (...children) => make("p", {}, ...children);

/** @param {Contents} contents */
export function downloadProject(contents) {
  download(...toFile(contents));
}

/** @param {Contents} contents */
export async function share(contents) {
  const bytes = [...contents.files.values()].reduce((sum, { length }) => sum + length, 0);
  const link = bytes < NEVER_FITS_BYTES && toLink(contents, release.project.url);
  if (!link || link.length > LONGEST_LINK) return shareAsFile(contents);
  const field = make("input", { id: "lab-link", readOnly: true, value: link });
  field.setAttribute("aria-label", "The link");
  field.onfocus = () => field.select();
  const outcome = make("p", { className: "outcome", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      outcome.textContent = "Link copied.";
    } catch {
      outcome.textContent = "Copy the link from this box.";
      field.focus();
    }
  };
  const tryIt = make("a", { href: link, target: "_blank", className: "button" }, "Try it");
  const copying = copy(); // first of all, while the browser still remembers the click
  showDialog(
    `Share ${contents.name}`,
    outcome,
    make("div", { className: "row" }, field, button("Copy", copy, "main"), tryIt),
    paragraph(
      "Anyone with the link can play your game and remix it. The whole game is inside the link, ",
      "so share a new one after you change it.",
    ),
  );
  await copying;
}

/** @param {Contents} contents */
function shareAsFile(contents) {
  const [name, bytes] = toFile(contents);
  download(name, bytes);
  showDialog(
    `Share ${contents.name}`,
    make("p", { className: "outcome" }, `Downloaded ${name}.`),
    paragraph(
      "This game is too large for a link, so send that file instead. ",
      "Your friend drops it on the Lab, or chooses My games and then Open a file.",
    ),
  );
}

/**
 * @param {Contents} contents
 * @param {Parameters<typeof siteOf>[1]} options
 */
export async function publish(contents, options) {
  const name = fileName(`${contents.name} site`, "zip");
  notify("info", "Putting the site together…");
  const building = siteOf(contents, options).catch((cause) => {
    throw new Error("The site's files could not be downloaded. Check the connection.", { cause });
  });
  download(name, await building.finally(() => dismiss("info")));
  const steps = [
    "On itch.io, choose Upload new project, and HTML as its kind.",
    "Upload the zip as it is, and tick “This file will be played in the browser”.",
  ];
  showDialog(
    `Publish ${contents.name}`,
    make("p", { className: "outcome" }, `Downloaded ${name}.`),
    paragraph("It is a whole web site, which also plays offline after the first visit."),
    make("ol", {}, ...steps.map((step) => make("li", {}, step))),
    paragraph("On any other static host, unzip it and upload the files."),
  );
}
