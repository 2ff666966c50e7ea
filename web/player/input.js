// Input for a game that reads pygame's events. SDL hears the mouse, fingers and joysticks itself.
// Keys reach it through here, so that the browser keeps its shortcuts and a pad can be a key.

import { watchKeyboard } from "./keyboard.js";
import { showPads, watchPads } from "./pads.js";
import { add, canvas, sdlKeyboard, stage } from "./stage.js";

/** @import { Pad } from "./manifest.d.ts" */
/** @import { PadButton } from "./pads.js" */

/** @typedef {{ code: string } & Partial<KeyboardEvent>} Key */

/**
 * What each key of a US keyboard types, alone and with Shift, by its `KeyboardEvent.code`.
 * @type {Record<string, string>}
 */
const US_KEYS = {
  ...Object.fromEntries(
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((c) => [`Key${c}`, c.toLowerCase() + c]),
  ),
  ...Object.fromEntries([...")!@#$%^&*("].map((c, digit) => [`Digit${digit}`, digit + c])),
  ...{ Backquote: "`~", Minus: "-_", Equal: "=+", BracketLeft: "[{", BracketRight: "]}" },
  ...{ Backslash: "\\|", Semicolon: ";:", Quote: `'"`, Comma: ",<", Period: ".>", Slash: "/?" },
  Space: " ",
};
const WHEEL_NOTCH = 120; // in `wheelDeltaY`, on every system
const SDL_WHEEL_STEP = 100;
const NO_US_KEY = "IntlBackslash"; // pygame reports it as K_UNKNOWN
/** @type {PadButton} */
const TYPING_PAD = ["keyboard", "⌨", "top"];

/** @type {Map<string, { code: string } & KeyboardEventInit>} */
const held = new Map(); // what SDL was told of each key that is down
const locks = { modifierCapsLock: false, modifierNumLock: false }; // as the last real key had them
/** @type {PadButton[]} */
let pads = [];
let touching = matchMedia("(pointer: coarse)").matches;
/** @type {HTMLInputElement | null} */
let field = null; // there with the typing pad, to bring up a phone's keyboard
let isTextWanted = false;

/**
 * @param {string} type
 * @param {KeyboardEventInit} [details]
 */
function sendToSdl(type, details) {
  sdlKeyboard.dispatchEvent(new KeyboardEvent(type, { ...details, ...locks }));
}

/**
 * With no `keyCode`, SDL names the key as on a US keyboard. `charCode` becomes `event.unicode`.
 * @param {Key} key
 * @param {number} charCode
 */
function press(key, charCode = 0) {
  const { code, keyCode, location } = key;
  noteLocks(key);
  held.set(code, { code, keyCode, location, charCode });
  sendToSdl("keydown", held.get(code));
}

/** @param {Key} key */
function release(key) {
  noteLocks(key);
  if (held.has(key.code)) sendToSdl("keyup", held.get(key.code));
  held.delete(key.code);
}

/** @param {Key} key */
function noteLocks(key) {
  if (!key.getModifierState) return;
  locks.modifierCapsLock = key.getModifierState("CapsLock");
  locks.modifierNumLock = key.getModifierState("NumLock");
}

/** @param {Key} event */
function pressAndType(event) {
  const charCode = event.key && [...event.key].length === 1 ? event.key.codePointAt(0) : 0;
  press(event, charCode);
  if (charCode) sendToSdl("keypress", { charCode });
}

/**
 * @param {string} code
 * @param {string} [key]
 */
function tap(code, key) {
  pressAndType({ code, key });
  release({ code });
}

/**
 * Many games read keys and not text, so press those that would type it on a US keyboard.
 * @param {string} character
 */
function type(character) {
  const code = Object.keys(US_KEYS).find((each) => US_KEYS[each].includes(character));
  const shifted = code && US_KEYS[code][1] === character;
  if (shifted) press({ code: "ShiftLeft" });
  tap(code ?? NO_US_KEY, character);
  if (shifted) release({ code: "ShiftLeft" });
}

