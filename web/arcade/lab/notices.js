// Messages above the editor: one for each topic, with the buttons that settle it.

import { button, make, part } from "./dom.js";

const shown = new Map();

export function dismiss(...topics) {
  for (const topic of topics) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }
}

export function notice(text, actions = {}, className = "") {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  return make("div", { className: `row notice ${className}` }, make("p", {}, text), ...buttons);
}

export const isShown = (topic, text) => shown.get(topic)?.firstChild.textContent === text;

/** The topic "news" is drawn calmly, and any other as trouble. */
export function notify(topic, text, actions) {
  if (topic !== "news" && isShown(topic, text)) return;
  dismiss(topic);
  shown.set(topic, notice(text, actions, topic));
  part("notices").append(shown.get(topic));
}

/** Say why something that the learner asked for was not done. */
export function refuse({ message }) {
  if (part("dialog")) {
    part("dialog").querySelector(".refused")?.remove();
    part("dialog")
      .querySelector(".top")
      .after(notice(message, {}, "refused"));
  } else {
    notify("refused", message, { OK: () => dismiss("refused") });
    shown.get("refused").scrollIntoView({ block: "nearest" });
  }
}
