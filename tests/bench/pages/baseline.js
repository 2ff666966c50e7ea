// Pyodide as published, with pygame-ce installed as a package. It is fetched while Python starts.
// This stands in for web/player/python.js, and offers what web/runtime/boot.js does.

import { writeFiles } from "../runtime/boot.js";

export async function startPython() {
  const pygame = fetch("pygame.zip").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(new URL("pyodide.mjs", location.href));
  const pyodide = await loadPyodide({ indexURL: "./" });
  const packages = "/lib/python3.13/site-packages";
  pyodide.unpackArchive(await pygame, "zip", { extractDir: packages });
  await pyodide._api.loadDynlib(`${packages}/pygame/base.cpython-313-wasm32-emscripten.so`);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  pyodide.registerJsModule("_fibers", { can_wait: () => false, pictures_shown: () => 0 });
  const emscripten = pyodide._module;
  return {
    emscripten,
    FS: pyodide.FS,
    import: pyodide.pyimport,
    run: (source) => pyodide.runPython(source),
    mountLibrary() {},
    memoryImage: () => null,
    unpack(folder, pack) {
      writeFiles(pyodide.FS, folder, pack);
      pyodide.pyimport("sys").path_importer_cache.clear();
    },
    expose(name, object) {
      // Pyodide takes back a function that it passed, once the call returns.
      const kept = object.serve && { serve: (answer) => object.serve(answer.copy()) };
      pyodide.registerJsModule(name, { ...object, ...kept });
    },
    get audioContext() {
      return emscripten.SDL2?.audioContext;
    },
    set audioContext(audioContext) {
      emscripten.SDL2 = { ...emscripten.SDL2, audioContext };
    },
  };
}
