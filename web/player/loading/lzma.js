// Unpacks LZMA, which browsers cannot, in a worker, so that Python can start meanwhile.
// web/runtime/additions/lzma_decoder.c is the other half.

/** @import { Bytes, Dynamic } from "../../runtime/runtime.d.ts" */

/** @typedef {Pick<MessagePort, "postMessage" | "onmessage">} Port */

/**
 * Each message brings the decoder, and a port that takes one file's chunks and gives them back
 * unpacked. null ends either. This is the worker's whole source, so it uses nothing outside itself.
 * @param {Port} page
 */
function serve(page) {
  const INPUT_BYTES = 65536;
  page.onmessage = async ({ data: decoder, ports: [port] }) => {
    /** @type {Dynamic} */
    const wasm = (await WebAssembly.instantiate(decoder)).instance.exports;
    port.onmessage = ({ data: chunk }) => {
      for (let start = 0; chunk && start < chunk.length; start += INPUT_BYTES) {
        const input = chunk.subarray(start, start + INPUT_BYTES);
        const address = wasm.room_for(input.length);
        new Uint8Array(wasm.memory.buffer).set(input, address);
        for (let size = wasm.unpack(); size; size = wasm.unpack()) {
          if (size < 0) return port.postMessage(null);
          const output = new Uint8Array(wasm.memory.buffer, wasm.unpacked(), size).slice();
          port.postMessage(output, [output.buffer]);
        }
      }
      if (chunk) return;
      port.postMessage(null);
      port.onmessage = null; // which frees the decoder's memory
    };
  };
  page.postMessage("ready");
}

/**
 * Where a worker is refused, the page serves itself.
 * @returns {Promise<Port>}
 */
function startUnpacker() {
  return new Promise((resolve, reject) => {
    const source = new Blob([`(${serve})(self)`], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(source));
    Object.assign(worker, { onmessage: () => resolve(worker), onerror: reject });
  }).catch(() => {
    const { port1, port2 } = new MessageChannel();
    serve(port2);
    return port1;
  });
}

/** @type {Promise<Port>[] | undefined} One for the interpreter, and one for all the rest. */
let unpackers;

/** Call it early, since a worker takes a while to start. */
export function startUnpackers() {
  unpackers ??= [startUnpacker(), startUnpacker()];
  return unpackers;
}

/**
 * Like a DecompressionStream, except that a damaged file just ends early.
 * @param {Bytes} decoder
 * @param {boolean} isInterpreter
 * @returns {Promise<ReadableWritablePair<Bytes, Bytes>>}
 */
export async function lzmaStream(decoder, isInterpreter) {
  const { port1: port, port2 } = new MessageChannel();
  (await startUnpackers()[isInterpreter ? 0 : 1]).postMessage(decoder, [port2]);
  function stop() {
    port.onmessage = null;
    port.close();
  }
  /** @type {ReadableStreamDefaultController<Bytes>} */
  let output;
  const readable = new ReadableStream({
    start(controller) {
      output = controller;
    },
    cancel: stop,
  });
  port.onmessage = ({ data }) => {
    if (data) return output.enqueue(data);
    stop();
    output.close();
  };
  const writable = new WritableStream({
    write: (chunk) => port.postMessage(chunk),
    close: () => port.postMessage(null),
    abort(reason) {
      stop();
      output.error(reason);
    },
  });
  return { readable, writable };
}
