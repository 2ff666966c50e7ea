// Starts Python from what it is handed. It fetches nothing and reads nothing of the page, so it
// also works in a sandboxed frame and under node.

import { connect } from "./bridge.js";
import { connectFibers } from "./fibers.js";

/** @import { Bytes, Emscripten, FileSystem, StartOptions } from "./runtime.d.ts" */

const LIBRARY = "/lib/python3.13";
const NEWLINE = 10;
const PYC_HEADER_BYTES = 16;
const GZIP_FIRST_BYTE = 0x1f;
const ENVIRONMENT = { HOME: "/home/web_user", PYGAME_HIDE_SUPPORT_PROMPT: "1" };

/** @param {StartOptions} options */
export async function startPython({ create, module, core, image, fetchLibraryNow, ...options }) {
  const emscripten = await instantiate(create, module, options);
  const { FS } = emscripten;
  const [modules, memory] = await Promise.all([core, image]);
  const { ask, name, isPortable, blockUntil, isAsking } = connect(emscripten, options.globals);
  const restored = !!memory && memory.length <= emscripten.HEAPU8.length;
  writeFiles(FS, LIBRARY, modules, (path) => path.endsWith(".pyc"));
  if (restored) emscripten.HEAPU8.set(memory);
  else initialise(emscripten, modules);
  const library = ask("import", "_library");

  /**
   * @param {string} folder
   * @param {Bytes} pack
   * @param {(path: string) => boolean} [skip]
   */
  function unpack(folder, pack, skip) {
    writeFiles(FS, folder, pack, skip);
    library.files_added(folder);
  }

  /**
   * Add the part "deferred" or "library". A module that is here precompiled stays so.
   * @param {Bytes} bytes
   */
  function mountLibrary(bytes) {
    const pack = bytes[0] === GZIP_FIRST_BYTE ? library.gunzip(bytes) : bytes;
    /** @param {string} path */
    const here = (path) => FS.analyzePath(path).exists;
    unpack(LIBRARY, pack, (path) => here(path) || here(`${path}c`));
  }

  const fetchPart =
    fetchLibraryNow && ((/** @type {string} */ part) => mountLibrary(fetchLibraryNow(part)));
  name("fetch", fetchPart);
  if (restored) library.restored();
  else library.start(fetchPart);
  const isFiberRunning = await emscripten.readyFibers();
  return {
    emscripten,
    FS,
    unpack,
    mountLibrary,
    restored,
    hasFibers: Boolean(isFiberRunning),
    /** Whether an import that is being called now could suspend: no JavaScript is under it. */
    canBlock: () => Boolean(isFiberRunning?.()) && !isAsking(),
    blockUntil,
    /** Python's memory as it is, between calls. Null if that refers to this page's own objects. */
    memoryImage: () => (isPortable() ? emscripten.HEAPU8.slice(0, emscripten._memory_end()) : null),
    /** @param {string} moduleName */
    import: (moduleName) => ask("import", moduleName),
    /**
     * @param {string} moduleName
     * @param {object} object
     */
    expose(moduleName, object) {
      name(`module ${moduleName}`, object);
      ask("expose", moduleName, object);
    },
    /** @param {string} source */
    run: (source) => ask("run", source),
    /** SDL makes one when the mixer starts, unless it has been given one. */
    get audioContext() {
      return emscripten.SDL2?.audioContext;
    },
    set audioContext(context) {
      emscripten.SDL2 ??= {};
      emscripten.SDL2.audioContext = context;
    },
  };
}

/**
 * @param {StartOptions["create"]} create
 * @param {WebAssembly.Module} module
 * @param {Partial<StartOptions>} options
 * @returns {Promise<Emscripten>}
 */
function instantiate(create, module, { canvas, env, stdout, stderr, scheduler, adaptImports }) {
  /** @type {Emscripten["readyFibers"]} */
  let readyFibers;
  return new Promise((resolve, reject) => {
    create({
      canvas,
      print: stdout ?? console.log,
      printErr: stderr ?? console.error,
      stdin: () => null, // Otherwise `input()` would open a dialog.
      preRun: [({ ENV }) => Object.assign(ENV, ENVIRONMENT, env)],
      instantiateWasm(imports, done) {
        adaptImports?.(imports.env);
        const connected = connectFibers(module, imports.env, scheduler);
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            readyFibers = () => connected(instance.exports);
            done(instance);
          })
          .catch(reject);
      },
    }).then((made) => resolve(Object.assign(made, { readyFibers })), reject);
  });
}

/**
 * @param {Emscripten} emscripten
 * @param {Bytes} core
 */
function initialise(emscripten, core) {
  /** @param {Bytes} bytes */
  const keep = (bytes) => {
    emscripten.message = bytes;
    return emscripten._keep_message();
  };
  for (const [file, bytes] of filesOf(core)) {
    const [, path, isPackage] = file.match(/^(.*?)(\/__init__)?\.pyc$/) ?? [];
    if (!path) continue;
    const name = new TextEncoder().encode(path.replaceAll("/", "."));
    const code = bytes.subarray(PYC_HEADER_BYTES);
    emscripten._add_frozen(keep(name), keep(code), code.length, Boolean(isPackage));
  }
  if (!emscripten._start_python()) throw new Error("Python could not start.");
}

/**
 * @param {FileSystem} FS
 * @param {string} folder
 * @param {Bytes} pack
 * @param {(path: string) => boolean} [skip]
 */
export function writeFiles(FS, folder, pack, skip) {
  const folders = new Set();
  for (const [name, bytes] of filesOf(pack)) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(parent)) FS.mkdirTree(parent);
    folders.add(parent);
    if (!name.endsWith("/") && !skip?.(path)) FS.writeFile(path, bytes, { canOwn: true });
  }
}

/**
 * A pack is a line of JSON with each file's name and size, then the files (see pack.py).
 * @param {Bytes} pack
 * @returns {[name: string, bytes: Bytes][]}
 */
export function filesOf(pack) {
  let end = pack.indexOf(NEWLINE) + 1;
  /** @type {[name: string, size: number][]} */
  const listing = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  return listing.map(([name, size]) => {
    end += size;
    return [name, pack.subarray(end - size, end)];
  });
}
