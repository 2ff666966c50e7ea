// JavaScript's half of `import js`. additions/_bridge.py is the other half, and says what crosses.

import { decode, encode, Reference } from "./marshal.js";

/** @import { Dynamic, Emscripten, StartOptions } from "./runtime.d.ts" */

const [JS_OBJECT, PYTHON_OBJECT, PYTHON_FUNCTION, BIG_INTEGER] = [0, 1, 2, 3];

class PythonError extends Error {
  name = "PythonError";

  /**
   * `type` is the exception's class, and the message its traceback.
   * @param {string} type
   * @param {string} traceback
   */
  constructor(type, traceback) {
    super(traceback);
    this.type = type;
  }
}

/**
 * Gives the module `ask(action, ...values)`, by which Python does one of _bridge.py's actions.
 *
 * If `globals` is given, `js` is that in place of the window, and Python sees only objects' own
 * properties. So it can reach nothing but what it is handed.
 * @param {Emscripten} emscripten
 * @param {StartOptions["globals"]} globals
 */
export function connect(emscripten, globals) {
  const jsObjects = new Map(); // Those that Python holds, by number.
  const named = new Map(); // The same by name, which means the same thing on every visit.
  const names = new WeakMap();
  const pythonObjects = new Map(); // Those that we hold: a weak reference for each number.
  const numbers = new WeakMap();
  const collected = new FinalizationRegistry((number) => {
    if (!pythonObjects.get(number)?.deref() && pythonObjects.delete(number)) ask("drop", number);
  });
  let lastNumber = 0;
  let asking = 0; // calls to Python that have not returned
  /** @type {(() => void)[] | null} Calls that wait while Python is blocked. */
  let putOff = null;

  /** @param {Dynamic} value */
  function outgoing(value) {
    if (typeof value === "bigint") return new Reference(BIG_INTEGER, Number(value));
    if (Number.isSafeInteger(value) && value !== (value | 0)) {
      return new Reference(BIG_INTEGER, value);
    }
    if (Object(value) !== value && typeof value !== "symbol") return value;
    if (numbers.has(value)) return new Reference(PYTHON_OBJECT, numbers.get(value));
    if (names.has(value)) return new Reference(JS_OBJECT, names.get(value));
    jsObjects.set(++lastNumber, value);
    return new Reference(JS_OBJECT, lastNumber);
  }

  /**
   * @param {Dynamic} value
   * @returns {unknown}
   */
  function copy(value) {
    if (numbers.has(value)) return outgoing(value);
    if (value instanceof ArrayBuffer) return new Uint8Array(value);
    if (ArrayBuffer.isView(value)) {
      return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    }
    if (Array.isArray(value)) return value.map(copy);
    if (value?.constructor !== Object) return outgoing(value);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
  }

  /**
   * @param {number} kind
   * @param {number} number
   * @returns {unknown}
   */
  function incoming(kind, number) {
    if (kind === JS_OBJECT) return jsObjects.get(number) ?? named.get(number);
    const known = pythonObjects.get(number)?.deref();
    if (known) return known;
    /**
     * @param {object} _
     * @param {string | symbol} name
     * @returns {unknown}
     */
    const get = (_, name) => (typeof name === "string" ? ask("get", proxy, name) : undefined);
    /**
     * @param {object} _
     * @param {string | symbol} name
     * @param {unknown} value
     * @returns {boolean}
     */
    const set = (_, name, value) => ask("set", proxy, name, value) ?? true;
    /** @type {object} */
    const proxy =
      kind === PYTHON_FUNCTION
        ? (/** @type {unknown[]} */ ...values) => ask("call", proxy, ...values)
        : new Proxy({}, { get, set });
    pythonObjects.set(number, new WeakRef(proxy));
    numbers.set(proxy, number);
    collected.register(proxy, number);
    return proxy;
  }

  /** @type {Record<string, (...values: Dynamic[]) => unknown>} */
  const actions = {
    get(owner, key) {
      const name = String(key);
      const has = globals ? Object.hasOwn(Object(owner), name) : name in Object(owner);
      return has ? [outgoing(owner[name])] : [];
    },
    set: (owner, name, value) => void Object.assign(owner, { [name]: value }),
    delete: (owner, name) => delete owner[name],
    call: (method, owner, ...values) => outgoing(Reflect.apply(method, owner, values)),
    construct: (type, ...values) => outgoing(Reflect.construct(type, values)),
    items: (iterable) => [...iterable].map(outgoing),
    same: Object.is,
    describe: String,
    copy,
  };
  Object.setPrototypeOf(actions, null); // Python must not reach `constructor` and its like.

  emscripten.answer = (message) => {
    const [action, values, dropped] = decode(message, incoming);
    for (const number of dropped) jsObjects.delete(number);
    try {
      return encode([true, actions[action](...values)]);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error; // Python itself has crashed.
      return encode([false, String(error)]);
    }
  };

  /**
   * @param {string} action
   * @param {...unknown} values
   * @returns {Dynamic}
   */
  function ask(action, ...values) {
    if (putOff) {
      if (!["call", "drop"].includes(action)) throw new Error("Python is blocked.");
      return void putOff.push(() => ask(action, ...values));
    }
    emscripten.message = encode([action, values.map(outgoing)]);
    asking++;
    const hasAnswered = emscripten._ask_python();
    asking--;
    if (!hasAnswered) throw new Error("Python could not answer.");
    const [succeeded, value] = decode(emscripten.message, incoming);
    if (!succeeded) throw new PythonError(value[0], value[1]);
    return value;
  }

  /**
   * In the middle of a system call Python has let go of its lock, and so cannot be asked anything.
   * Its callbacks are called afterwards.
   * @param {Promise<void>} done
   */
  async function blockUntil(done) {
    putOff = [];
    await done;
    for (const call of putOff) setTimeout(call);
    putOff = null;
  }

  /**
   * @param {string} word
   * @param {Dynamic} object
   */
  function name(word, object) {
    named.set(word, object);
    if (Object(object) === object) names.set(object, word);
  }

  /** Whether Python holds only objects that have names, and so could be moved to another page. */
  function isPortable() {
    ask("flush");
    return jsObjects.size === 0;
  }

  /** @type {Record<string, unknown>} */
  const root = globals ?? globalThis;
  name("window", root);
  for (const word of ["document", "navigator", "console"]) name(word, root[word]);
  emscripten.ask = ask;
  return { ask, name, isPortable, blockUntil, isAsking: () => asking > 0 };
}
