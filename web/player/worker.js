// The service worker. It only answers from the cache: offline.js, in the page, fills that.
// So this file is the same in every release, and an update needs no new worker.

const NETWORK_PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `loopcade:${new URL(scope).pathname}`;

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName }).catch(() => undefined);

/**
 * The host's page, so that an update arrives on the next load. Failing that, the one kept.
 * @param {Request} request
 */
async function newestPage(request) {
  const fetching = fetch(request, { cache: "no-cache" });
  /** @type {Promise<void>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fetching.catch(() => {}), timeout]);
  if (response && response.status < 500) return response;
  return (await kept(scope)) ?? fetching;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(url)) {
    event.respondWith(newestPage(request));
  } else if (url.startsWith(`${scope}files/`)) {
    // These are named by their content, so a kept one is never out of date.
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
