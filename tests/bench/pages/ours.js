// Our runtime, with the whole library mounted as in the Lab.

import { installPygame, mountLibrary } from "./boot.js";
import { loadPyodide } from "./pyodide.mjs";

async function bytes(name) {
  return new Uint8Array(await (await fetch(name)).arrayBuffer());
}

export async function startPython() {
  const pyodide = await loadPyodide({ stdLibURL: "core.zip" });
  await installPygame(pyodide, await bytes("pygame.so"));
  mountLibrary(pyodide, await bytes("source.zip"));
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  return pyodide;
}
