// Makes a system call that meets a late file wait for it, as it would for a slow disk. Python's
// `open` and C's `fopen` both end here. All of Python stands still meanwhile, and so does its clock.

/** @import { Dynamic, Python, Scheduler, StartOptions } from "../../runtime/runtime.d.ts" */
/** @import { LateFile } from "./files.js" */

const [I32, I64] = [0x7f, 0x7e];
const PARAMETERS = {
  __syscall_openat: [I32, I32, I32, I32],
  __syscall_renameat: [I32, I32, I32, I32],
  __syscall_truncate64: [I32, I64],
};
const MUST_WAIT = -1000; // No system call returns this.
const MUST_WAIT_IN_WASM = [0x98, 0x78];
const NOT_YET = new Error("The file has not arrived.");
const TIME_OF_DAY = 0; // Of C's clocks. The others only measure intervals.

/**
 * @param {Scheduler} scheduler
 * @param {(file: LateFile) => Promise<void>} wait
 * @param {(file: LateFile) => void} fetchNow For where nothing can be suspended.
 */
export function blockingCalls(scheduler, wait, fetchNow) {
  /** @type {Python} */
  let python;
  let waitedMs = 0;
  let isInCall = false;
  /** @type {LateFile} */
  let lacking;

  /**
   * @param {(...values: unknown[]) => number} call
   * @param {number[]} parameters
   */
  function blocking(call, parameters) {
    /** @type {typeof call} */
    function quickly(...values) {
      isInCall = true;
      try {
        return call(...values);
      } catch (error) {
        if (error === NOT_YET) return MUST_WAIT;
        throw error;
      } finally {
        isInCall = false;
      }
    }
    /** @param {unknown[]} values */
    async function slowly(...values) {
      let result = MUST_WAIT;
      for (; result === MUST_WAIT; result = quickly(...values)) {
        const began = performance.now();
        await python.blockUntil(scheduler.block(wait(lacking)));
        waitedMs += performance.now() - began;
      }
      return result;
    }
    return eitherOf(quickly, new WebAssembly.Suspending(slowly), parameters);
  }

  /** @param {LateFile} file */
  function insist(file) {
    lacking = file;
    if (isInCall && python.canBlock()) throw NOT_YET;
    try {
      fetchNow(file);
    } catch (error) {
      scheduler.crashed(error); // As an error number, it would reach the game as a missing file.
      throw error;
    }
  }

  /** @param {Dynamic} imports */
  function adaptImports(imports) {
    for (const [name, parameters] of Object.entries(PARAMETERS)) {
      if (imports[name]) imports[name] = blocking(imports[name], parameters);
    }
    const readTicks = imports.emscripten_date_now; // SDL's clock
    imports.emscripten_date_now = () => readTicks() - waitedMs;
    const readClock = imports.clock_time_get;
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    imports.clock_time_get = (clock, precision, address) => {
      const error = readClock(clock, precision, address);
      if (waitedMs && clock !== TIME_OF_DAY && !error) {
        const nanoseconds = new BigInt64Array(python.emscripten.HEAPU8.buffer, address, 1);
        nanoseconds[0] -= BigInt(Math.floor(waitedMs * 1e6));
      }
      return error;
    };
  }

  /** @type {Partial<StartOptions>} */
  const options = {
    adaptImports,
    scheduler: { ...scheduler, wait: async (...why) => (await scheduler.wait(...why)) - waitedMs },
  };
  const canSuspend = Boolean(WebAssembly.Suspending);
  return {
    insist,
    options: canSuspend ? options : {},
    /**
     * Returns whether its calls can wait. Asyncify leaves out the C libraries that open files.
     * @param {Python} started
     */
    use(started) {
      python = started;
      return canSuspend;
    },
  };
}

/**
 * A WebAssembly function that calls `quickly`, and `slowly` too if that returns MUST_WAIT. An import
 * that can suspend always does, and so fails outside a fiber. Nor may JavaScript call one.
 * @param {WebAssembly.ImportValue} quickly
 * @param {WebAssembly.ImportValue} slowly
 * @param {number[]} parameters
 */
function eitherOf(quickly, slowly, parameters) {
  /** @param {number[]} bytes */
  const sized = (...bytes) => [bytes.length, ...bytes];
  const result = parameters.length; // the local
  const values = parameters.flatMap((_, index) => [0x20, index]); // local.get
  const body = [
    ...[1, 1, I32],
    ...[...values, 0x10, 0, 0x22, result], // call quickly, local.tee
    ...[0x41, ...MUST_WAIT_IN_WASM, 0x46, 0x04, I32], // i32.const, i32.eq, if
    ...[...values, 0x10, 1, 0x05, 0x20, result, 0x0b, 0x0b], // call slowly, else, local.get, end
  ];
  const module = new Uint8Array([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, ...sized(1, 0x60, ...sized(...parameters), 1, I32)], // the type
    ...[2, ...sized(2, 0, 1, 113, 0, 0, 0, 1, 115, 0, 0)], // the imports "" "q" and "" "s"
    ...[3, ...sized(1, 0), 7, ...sized(1, 0, 0, 2)], // the function, and its export ""
    ...[10, ...sized(1, ...sized(...body))],
  ]);
  const imports = { "": { q: quickly, s: slowly } };
  return new WebAssembly.Instance(new WebAssembly.Module(module), imports).exports[""];
}
