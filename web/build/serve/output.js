// The development server adds this to the page: what the game prints goes to the terminal too.

const { outputUrl = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
const REST_MS = 50; // between one request and the next
const MOST_CHARACTERS = 100_000; // in a request; of a flood the newest are kept, with any traceback
const SKIPPED = "[The game prints faster than it can be shown, so some is skipped.]\n";

let unsent = "";
let isSending = false;

/** @param {string} line */
function forward(line) {
  unsent += `${line}\n`;
  if (unsent.length > MOST_CHARACTERS) unsent = SKIPPED + unsent.slice(-MOST_CHARACTERS / 2);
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
