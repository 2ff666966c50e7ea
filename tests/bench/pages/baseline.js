// Pyodide as published, with pygame-ce installed as a package. It is fetched while Python starts.

export async function startPython() {
  const pygame = fetch("pygame.zip").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(new URL("pyodide.mjs", location.href));
  const pyodide = await loadPyodide({ indexURL: "./" });
  const packages = "/lib/python3.13/site-packages";
  pyodide.unpackArchive(await pygame, "zip", { extractDir: packages });
  await pyodide._api.loadDynlib(`${packages}/pygame/base.cpython-313-wasm32-emscripten.so`);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  return pyodide;
}
