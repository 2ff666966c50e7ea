// Hands the player a file.

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * pygbag's `platform.window.MM.download(path)`.
 * @param {import("../runtime/runtime.d.ts").FileSystem} FS
 */
export function offerDownloads(FS) {
  /** @param {string} path */
  const offer = (path) =>
    download(path.slice(path.lastIndexOf("/") + 1), FS.readFile(path).slice());
  Object.assign(window, { MM: { download: offer } });
}
