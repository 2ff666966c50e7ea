// What the page cannot run without.

import { Problem } from "./cover.js";

const BROWSERS = "Chrome or Edge 112, Firefox 113, Safari 16.4 or later";

/**
 * Whether the browser takes a WebAssembly module of one function with these instructions.
 * @param {...number} instructions
 */
function understands(...instructions) {
  const header = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  const body = [0, ...instructions, 11];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return WebAssembly.validate(new Uint8Array([...header, ...code]));
}

const FEATURES = {
  WebAssembly: () => typeof WebAssembly === "object",
  "WebAssembly SIMD": () => understands(65, 0, 253, 15, 26), // i32.const 0, i8x16.splat, drop
  "WebAssembly exceptions": () => understands(6, 64, 25, 11), // try, catch_all, end
  DecompressionStream: () => typeof DecompressionStream === "function",
  "CSS container units": () => CSS.supports("width", "1cqw"),
};

export function checkBrowser() {
  if (location.protocol === "file:") {
    throw new Problem(
      "This game was opened as a file, and browsers do not let such a page load its parts.",
      "Serve its folder instead: run “python -m http.server” there, then open http://localhost:8000.",
    );
  }
  const [lacking] = Object.entries(FEATURES).find(([, isThere]) => !isThere()) ?? [];
  if (lacking) {
    throw new Problem(
      `This browser lacks ${lacking}, which this game needs.`,
      `Use ${BROWSERS}. A lockdown or high-security mode can also turn this off.`,
    );
  }
}
