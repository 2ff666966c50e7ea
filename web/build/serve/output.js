// The development server adds this to the page: what the game prints goes to the terminal too.

const { outputUrl = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
const REST_MS = 50; // between one request and the next
const MOST_CHARACTERS = 100_000; // in a request
const END_CHARACTERS = 25_000; // A flood's two ends are kept: how it began, and any traceback.
const SKIPPED = "\n[The game prints faster than it can be shown, so some is skipped.]\n";

let unsent = "";
let isSending = false;

/** @param {string} line */
function forward(line) {
  unsent += `${line}\n`;
  if (unsent.length > MOST_CHARACTERS)
    unsent = unsent.slice(0, END_CHARACTERS) + SKIPPED + unsent.slice(-END_CHARACTERS);
  if (!isSending) send();
}

async function send() {
  isSending = true;
  await Promise.resolve(); // so that one frame's lines go together
  while (unsent) {
    const body = unsent;
    unsent = "";
    await fetch(outputUrl, { method: "POST", body }).catch(() => {});
    await new Promise((rested) => setTimeout(rested, REST_MS));
  }
  isSending = false;
}

// Python's stdout and stderr, and the error that stops a game, all come through these two.
for (const level of /** @type {const} */ (["log", "error"])) {
  const original = console[level];
  console[level] = (...values) => {
    original(...values);
    forward(values.join(" "));
  };
}

addEventListener("pagehide", () => {
  if (unsent) navigator.sendBeacon(outputUrl, unsent);
  unsent = "";
});
