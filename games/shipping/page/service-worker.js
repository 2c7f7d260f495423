// Opens the game with no network, from the cache that `installing.js` fills.
//
// The page comes from the network if it can, so a new version is taken at the next start and
// never in the middle of a game. The runtime's paths have its version, so those never change.

const PATIENCE_MS = 3000;
const PAGE = registration.scope;

async function kept(url) {
  const cache = await caches.open(`mano-a-mano ${PAGE}`);
  return cache.match(url, { ignoreVary: true });
}

async function newestPage(request) {
  const old = await kept(PAGE);
  if (!old) return fetch(request);
  const fresh = fetch(PAGE, { cache: "no-cache" }).then(async (response) => {
    await response.clone().blob();  // A page that is cut off must not replace a whole one.
    return response.ok && !response.redirected ? response : old;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  return Promise.race([fresh.catch(() => old), late]);
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event, [url] = request.url.split(/[?#]/);
  const isPage = url === PAGE || url === `${PAGE}index.html`;
  if (isPage && request.mode === "navigate") {
    event.respondWith(newestPage(request));
  } else if (!isPage && request.mode !== "navigate" && request.cache !== "reload") {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
