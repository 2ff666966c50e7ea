// Suspends and resumes the fibers of additions/fibers.c: by JavaScript Promise Integration (JSPI)
// where the browser has it, and otherwise by Asyncify, if the module was built with that.

/** @import { Dynamic, Scheduler } from "./runtime.d.ts" */

const [UNWINDING, REWINDING] = [1, 2]; // Asyncify's states

/**
 * Puts its functions among the module's imports. Returns a function to call with the exports.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} imports
 * @param {Scheduler} [scheduler] Without one, there are no fibers.
 * @returns {(exports: Dynamic) => Promise<(() => boolean) | null>} null if there are no fibers, and
 * otherwise a function that says whether one is running
 */
export function connectFibers(module, imports, scheduler) {
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  const driver = names.includes("asyncify_get_state")
    ? byAsyncify
    : WebAssembly.Suspending && byJspi;
  if (!scheduler || !driver) return async () => null;

  // One runs at a time, also while it is blocked in a system call, unknown to C.
  let isRunning = false;
  /** @type {((value?: unknown) => void)[]} */
  const ready = [];
  async function takeTurn() {
    if (isRunning) await new Promise((goOn) => ready.push(goOn));
    isRunning = true;
  }
  function endTurn() {
    const next = ready.shift();
    if (next) next();
    else isRunning = false;
  }
  /** @type {Scheduler["wait"]} */
  const wait = async (fiber, ms) => {
    endTurn();
    const now = await scheduler.wait(fiber, ms);
    await takeTurn();
    return now;
  };

  const { suspend, runner } = driver({ ...scheduler, wait });
  /** @type {(fiber: number) => Promise<void>} */
  let run;
  imports.suspend_fiber = suspend;
  imports.wake_fiber = scheduler.wake;
  imports.start_fiber = (/** @type {number} */ fiber) => {
    // It must start from an empty stack, and so after whatever asked for it.
    takeTurn()
      .then(() => run(fiber))
      .then(endTurn, scheduler.crashed);
    return true;
  };
  return async (exports) => {
    run = await runner(exports);
    return () => isRunning;
  };
}

/** @param {Scheduler} scheduler */
function byJspi({ wait }) {
  return {
    suspend: new WebAssembly.Suspending(wait),
    /** @param {Dynamic} exports */
    async runner(exports) {
      // It ends by overflowing a fiber's stack, and so measures it: see additions/stack.c.
      await WebAssembly.promising(await overLargeFrame(exports.measure_fiber_stack, true))(0).catch(
        () => {},
      );
      return WebAssembly.promising(await overLargeFrame(exports.run_fiber, false));
    },
  };
}

/**
 * Now and then Chromium's memory profiler walks the stack. On a fiber's it runs off the end, and
 * the tab crashes. It stops at any frame of over 100,000 bytes, so this puts one under `target`.
 * @param {Function} target A WebAssembly function that takes an i32.
 * @param {boolean} hasResult Whether it returns one.
 */
async function overLargeFrame(target, hasResult) {
  if (!navigator.userAgent.includes("Chrome/")) return target;
  /** @param {number[]} bytes */
  const sized = (...bytes) => [bytes.length, ...bytes];
  const locals = [1, 0x80, 98, 0x7e]; // 12,544 of type i64
  const module = new Uint8Array([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, ...sized(1, 0x60, 1, 0x7f, ...(hasResult ? [1, 0x7f] : [0]))], // the type
    ...[2, ...sized(1, 0, 0, 0, 0)], // the import "" ""
    ...[3, ...sized(1, 0), 7, ...sized(1, 0, 0, 1)], // the function, and its export ""
    ...[10, ...sized(1, ...sized(...locals, 0x20, 0, 0x10, 0, 0x0b))], // local.get 0, call 0
  ]);
  const { instance } = await WebAssembly.instantiate(module, { "": { "": target } });
  return instance.exports[""];
}

/** @param {Scheduler} scheduler */
function byAsyncify({ wait }) {
  /** @type {Dynamic} */
  let wasm;
  /** @type {{ waiting: Promise<number>, room: number }} */
  let unwound;
  let resumedAt = 0;

  /**
   * @param {number} fiber
   * @param {number} ms
   * @param {number} room
   */
  function suspend(fiber, ms, room) {
    if (wasm.asyncify_get_state() === REWINDING) {
      wasm.asyncify_stop_rewind();
    } else {
      unwound = { waiting: wait(fiber, ms), room };
      wasm.asyncify_start_unwind(room);
    }
    return resumedAt;
  }

  /** @param {number} fiber */
  async function run(fiber) {
    wasm.run_fiber(fiber);
    while (wasm.asyncify_get_state() === UNWINDING) {
      wasm.asyncify_stop_unwind();
      const { waiting, room } = unwound;
      resumedAt = await waiting;
      wasm.asyncify_start_rewind(room);
      wasm.run_fiber(fiber);
    }
  }

  /** @param {Dynamic} exports */
  function runner(exports) {
    wasm = exports;
    return run;
  }
  return { suspend, runner };
}
