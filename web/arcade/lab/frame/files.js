// A project's files, put straight into Python's file system: they may be 50 MB.

/** @import { FileSystem } from "../../../runtime/runtime.d.ts" */
/** @import { ProjectFiles } from "../messages.d.ts" */

/**
 * @param {FileSystem} FS
 * @param {string} folder
 * @param {ProjectFiles} files
 */
export function addFiles(FS, folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name.normalize()}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/**
 * @param {FileSystem} FS
 * @param {string} folder
 */
export function emptyFolder(FS, folder) {
  for (const name of FS.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (name === "." || name === "..") continue;
    if (FS.isDir(FS.lstat(path).mode)) {
      emptyFolder(FS, path);
      FS.rmdir(path);
    } else FS.unlink(path);
  }
}
