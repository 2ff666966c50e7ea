// Finds a game's files as Windows and macOS do: in any case, with either slash, and with either
// form of an accent. Every way to a file, Python's and SDL's, ends in Emscripten's `FS`.

/** @import { Dynamic, FileSystem } from "../runtime/runtime.d.ts" */
/** @import { FileNode } from "./saves/types.d.ts" */

// The functions that system calls use, each with a path as its first argument.
const TAKE_A_PATH = `chdir chmod chown lookupPath lstat mkdir mknod open readdir readlink rename
  rmdir stat statfs truncate unlink utime`.split(/\s+/);
// Only the page uses these, for downloads and saves, whose names must stay as they are.
const EXACT = ["analyzePath", "mkdirTree", "writeFile"];

/** @param {string} name */
const folded = (name) => name.normalize().toUpperCase();

/**
 * Call it after anything else that replaces FS's functions, which then sees only real names.
 * @param {FileSystem} fileSystem
 */
export function forgivePaths(fileSystem) {
  /** @type {Dynamic} This replaces its functions by name, whatever their parameters. */
  const FS = fileSystem;
  /** @param {string} path */
  const real = (path) => realPath(FS.root, path[0] === "/" ? path : `${FS.cwd()}/${path}`);
  let isInside = false; // These functions call each other.
  for (const name of [...TAKE_A_PATH, ...EXACT]) {
    const exact = FS[name];
    FS[name] = (/** @type {Dynamic} */ path, /** @type {Dynamic[]} */ ...rest) => {
      if (isInside) return exact(path, ...rest);
      isInside = true;
      try {
        const forgives = path && typeof path === "string" && !EXACT.includes(name);
        const found = forgives ? real(path) : path;
        if (name === "rename") return exact(found, renamed(found, real(rest[0]), rest[0]));
        const result = exact(found, ...rest);
        return name === "readdir" ? result.sort(asOnWindows) : result;
      } finally {
        isInside = false;
      }
    };
  }
}

/**
 * The path with the names that are there. One that is there exactly as written comes first.
 * @param {FileNode} root
 * @param {string} path
 */
function realPath(root, path) {
  const waiting = path.split("/").slice(1);
  /** @type {{ name: string, node?: FileNode }[]} */
  const steps = [{ name: "", node: root }];
  for (let name = waiting.shift(); name !== undefined; name = waiting.shift()) {
    const { node } = steps[steps.length - 1];
    const children = (node?.isFolder && node.contents) || {};
    const names = /** @type {Record<string, FileNode>} */ (children);
    const isExact = Object.hasOwn(names, name);
    if (!isExact && name.includes("\\")) waiting.unshift(...name.split("\\"));
    else if (name === "..") steps.length = Math.max(steps.length - 1, 1);
    else if ((name && name !== ".") || !waiting.length) {
      const wanted = isExact ? name : folded(name);
      const found = isExact ? name : Object.keys(names).find((each) => folded(each) === wanted);
      steps.push({ name: found ?? name, node: found ? names[found] : undefined });
    }
  }
  return steps.map(({ name }) => name).join("/") || "/";
}

/**
 * A file can be renamed to its own name in another case.
 * @param {string} from
 * @param {string} to
 * @param {string} written
 */
function renamed(from, to, written) {
  return from === to ? to.replace(/[^/]*$/, () => written.replace(/.*[/\\]/, "")) : to;
}

/**
 * Games take the frames of an animation in the order in which a folder lists them.
 * @param {string} a
 * @param {string} b
 */
const asOnWindows = (a, b) => (folded(a) < folded(b) ? -1 : 1);