/**
 * A notch of the wheel scrolls a page by anything from 4 to 120 px, and SDL takes 100 for one step.
 * @param {WheelEvent & { wheelDeltaY?: number }} event
 */
function stepByNotches(event) {
  const notches = (event.wheelDeltaY ?? 0) / WHEEL_NOTCH;
  if (!event.isTrusted || event.target !== canvas || !notches || notches % 1) return;
  event.preventDefault();
  event.stopPropagation();
  canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -notches * SDL_WHEEL_STEP }));
}

function releaseAll() {
  for (const code of [...held.keys()]) release({ code });
  for (const button of [0, 1, 2]) document.dispatchEvent(new MouseEvent("mouseup", { button }));
}

/**
 * @param {string} code
 * @param {boolean} down
 */
function onPad(code, down) {
  if (code !== TYPING_PAD[0]) (down ? pressAndType : release)({ code, key: US_KEYS[code]?.[0] });
  else if (!down) field?.focus();
}

function refreshPads() {
  const hasTypingPad = pads.some(([key]) => key === TYPING_PAD[0]);
  const needsField = hasTypingPad || isTextWanted;
  if (!needsField) field?.remove();
  field = needsField ? (field ?? addField()) : null;
  const all = [...pads, ...(isTextWanted && !hasTypingPad ? [TYPING_PAD] : [])];
  showPads(touching && all.length ? all : null);
}

/** @param {"keyboard" | "mouse" | "touch"} device */
export function useDevice(device) {
  stage.dataset.device = device;
  if (touching === (device === "touch")) return;
  touching = !touching;
  refreshPads();
}

/**
 * The pads show from the first touch until the first key.
 * @param {Pad[]} list
 */
export function setPads(list) {
  pads = list.map(({ key, label, side }) => [key, label, side]);
  refreshPads();
}

/**
 * pygame.key.start_text_input and stop_text_input.
 * @param {boolean} wanted
 */
export function offerKeyboard(wanted) {
  if (wanted === isTextWanted) return;
  isTextWanted = wanted;
  refreshPads();
}

/** Phones rewrite whole words as one types, so each change is sent as backspaces, then text. */
function addField() {
  const input = add(stage, "input", { id: "typing", autocapitalize: "off", autocomplete: "off" });
  input.setAttribute("aria-label", "Text for the game");
  input.tabIndex = -1; // With the focus, it would take a real keyboard's keys from the game.
  /** @type {string[]} */
  let sent = [];
  input.addEventListener("input", () => {
    const text = [...input.value];
    while (sent.some((character, index) => character !== text[index])) {
      sent.pop();
      tap("Backspace");
    }
    for (const character of text.slice(sent.length)) type(character);
    sent = text;
  });
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" || (key === "Backspace" && !input.value)) tap(key);
  });
  return input;
}

/** @param {Pad[]} list */
export function watchInput(list = []) {
  stage.classList.add("smooth");
  watchKeyboard({
    down(event) {
      useDevice("keyboard");
      pressAndType(event);
    },
    // AltGr, and Option on a Mac, make characters: they look like shortcuts, and are not.
    shortcut: (event) => (makesCharacter(event) ? pressAndType : press)(event),
    up: release,
    blur: releaseAll,
  });
  stage.addEventListener("wheel", stepByNotches, { capture: true, passive: false });
  // For pygame.scrap. It comes after the Ctrl+V, and before the frame in which the game hears that.
  addEventListener("paste", ({ clipboardData }) =>
    Object.assign(window, { clipboardText: clipboardData?.getData("text/plain") ?? "" }),
  );
  watchPads(onPad, (phase, { pointerType }) => {
    if (phase === "up") useDevice(pointerType === "mouse" ? "mouse" : "touch");
  });
  setPads(list);
  canvas.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function makesCharacter(event) {
  return event.getModifierState("AltGraph") || (event.altKey && /Mac/.test(navigator.platform));
}
