// Share, Publish and Download.

import { download } from "../../../player/download.js";
import { runBuilder } from "../builder/index.js";
import { closeDialog, showDialog } from "../dialog.js";
import { button, code, make } from "../dom.js";
import { dismiss, notify } from "../notices.js";
import { release } from "../parts.js";
import { fileName, toFile } from "./archive.js";
import { LONGEST_LINK, NEVER_FITS_BYTES, toLink, tooLargeForLink } from "./link.js";
import { secretsIn } from "./secrets.js";
import { siteOf } from "./site.js";

/** @import { Contents } from "../types.d.ts" */

/** @typedef {Record<"publish" | "download", () => unknown>} Instead If no link can hold it. */

const MOST_NAMED = 6;

/** @param {...string} children */
const paragraph = (...children) => make("p", {}, ...children);

/**
 * A download may be the only copy, so a credential does not hold it up.
 * @param {Contents} contents
 * @param {string} projectId
 */
export async function downloadProject(contents, projectId) {
  download(...toFile(contents));
  const found = await secretsIn(contents, projectId);
  if (found)
    throw new Error(`Downloaded, but ${found}. Take that out before you pass the file on.`);
}

/**
 * "" if it is too large for one.
 * @param {Contents} contents
 */
function linkTo(contents) {
  const bytes = [...contents.files.values()].reduce((sum, { length }) => sum + length, 0);
  const link = bytes < NEVER_FITS_BYTES ? toLink(contents, release.project.url) : "";
  return link.length > LONGEST_LINK ? "" : link;
}

/**
 * Safari lets a page copy only during a click, but takes a promise of the text.
 * Resolves to whether it was copied.
 * @param {Promise<string>} coming
 */
async function copyText(coming) {
  const text = coming.then((link) => link || Promise.reject(new Error("There is no link.")));
  const blob = text.then((link) => new Blob([link], { type: "text/plain" }));
  blob.catch(() => {}); // the clipboard is then left as it is
  try {
    if (!window.ClipboardItem) await navigator.clipboard.writeText(await text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * Call this during the click.
 * @param {Promise<Contents | null>} coming Null if there is nothing to share after all.
 * @param {Instead} instead
 */
export async function share(coming, instead) {
  const linking = coming.then((contents) => (contents ? linkTo(contents) : ""));
  const copying = copyText(linking);
  const [contents, link] = await Promise.all([coming, linking]);
  if (!contents) return;
  if (!link) return offerPublish(contents, instead);
  const field = make("input", { id: "lab-link", readOnly: true, value: link });
  field.setAttribute("aria-label", "The link");
  field.onfocus = () => field.select();
  const outcome = make("p", { className: "outcome", role: "status" });
  /** @param {boolean} copied */
  const report = (copied) => {
    outcome.textContent = copied ? "Link copied." : "Copy the link from this box.";
    if (!copied) field.focus();
  };
  const copy = () => copyText(linking).then(report);
  const tryIt = make("a", { href: link, target: "_blank", className: "button" }, "Try it");
  showDialog(
    `Share ${contents.name}`,
    outcome,
    make("div", { className: "row" }, field, button("Copy", copy, "main"), tryIt),
    paragraph(
      "Anyone with the link can play your game and remix it. The whole game is inside the link, ",
      "so share a new one after you change it.",
    ),
  );
  report(await copying);
}

/** @param {number} bytes */
const amount = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00a0kB` : `${(bytes / 1e6).toFixed(1)}\u00a0MB`;

/**
 * @param {Contents} contents
 * @param {Instead} instead
 */
function offerPublish(contents, instead) {
  const files = tooLargeForLink(contents);
  const items = files
    .slice(0, MOST_NAMED)
    .map(({ path, size }) => make("li", {}, code(path), ` ${amount(size)}`));
  const more = files.length - MOST_NAMED;
  if (more > 0) items.push(make("li", {}, `and ${more} more`));
  showDialog(
    `Share ${contents.name}`,
    paragraph(
      `This game is too large for a link, which holds about ${amount((LONGEST_LINK * 3) / 4)}. `,
      "There is no room for:",
    ),
    make("ul", {}, ...items),
    paragraph(
      "Publish makes it a web site, which has a link of its own once you upload it. ",
      "Or download it and send the file, for a friend to drop on the Lab.",
    ),
    make(
      "div",
      { className: "row" },
      button("Publish", instead.publish, "main"),
      button("Download", instead.download),
    ),
  );
}

/**
 * Its icons and link preview, as the command line draws them, and what its settings call it.
 * @param {Contents} contents
 * @param {string} projectId
 */
async function identityOf({ name: title, files }, projectId) {
  const picked = new Map([...files].map(([path, bytes]) => [path, new Blob([bytes])]));
  const drawn = await runBuilder({ type: "draw", title }, picked);
  return {
    id: drawn.id || `lab-${projectId}`,
    description: drawn.description || "A game made in the Loopcade Lab.",
    pictures: Object.fromEntries(drawn.files),
  };
}

/**
 * @param {Contents} contents
 * @param {string} projectId
 */
export async function publish(contents, projectId) {
  const name = fileName(`${contents.name} site`, "zip");
  closeDialog();
  notify("info", "Putting the site together…");
  const building = identityOf(contents, projectId).then((identity) => siteOf(contents, identity));
  download(name, await building.finally(() => dismiss("info")));
  const steps = [
    "On itch.io, choose Upload new project, and HTML as its kind.",
    "Upload the zip as it is, and tick “This file will be played in the browser”.",
    "Tick “Mobile friendly”, save, make the page public, and send its address to your friends.",
  ];
  showDialog(
    `Publish ${contents.name}`,
    make("p", { className: "outcome" }, `Downloaded ${name}.`),
    paragraph("It is a whole web site, which also plays offline after the first visit."),
    make("ol", {}, ...steps.map((step) => make("li", {}, step))),
    paragraph("On any other static host, unzip it and upload the files."),
  );
}
