// The build's Python, as the Lab's page sees it. Each job has a worker of its own, which no
// project's code can reach, and whose memory goes with it.

import { bytesOf, variant } from "../parts.js";
import { MOST_BYTES, MOST_FILES } from "../projects/contents.js";

/** @import { Job, Order, Picked, Result } from "./jobs.d.ts" */

/**
 * @param {Job} job
 * @param {Picked} picked
 * @returns {Promise<Result>}
 */
export async function runBuilder(job, picked) {
  const runtime = ["glue", "python", "core"].map((name) => name + variant);
  const names = [...runtime, "library", "builder", "builder_worker"];
  const [glue, python, core, library, builder, script] = await Promise.all(
    names.map(bytesOf),
  ).catch((cause) => {
    throw new Error("A part of the Lab could not be downloaded. Check the connection.", { cause });
  });
  const address = URL.createObjectURL(new Blob([glue, "\n", script], { type: "text/javascript" }));
  const worker = new Worker(address);
  /** @type {Order} */
  const order = {
    job: { ...job, mostBytes: MOST_BYTES, mostFiles: MOST_FILES },
    picked,
    parts: { python, core, library, builder },
  };
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
      worker.onerror = ({ message }) => reject(new Error(`The files were not read. ${message}`));
      worker.postMessage(order);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}
