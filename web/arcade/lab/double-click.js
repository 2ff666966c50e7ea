// A click often puts something else under the pointer: the next file's ×, or "Delete for good" in
// place of "Delete". The second half of a double click was not meant for that, so it is ignored.

// Not every phone counts taps in `detail`, so those are judged by time and distance.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

export function guardDoubleClicks() {
  let isTouch = false;
  /** @type {MouseEvent | null} */
  let previous = null; // the last mousedown, which a tap also sends
  /** @type {Element | null} */
  let control = null; // the button or link on which this run of clicks began
  let isStray = false;

  /** @param {MouseEvent} event */
  function isRepeat({ detail, timeStamp, x, y }) {
    if (detail > 1) return true;
    if (!isTouch || !previous || timeStamp - previous.timeStamp > DOUBLE_TAP_MS) return false;
    return Math.hypot(x - previous.x, y - previous.y) < DOUBLE_TAP_PX;
  }

  /** @param {MouseEvent} event */
  function ignoreStray(event) {
    if (!isStray || !event.detail) return; // a click made with a key has no count
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function notePress(event) {
    const pressed = /** @type {Element} */ (event.target).closest("button, a");
    if (!isRepeat(event)) control = pressed;
    isStray = control !== null && pressed !== control;
    previous = event;
    ignoreStray(event);
  }

  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    isTouch = pointerType !== "mouse";
  }

  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("mousedown", notePress, { capture: true });
  addEventListener("click", ignoreStray, { capture: true });
}
