// What the page does, once Pyodide has loaded with the core library, to make pygame importable.

const PACKAGE = "/lib/python3.13/site-packages/pygame";
const EXTENSION = `${PACKAGE}/base.cpython-313-wasm32-emscripten.so`;
const LIBRARY = "/lib/python313.zip";

/**
 * Load pygame's compiled half from its bytes.
 *
 * `fetchLibraryNow` returns the whole library's zip, gzipped or not, synchronously. It is called
 * only if Python needs a module that the core library lacks, before `mountLibrary`.
 */
export async function installPygame(pyodide, extension, fetchLibraryNow) {
  pyodide.FS.mkdirTree(PACKAGE);
  pyodide.FS.writeFile(EXTENSION, extension, { canOwn: true });
  // Left to `import`, the module would be compiled synchronously, which some browsers refuse.
  await pyodide._api.loadDynlib(EXTENSION);
  const fetch = fetchLibraryNow && (() => mountLibrary(pyodide, fetchLibraryNow()));
  pyodide.pyimport("_whole_library").start(fetch);
  pyodide.pyimport("_on_demand").started();
}

/** Replace the core library with the whole one. Modules already imported stay as they are. */
export function mountLibrary(pyodide, zip) {
  pyodide.FS.writeFile(LIBRARY, zip);
  pyodide.pyimport("_whole_library").replaced();
}
