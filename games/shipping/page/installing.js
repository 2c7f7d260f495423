// The home screen, a copy of the game for when there is no network, and lasting storage.

var isInstallable = Boolean(document.querySelector("link[rel=manifest]") && navigator.serviceWorker);
let installOffer = null;  // Only Chromium's kin make one.
var isStorageSafe = null;  // Null until the browser has answered.

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = event;
});

function install() {
  const offer = installOffer;
  installOffer = null;
  if (offer) insidePress(() => offer.prompt().catch(() => {}));
  return Boolean(offer);
}

async function askToKeepStorage() {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  isStorageSafe = Boolean(isKept) || onHomeScreen;
}

// Called once the game is running, so that only files that work are kept. The service worker
// reads this cache. The page goes in last, so that it never names a runtime that is not there.
async function keepForOffline(downloaded) {
  await navigator.serviceWorker.register("service-worker.js");
  const page = new URL(".", location.href).href;
  const cache = await caches.open(`mano-a-mano ${page}`);
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const folders = [_scriptDir, new URL(".", new URL(PYODIDE_URL, page)).href];
  const runtime = new Set([...loaded, ...downloaded.keys()].filter(
    (url) => folders.some((folder) => url.startsWith(folder)) && !url.endsWith(".ico"),
  ));
  for (const url of runtime) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    await (downloaded.has(url) ? cache.put(url, new Response(await downloaded.get(url))) : cache.add(url));
  }
  await cache.add(new Request(page, { cache: "no-cache" }));
  // A newer page may have just been kept. Its own first run clears out what it does not need.
  for (const { url } of await cache.keys()) {
    if (url !== page && !folders.some((folder) => url.startsWith(folder))) await cache.delete(url);
  }
}
