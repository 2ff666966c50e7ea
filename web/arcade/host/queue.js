// What has happened since Python last asked.

/** @import { HostEvent } from "./events.d.ts" */

/** @type {HostEvent[]} */
let waiting = [];

/** @param {HostEvent} event */
export function send(event) {
  waiting.push(event);
}

/** @param {string} text */
export const showNotice = (text) => send({ type: "Notice", text });

export function take() {
  const taken = waiting;
  waiting = [];
  return taken;
}
