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
 * The paths of all that is in a folder, each folder after its contents.
 * @param {FileSystem} FS
 * @param {string} folder
 * @returns {string[]}
 */
function pathsIn(FS, folder) {
  /** @type {string[]} */
  const names = FS.readdir(folder);
  const paths = names.filter((name) => !/^\.\.?$/.test(name)).map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => [...(isFolder(FS, path) ? pathsIn(FS, path) : []), path]);
}

/** @type {(FS: FileSystem, path: string) => boolean} */
const isFolder = (FS, path) => FS.isDir(FS.lstat(path).mode);

/**
 * @param {FileSystem} FS
 * @param {string} folder
 */
export function emptyFolder(FS, folder) {
  for (const path of pathsIn(FS, folder)) {
    if (isFolder(FS, path)) FS.rmdir(path);
    else FS.unlink(path);
  }
}

/**
 * @param {FileSystem} FS
 * @param {string[]} folders
 * @param {number} since In ms since 1970.
 * @returns {ProjectFiles}
 */
export function filesWritten(FS, folders, since) {
  const paths = folders.flatMap((folder) => pathsIn(FS, folder));
  const written = paths.filter((path) => !isFolder(FS, path) && +FS.lstat(path).mtime > since);
  return new Map(written.map((path) => [path, FS.readFile(path).slice()]));
}
