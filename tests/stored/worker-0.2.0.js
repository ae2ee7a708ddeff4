// Keeps a copy of the game, so that it starts offline. build.sh fills in the version and the files.
// Saves are in localStorage, which nothing here touches.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other games may share the origin, and so the caches. */
const OURS = `treadwing ${scope} `;
const CACHE = `${OURS}@VERSION@`;
const FILES = "@FILES@".split(" ").map((name) => new URL(name, scope).href);

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function forgetOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (FILES.includes(url)) {
    const stored = caches.match(url, { cacheName: CACHE });
    event.respondWith(stored.then((response) => response ?? fetch(event.request)));
  }
});
