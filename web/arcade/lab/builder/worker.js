// A web worker that starts Python, does one job of ../../builder/jobs.py, and is ended.

import { startPython } from "../../../runtime/boot.js";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Order } from "./jobs.d.ts" */

const LIBRARY = "/lib/python3.13";
const SCRATCH = "/scratch";

// The glue names these as it starts. SDL's dummy drivers never use them.
Object.assign(globalThis, { document: undefined, window: globalThis });

/** @param {Order} order */
async function work({ job, picked, parts }) {
  const python = await startPython({
    create: globalThis.createPython,
    module: await WebAssembly.compile(parts.python),
    core: parts.core,
    env: { SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" },
    globals: {},
    fetchLibraryNow: () => parts.library,
  });
  const { FS } = python;
  python.unpack(LIBRARY, parts.builder);
  FS.mkdir(SCRATCH);

  const blobs = [...picked];
  let unreadable = "";
  /** @type {(index: number, to: string) => void} */
  const save = (index, to) => {
    const [path, blob] = blobs[index];
    try {
      FS.writeFile(to, new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)));
    } catch {
      unreadable = path;
    }
  };
  const asked = JSON.stringify({ ...job, files: blobs.map(([path, { size }]) => [path, size]) });
  const result = JSON.parse(python.import("web.arcade.builder.jobs").answer(asked, save, SCRATCH));
  if (unreadable) throw new Error(`${unreadable} cannot be read. Has it been moved or changed?`);
  if (result.error) throw new Error(result.error);
  /** @type {Map<string, Bytes>} */
  const files = new Map();
  for (const [index, path] of result.files.entries()) {
    files.set(path, FS.readFile(`${SCRATCH}/out/${index}`).slice());
  }
  postMessage({ ...result, files }, { transfer: [...files.values()].map(({ buffer }) => buffer) });
}

addEventListener("message", ({ data }) =>
  work(data).catch((error) => postMessage({ error: error.message ?? String(error) })),
);
