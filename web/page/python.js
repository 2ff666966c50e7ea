// Starts Pyodide and pygame from the parts that the loader is downloading.

import { loadPyodide } from "pyodide";
import { installPygame } from "../runtime/boot.js";

const OPTIONS = {
  indexURL: "part:/",
  stdLibURL: "part:/core",
  lockFileContents: { info: { abi_version: "2025_0" }, packages: {} },
  env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  stdin: () => null, // Otherwise `input()` would open a dialog.
};

export async function startPython({ download, downloadNow }) {
  await runScript((await download("glue")).bytes);
  const pyodide = await loadFromParts(download);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  await installPygame(pyodide, (await download("pygame")).bytes, () => downloadNow("library"));
  return pyodide;
}

async function runScript(bytes) {
  const src = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("The host's security policy blocks blob: scripts."));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  URL.revokeObjectURL(src);
}

/** loadPyodide takes only addresses, so while it runs the two calls that use them are ours. */
async function loadFromParts(download) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const core = { ok: true, arrayBuffer: async () => (await download("core")).bytes.buffer };
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, options) =>
        url.protocol === "part:" ? core : fetch(url, options);
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const { module } = await download("python");
        // Pyodide would only log a failure here, such as too little memory, and wait for ever.
        return { module, instance: await WebAssembly.instantiate(module, imports).catch(reject) };
      };
      loadPyodide({ ...OPTIONS }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
