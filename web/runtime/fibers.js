// Suspends and resumes the fibers of additions/fibers.c: by JavaScript Promise Integration (JSPI)
// where the browser has it, and otherwise by Asyncify, if the module was built with that.

/** @import { Dynamic, Scheduler } from "./runtime.d.ts" */

const [UNWINDING, REWINDING] = [1, 2]; // Asyncify's states

/**
 * Puts its functions among the module's imports. Returns a function to call with the exports.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} imports
 * @param {Scheduler} [scheduler] Without one, there are no fibers.
 * @returns {(exports: Dynamic) => Promise<boolean>} whether fibers can run
 */
export function connectFibers(module, imports, scheduler) {
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  const driver = names.includes("asyncify_get_state")
    ? byAsyncify
    : WebAssembly.Suspending && byJspi;
  if (!scheduler || !driver) return async () => false;

  const { suspend, runner } = driver(scheduler);
  /** @type {(fiber: number) => Promise<void>} */
  let run;
  imports.suspend_fiber = suspend;
  imports.wake_fiber = scheduler.wake;
  imports.start_fiber = (/** @type {number} */ fiber) => {
    // It must start from an empty stack, and so after whatever asked for it.
    Promise.resolve(fiber).then(run).catch(scheduler.crashed);
    return true;
  };
  return async (exports) => {
    run = await runner(exports);
    return true;
  };
}

/** @param {Scheduler} scheduler */
function byJspi({ wait }) {
  return {
    suspend: new WebAssembly.Suspending(wait),
    /** @param {Dynamic} exports */
    async runner(exports) {
      // It ends by overflowing a fiber's stack, and so measures it: see additions/stack.c.
      await WebAssembly.promising(exports.measure_fiber_stack)(0).catch(() => {});
      return WebAssembly.promising(exports.run_fiber);
    },
  };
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
