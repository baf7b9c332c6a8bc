// The service worker: keeps one whole release for playing offline.
// Every file but the page has its hash in its name, so two releases can never mix.
/* global release */

const PATIENCE_MS = 2500; // how long `page` waits for the host before giving the kept one
const scope = self.registration.scope;
const prefix = `canvas-arcade ${scope} `; // other sites may share this origin
const cacheName = prefix + release.id;
const pageUrl = `${scope}index.html`;
const isChromium = Boolean(navigator.userAgentData);

async function keepFile(cache, name, integrity) {
  const response =
    (await caches.match(name)) ||
    (await fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" })));
  await cache.put(name, response);
}

// Hosts add scripts of their own to pages, so the page is known by its release, not by a hash.
async function keepPage(cache) {
  const page = await (await fetch(pageUrl, { cache: "no-cache" })).text();
  if (!page.includes(release.id)) throw new Error("The page belongs to another release.");
  await cache.put(pageUrl, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

async function install() {
  const cache = await caches.open(cacheName);
  // One at a time, since each is held whole while it is checked.
  for (const file of Object.entries(release.files)) await keepFile(cache, ...file);
  await keepPage(cache);
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all(older.map((key) => caches.delete(key)));
  await self.clients.claim();
}

function kept(url) {
  return caches.match(url, { cacheName }).catch(() => undefined);
}

// A new release plays at the very next visit. Chromium tells a reload from a visit, so there the kept
// page can ask for a newer one while it loads: see network.js. Elsewhere the network goes first.
async function page(request) {
  const old = isChromium && !request.isReloadNavigation && (await kept(pageUrl));
  if (old) return old;
  const latest = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const answer = latest.then((response) => (response.status < 500 ? response : null), () => null);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answer, patience])) || (await kept(pageUrl)) || latest;
}

async function file(request) {
  return (await kept(request.url)) || fetch(request);
}

// What Chromium compiled at the first visit lies beside the copy in its own cache, not in ours.
// Only Chromium is asked for that copy, since WebKit goes to the network in spite of the option.
async function code(request) {
  const cache = request.cache === "reload" ? "reload" : "only-if-cached";
  const own = await fetch(request.url, { cache, mode: "same-origin" }).catch(() => null);
  return own?.ok ? own : file(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) {
    event.respondWith(page(request));
  } else if (Object.keys(release.files).includes(name)) {
    event.respondWith(isChromium && name === release.code ? code(request) : file(request));
  }
});
