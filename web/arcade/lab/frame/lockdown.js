// The sandbox's last restrictions, added after Python starts and before any project's code runs.

export function lockDown() {
  // Policies only ever add up. From here on no script can start, in this frame or in one within it.
  const policy = { httpEquiv: "Content-Security-Policy", content: "script-src 'none'" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
  // No engine lets a policy refuse WebRTC. Without its constructors there is no way in: a frame
  // made here would have fresh ones, but it has another origin and may run no script.
  for (const name of Object.getOwnPropertyNames(window)) {
    if (/^(webkit|moz)?RTC/.test(name)) Reflect.deleteProperty(window, name);
  }
}
