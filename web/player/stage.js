// The box that holds the picture: its shape, its smoothing, its fullscreen button and notices.

const RATIO_CHECK_MS = 250;
const NOTICE_MS = 8000;
const BUTTON_ROOM = 52; // CSS px that the fullscreen button needs beside or above the picture

export const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * Show a line over the picture for a while. `button` has the properties of one to go with it.
 * @param {string} text
 * @param {Partial<HTMLButtonElement>} [button]
 */
export function showNotice(text, button) {
  document.getElementById("notice")?.remove();
  const notice = add(stage, "p", { id: "notice", textContent: text });
  notice.setAttribute("role", "status");
  if (button) add(notice, "button", { tabIndex: -1, ...button });
  setTimeout(() => notice.remove(), button ? 2 * NOTICE_MS : NOTICE_MS);
}

/** SDL listens for keys here. Left alone it would take every key on the page, F5 and Tab too. */
export const sdlKeyboard = add(stage, "div", { id: "sdl-keyboard", hidden: true });

export let upright = false;

function measure() {
  if (!canvas.height) return; // SDL has closed its window
  canvas.style.setProperty("--shape", `${canvas.width / canvas.height}`);
  upright = stage.clientHeight > stage.clientWidth;
  stage.classList.toggle("upright", upright);
  stage.classList.toggle("roomy", Math.max(canvas.offsetLeft, canvas.offsetTop) >= BUTTON_ROOM);
  const scale = (canvas.clientWidth * devicePixelRatio) / canvas.width;
  // Dropping whole pixels would break up the text, so a picture that must shrink is smoothed.
  canvas.classList.toggle("shrunk", scale < 1);
  canvas.classList.toggle("uneven", scale > 1 && scale < 2);
}

/** A window that moves to another screen, or is zoomed, may change its pixel ratio and nothing
 * else. A media query does not always report that. */
function watchPixelRatio() {
  let ratio = devicePixelRatio;
  setInterval(() => {
    if (ratio !== devicePixelRatio) measure();
    ratio = devicePixelRatio;
  }, RATIO_CHECK_MS);
}

/** Rejects if the browser does not allow it. */
export async function toggleFullscreen() {
  canvas.focus({ preventScroll: true });
  await (document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen());
}

export function watchStage() {
  // Measuring changes the layout, which a ResizeObserver's own callback must not do.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(stage);
  observer.observe(canvas);
  new MutationObserver(measure).observe(canvas, { attributeFilter: ["width", "height"] });
  measure();
  watchPixelRatio();
  if (document.fullscreenEnabled) {
    // Tab passes it by, since with the focus it would take the game's keys. Keyboards have F11.
    const button = add(stage, "button", { id: "fullscreen", title: "Fullscreen", tabIndex: -1 });
    button.setAttribute("aria-label", "Fullscreen");
    button.addEventListener("click", () => toggleFullscreen().catch(console.warn));
  }
}
