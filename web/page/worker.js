{
  // Keeps a copy of the game, so that it starts offline. It never touches the saves.
  // The outer braces make a half-uploaded copy of this file a syntax error, which is not installed.

  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  /** Other games may share the origin, and so the caches. */
  const PREFIX = `treadwing ${scope} `;
  const CACHE = `${PREFIX}@VERSION@`;
  /** The SHA-256 of each file by its URL. build.sh fills in `name:hash` pairs, and the version. */
  const HASHES = new Map(
    "@FILES@".split(" ").map((pair) => {
      const [name, hash] = pair.split(":");
      return [new URL(name, scope).href.replace(/index\.html$/, ""), hash];
    }),
  );

  /**
   * Stores every file or none. If one has the wrong hash the installation fails, the old version
   * stays in use, and the browser tries again at the next visit.
   * @param {RequestCache} httpCache
   */
  const storeFiles = async (httpCache) => {
    const requests = [...HASHES].map(
      ([url, hash]) => new Request(url, { cache: httpCache, integrity: `sha256-${hash}` }),
    );
    await (await caches.open(CACHE)).addAll(requests);
  };

  const install = async () => {
    // The browser's HTTP cache saves a second download, but may hold a half-uploaded file.
    await storeFiles("no-cache").catch(() => storeFiles("reload"));
    await worker.skipWaiting();
  };

  const deleteOldVersions = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
  };

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(deleteOldVersions()));
  worker.addEventListener("fetch", (event) => {
    const { origin, pathname } = new URL(event.request.url);
    const url = origin + pathname.replace(/\/index\.html$/, "/");
    if (HASHES.has(url)) {
      const stored = caches.match(url, { cacheName: CACHE });
      event.respondWith(stored.then((response) => response ?? fetch(event.request)));
    }
  });
}
