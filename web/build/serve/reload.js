// The development server adds this to the page: reload after a build, or show why it failed.

const HIDDEN_POLL_MS = 500;
const RETRY_MS = 1000;
const { build } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

const notice = document.createElement("pre");
notice.id = "build-error";
notice.setAttribute("role", "alert");
notice.style = `position: fixed; inset: 0 0 auto; z-index: 1000; max-height: 60%; overflow: auto;
  margin: 0; padding: 16px; background: #5e1f42; color: #f7f4ec; white-space: pre-wrap`;

/**
 * Long polling: the server answers when it has news. A browser allows all its tabs only six
 * connections to one server, so a hidden tab does not hold one.
 * @param {string} known The news that the page has had.
 */
async function poll(known) {
  const status = await fetch(`build-status.json?${document.hidden ? "" : known}`)
    .then((response) => response.json())
    .catch(() => null);
  if (status && status.build !== build) return location.reload();
  if (!status?.error) notice.remove();
  else if (!notice.isConnected || notice.textContent !== status.error) {
    notice.textContent = status.error;
    document.body.append(notice);
  }
  setTimeout(poll, status ? Number(document.hidden) * HIDDEN_POLL_MS : RETRY_MS, status?.news);
}

addEventListener("DOMContentLoaded", () => poll(""));
