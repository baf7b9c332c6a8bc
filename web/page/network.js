// Fetches the game's files. This runs first, so that every download starts at once.
/* global release */
/* exported openFiles */

const openFiles = (() => {
  const STALL_SECONDS = 15;
  const PATIENCE_MS = 2500; // how long a visit waits for a newer page before playing this one
  const MISSING = [403, 404, 410]; // itch.io answers 403
  // The browser may have cached a damaged file. This mark survives a reload, and needs no storage.
  const DISTRUST_CACHE = "canvas-arcade: download again";
  const cache = history.state === DISTRUST_CACHE ? "reload" : "default";
  if (cache === "reload") history.replaceState(null, "");

  // The runtime reads the saves before the game starts, and a browser's storage is slow to wake.
  Promise.resolve()
    .then(() => indexedDB.databases())
    .catch(() => {});

  const [visit] = performance.getEntriesByType("navigation");
  const wanted = Object.values(release.files).filter((file) => !file.late);
  const total = wanted.reduce((sum, file) => sum + file.transfer, 0);
  const unfinished = new Set(wanted);
  let received = 0;
  let idleSeconds = 0;
  let onProgress = () => {};

  function failure(sentence, file, cause) {
    return Object.assign(new Error(sentence), { details: `${file.name}: ${cause}` });
  }

  function damaged(file, cause) {
    history.replaceState(DISTRUST_CACHE, "");
    return failure("Part of the game arrived damaged.", file, cause);
  }

  async function request(file) {
    const response = await fetch(file.name, { cache }).catch((error) => {
      throw failure("The game could not be downloaded. Check your connection.", file, error.message);
    });
    if (response.ok) return response;
    const cause = `HTTP ${response.status}`;
    if (!MISSING.includes(response.status)) {
      throw failure("The server could not send the game just now.", file, cause);
    }
    await leaveIfOutdated();
    throw failure("Part of the game is missing from the server.", file, cause);
  }

  // This page may be a kept or cached one, which a new release has replaced.
  async function leaveIfOutdated() {
    if (visit?.type === "reload") return;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const latest = await fetch(location.href, { cache: "no-cache", redirect: "manual", signal })
      .then((response) => (response.status < 500 ? response.text() : release.id))
      .catch(() => release.id);
    if (latest.includes(release.id)) return;
    location.reload();
    await new Promise(() => {});
  }

  // Counts bytes against the size known at build time: Content-Length is the compressed size.
  async function read(response, file) {
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let length = 0;
    for (;;) {
      const { value, done } = await reader.read().catch((error) => {
        throw failure("The download was cut off. Check your connection.", file, error.message);
      });
      if (done) break;
      if (length + value.length > file.size) throw damaged(file, "longer than it should be");
      bytes.set(value, length);
      length += value.length;
      received += (value.length / file.size) * file.transfer;
      idleSeconds = 0;
      onProgress(received / total);
    }
    if (length < file.size) throw damaged(file, `only ${length} of ${file.size} bytes`);
    unfinished.delete(file);
    if (await isIntact(file, bytes)) return bytes;
    throw damaged(file, "wrong checksum");
  }

  // Plain HTTP has no crypto.subtle. There the formats' own checksums have to do.
  async function isIntact(file, bytes) {
    if (!crypto.subtle) return true;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return `sha256-${btoa(String.fromCharCode(...digest))}` === file.integrity;
  }

  // Counts ticks, not time, so that a sleeping laptop or a busy page is not taken for a stall.
  function stall() {
    return new Promise((_, reject) => {
      const timer = setInterval(() => {
        const [file] = unfinished;
        if (file && ++idleSeconds < STALL_SECONDS) return;
        clearInterval(timer);
        const cause = `nothing for ${STALL_SECONDS} seconds`;
        if (file) reject(failure("The download stalled. Check your connection.", file, cause));
      }, 1000);
    });
  }

  function hasWorker() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false; // Refused or absent.
    }
  }

  // Without JSPI a late file is asked for synchronously, which Chromium does past the service worker.
  async function keptCopy(file) {
    try {
      if (WebAssembly.Suspending || !hasWorker()) return null;
      return new Uint8Array(await (await caches.match(file.name)).arrayBuffer());
    } catch {
      return null;
    }
  }

  // Browsers cache the compiled code only of the network's own response.
  function compile(response) {
    const headers = { "Content-Type": "application/wasm" };
    const isLabelled = response.headers.get("Content-Type") === headers["Content-Type"];
    const labelled = isLabelled ? response : new Response(response.body, { headers });
    return WebAssembly.compileStreaming(labelled);
  }

  function download() {
    const files = {};
    const late = {};
    const checks = [];
    for (const [role, file] of Object.entries(release.files)) {
      const response = unfinished.has(file) && request(file);
      // The browser compiles WebAssembly from the response itself, while a copy is checked.
      const bytes = response
        ? response.then((answer) => read(role === "wasm" ? answer.clone() : answer, file))
        : keptCopy(file);
      if (file.late) {
        late[role] = { url: file.name, isIntact: (whole) => isIntact(file, whole) };
        checks.push(bytes.then((whole) => whole && (late[role] = () => whole)));
      } else {
        files[role] = role === "wasm" ? response.then(compile) : bytes;
        files[role].catch(() => {}); // `whole` or the runtime reports it
        checks.push(bytes);
      }
    }
    // In Chromium the worker has not asked the host, and WebKit may take a page from its memory
    // without the worker. An outdated release must not run at all: the saves may be the new one's.
    const mayBeOld = navigator.userAgentData || !visit?.workerStart;
    if (mayBeOld && hasWorker()) checks.push(leaveIfOutdated());
    const whole = Promise.race([Promise.all(checks), stall()]).then(() => {});
    whole.catch(() => {}); // reported once the page is there to show it
    return { files, late, whole, keepOffline };
  }

  // A framed game cannot be opened offline, and itch.io would strand a copy of every upload.
  async function keepOffline() {
    try {
      if (window.top === window) await navigator.serviceWorker.register(release.worker);
    } catch {
      // Refused or absent: the game simply plays.
    }
  }

  let started = location.protocol === "file:" ? null : download();

  return (listener) => {
    if (!started) {
      const details = "canvas-arcade serve\ncanvas-arcade build --single-file";
      const sentence =
        "This page needs a web server, so it cannot be opened from disk. " +
        "Serve the game, or build it as a single file.";
      throw Object.assign(new Error(sentence), { details });
    }
    onProgress = listener;
    onProgress(received / total);
    const handed = started;
    started = null; // so that the bytes can be freed once the runtime has read them
    return handed;
  };
})();
