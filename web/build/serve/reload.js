// The development server adds this to the page: reload after a build, or show why it failed.

const POLL_MS = 150;
const { build } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

const notice = document.createElement("pre");
notice.id = "build-error";
notice.setAttribute("role", "alert");
notice.style = `position: fixed; inset: 0 0 auto; z-index: 1000; max-height: 60%; overflow: auto;
  margin: 0; padding: 16px; background: #5e1f42; color: #f7f4ec; white-space: pre-wrap`;

async function poll() {
  const status = await fetch("build-status.json")
    .then((response) => response.json())
    .catch(() => null);
  if (status && status.build !== build) return location.reload();
  if (!status?.error) notice.remove();
  else if (!notice.isConnected || notice.textContent !== status.error) {
    notice.textContent = status.error;
    document.body.append(notice);
  }
  setTimeout(poll, status ? POLL_MS : POLL_MS * 20);
}

poll();
