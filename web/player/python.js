// Starts Python from the parts that the loader is downloading.

import { startPython as boot } from "../runtime/boot.js";
import { canvas } from "./stage.js";

/** @import { Bytes, StartOptions } from "../runtime/runtime.d.ts" */
/** @import { PlayerLoader } from "./loader.d.ts" */

/**
 * @param {PlayerLoader} loader
 * @param {Partial<StartOptions>} [options]
 */
export async function startPython(loader, options) {
  const { compile, download, downloadNow, variant = "", image, globals } = loader;
  const [module] = await Promise.all([
    compile(`python${variant}`),
    download(`glue${variant}`).then(({ bytes }) => runScript(bytes)),
  ]);
  return boot({
    create: globalThis.createPython,
    module,
    core: download(`core${variant}`).then(({ bytes }) => bytes),
    image: variant ? null : image?.kept,
    globals,
    canvas,
    fetchLibraryNow: downloadNow,
    ...options,
  });
}

/** @param {Bytes} bytes */
async function runScript(bytes) {
  const src = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("The host's security policy blocks blob: scripts."));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  URL.revokeObjectURL(src);
}
