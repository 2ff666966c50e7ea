// What `import js` gives a project, in place of the window.
//
// No engine lets a policy refuse `<link rel=preconnect>`, and Chromium connects to the address of a
// navigation before it refuses that. Both need the document, so Python is never handed any of it:
// only these stand-ins, which do enough for a game that was written for pygbag.

/**
 * `serve(answer)` is called by game/lab/main.py.
 * @param {(answer: (json: string) => string) => void} serve
 */
export function globalsFor(serve) {
  /** @type {Map<string, string>} */
  const items = new Map(); // until the game is closed
  const { userAgent, language, maxTouchPoints } = navigator;
  const globals = {
    lab: { serve },
    console: { log: (/** @type {unknown[]} */ ...values) => console.log(values.join(" ")) },
    navigator: { userAgent, language, maxTouchPoints },
    document: { title: "", body: { style: {} } },
    canvas: { style: {} },
    // The player's compatibility/paths.py uses this much of it.
    String: { prototype: { normalize: { call: (text = "") => `${text}`.normalize() } } },
    localStorage: {
      /** @param {unknown} name */
      getItem: (name) => items.get(`${name}`) ?? null,
      /**
       * @param {unknown} name
       * @param {unknown} text
       */
      setItem: (name, text) => void items.set(`${name}`, `${text}`),
      /** @param {unknown} name */
      removeItem: (name) => void items.delete(`${name}`),
    },
  };
  return Object.assign(globals, { window: globals });
}
