// Browsers may clear a site's storage. This asks them not to, and tells when that may not be enough.

let asked = false;
let persistent = false;

/** Chromium and Safari decide by themselves. Firefox would put the question to the player. */
export function askToPersist() {
  if (asked || navigator.userAgent.includes("Firefox/")) return;
  asked = true;
  navigator.storage?.persist?.().then(
    (granted) => {
      persistent = granted;
    },
    () => {},
  );
}

/** "embedded", "week" or "". Every browser on an iPhone has Safari's rules. */
export function storageRisk() {
  if (!navigator.vendor.startsWith("Apple")) return "";
  if (window !== window.top) return "embedded";
  return persistent || navigator.standalone ? "" : "week"; // a Home Screen app is exempt
}
