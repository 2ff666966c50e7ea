// Every way that a page has to reach a server or stored data, for test_lab_sandbox.py.
// `http` and `stun` are the test's own listeners on loopback.

// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function escapes(http, stun) {
  const add = (tag, properties) =>
    document.body.appendChild(Object.assign(document.createElement(tag), properties));
  const url = (name) => `http://${http}/${name}`;
  const call = `const peer = new RTCPeerConnection({ iceServers: [{ urls: "stun:${stun}" }] });
    peer.createDataChannel("x"); peer.setLocalDescription();`;
  return {
    network: {
      fetch: () => fetch(url("fetch"), { mode: "no-cors" }),
      xhr() {
        const request = new XMLHttpRequest();
        request.open("GET", url("xhr"));
        request.send();
      },
      beacon: () => navigator.sendBeacon(url("beacon")),
      socket: () => new WebSocket(`ws://${http}/socket`),
      events: () => new EventSource(url("events")),
      image: () => add("img", { src: url("image") }),
      audio: () => add("audio", { src: url("audio"), preload: "auto" }),
      script: () => add("script", { src: url("script") }),
      module: () => import(url("module")),
      stylesheet: () => add("link", { rel: "stylesheet", href: url("stylesheet") }),
      background: () =>
        add("p", { textContent: "x", style: `background:url(${url("background")})` }),
      font: () => new FontFace("x", `url(${url("font")})`).load(),
      preload: () => add("link", { rel: "preload", as: "image", href: url("preload") }),
      prefetch: () => add("link", { rel: "prefetch", href: url("prefetch") }),
      object: () => add("object", { data: url("object") }),
      frame: () => add("iframe", { src: url("frame") }),
      worker: () =>
        new Worker(URL.createObjectURL(new Blob([`fetch("${url("worker")}", {mode: "no-cors"})`]))),
      form() {
        add("iframe", { name: "posted" });
        add("form", { action: url("form"), method: "post", target: "posted" }).submit();
      },
      webrtc() {
        window.peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${stun}` }] });
        window.peer.createDataChannel("x");
        return window.peer.setLocalDescription();
      },
      borrowedWebrtc: () => new (add("iframe", {}).contentWindow.RTCPeerConnection)(),
      nestedWebrtc: () => add("iframe", { srcdoc: `<script>${call}</script>` }),
    },
    // Each of these returns something of the visitor's, if it can.
    data: {
      page: () => parent.document.title,
      address: () => parent.location.href,
      storage: () => JSON.stringify({ ...localStorage }),
      session: () => JSON.stringify({ ...sessionStorage }),
      cookie: () => document.cookie.match(/secret/)[0],
      database: () => indexedDB.open("any"),
      caches: () => caches.keys(),
      worker: () => navigator.serviceWorker.getRegistrations(),
    },
    leaving: {
      popup: () => open(url("popup")),
      top: () => top.location.assign(url("top")),
      link: () => add("a", { href: url("link"), target: "_top", ping: url("ping") }).click(),
      download: () => add("a", { href: url("download"), download: "x" }).click(),
      refresh: () => add("meta", { httpEquiv: "refresh", content: `0;url=${url("refresh")}` }),
      self: () => location.assign(url("self")),
    },
  };
}
