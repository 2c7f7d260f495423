// Downloads the runtime, all at once and with a bar, and starts the game or says why it cannot.
// Pyxel and Pyodide would fetch one file after another, and wait for ever if one were cut off.

const STALLED_SECONDS = 30;
const START_AFRESH = "mano-a-mano-page/start-afresh";
// A compressed reply does not say how many bytes will come, so the bar uses these rough sizes.
const SIZES = { "pyodide.asm.wasm": 9.6e6, "python_stdlib": 2.5e6, "pyxel-": 4e6, "numpy-": 3e6 };

// Pyxel's own `play` command does the same, but takes a second longer.
const PLAY = `
import binascii, io, runpy, sys, zipfile
import js
zipfile.ZipFile(io.BytesIO(binascii.a2b_base64(js.appInBase64))).extractall("/tmp")
sys.path.insert(0, "/tmp/mano-a-mano")
runpy.run_path("/tmp/mano-a-mano/main.py", run_name="__main__")
`;

const plainFetch = window.fetch.bind(window);
const downloads = new Map();  // By URL, a promise of each whole file.
const bar = element("progress");
let secondsIdle = 0, hasStarted = false, caching = "default";

const fileName = (url) => url.split("/").pop();
const isOver = () => hasFailed || !element("loading");

function stop(sentence, url) {
  fail(sentence.replace("{file}", fileName(url)));
  return new Promise(() => {});  // Whoever wanted the file would only give a wrong reason.
}

function stopAsBroken(error) {
  if (isOver()) return;
  console.error(error);
  fail(document.createElement("canvas").getContext("webgl") ? words.broken : words.noWebGL);
  try {
    sessionStorage[START_AFRESH] = "yes";  // The damaged file may be in the browser's cache.
  } catch {}
}

// The copy that an earlier visit kept, which is known to be whole.
async function keptCopy(url) {
  if (caching === "reload" || !isInstallable) return undefined;
  return caches.match(url, { ignoreVary: true }).catch(() => undefined);
}

async function readWhole(url) {
  const response = await plainFetch(url, { cache: caching }).catch(() => stop(words.failed, url));
  if (!response.ok) return stop(words.refused.replace("{status}", response.status), url);
  const reader = response.body.getReader(), chunks = [];
  let left = Object.entries(SIZES).find(([name]) => fileName(url).startsWith(name))?.[1] ?? 0;
  for (;;) {
    const { done, value } = await reader.read().catch(() => stop(words.cutOff, url));
    const counted = done ? left : Math.min(value.length, left);
    [bar.value, left, secondsIdle] = [bar.value + counted, left - counted, 0];
    if (done) break;
    chunks.push(value);
  }
  // Not every web host knows this type, and browsers insist on it.
  const type = url.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  return new Blob(chunks, { type: type ?? "" });
}

function download(path) {
  const url = new URL(path, location.href).href;
  if (!downloads.has(url)) downloads.set(url, readWhole(url));
  return downloads.get(url);
}

async function fetchFromDownloads(path, options) {
  const kept = await keptCopy(new URL(path, location.href).href);
  if (kept) return kept;
  const file = URL.createObjectURL(await download(path));
  try {
    return await plainFetch(file, { integrity: options?.integrity });
  } catch (error) {
    stopAsBroken(error);
    throw error;
  } finally {
    URL.revokeObjectURL(file);
  }
}

async function beginDownloads() {
  if (hasFailed) return;
  try {
    caching = sessionStorage[START_AFRESH] ? "reload" : "default";
    delete sessionStorage[START_AFRESH];
  } catch {}
  bar.max = Object.values(SIZES).reduce((sum, size) => sum + size);
  window.fetch = fetchFromDownloads;
  const pyodide = PYODIDE_URL.replace(/[^/]*$/, "");
  if (await keptCopy(new URL(`${pyodide}pyodide.asm.wasm`, location.href).href)) {
    bar.value = bar.max;
    return;
  }
  const lock = download(`${pyodide}pyodide-lock.json`);
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) download(pyodide + name);
  download(_scriptDir + PYXEL_WHEEL_PATH);
  download(pyodide + JSON.parse(await (await lock).text()).packages.numpy.file_name);
  // Pyxel loads these by itself, but would not notice a failure.
  for (const path of [PYXEL_LOGO_PATH, CLICK_TO_START_PATH, TOUCH_TO_START_PATH]) download(_scriptDir + path);
}

// Pyodide only logs a module that does not compile.
if (window.WebAssembly) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) => instantiate(...parts).catch((error) => {
    stopAsBroken(error);
    throw error;
  });
}
addEventListener("error", (event) => {
  if (event.target instanceof HTMLScriptElement) stop(words.failed, event.target.src);
}, true);
addEventListener("unhandledrejection", (event) => stopAsBroken(event.reason));
addEventListener("DOMContentLoaded", () => hasStarted || stop(words.cutOff, "index.html"));

// A browser allows sound only after a press, so Pyxel waits for one once it has loaded.
// Someone who is coming back to their game is not kept waiting.
function watchLoading() {
  if (isOver()) return;
  const proceed = window.pyxelContext?.resolveInput;
  const pads = [...(navigator.getGamepads?.() ?? [])];
  const isPadPressed = pads.some((pad) => pad?.buttons.some((button) => button.pressed));
  secondsIdle = proceed ? 0 : secondsIdle + 0.05;
  if (element("pyxel-error-overlay")) stopAsBroken(element("pyxel-error-overlay").textContent);
  else if (proceed && (isPadPressed || savedBookmark())) proceed();
  else if (proceed) say(words.ready);
  else if (secondsIdle > STALLED_SECONDS) say(words.stalled);
  else say(window.pyxelContext?.initialized ? words.starting : words.loading);
  setTimeout(watchLoading, 50);
}
watchLoading();

async function start({ packages, base64 }) {
  hasStarted = true;
  if (hasFailed) return;
  try {
    window.appInBase64 = base64;
    await launchPyxel({ command: "run", packages, script: PLAY });
  } catch (error) {
    // A module that fails to arrive is named in the error.
    const [module] = String(error).match(/pyodide\.asm\.m?js/) ?? [];
    return module ? stop(words.failed, module) : stopAsBroken(error);
  }
  if (element("pyxel-error-overlay")) {
    saveBookmark("");
    return stopAsBroken(element("pyxel-error-overlay").textContent);
  }
  element("loading").remove();
  dispatchEvent(new Event("resize"));  // The screen has moved to its place above the buttons.
  window.fetch = plainFetch;
  if (isInstallable) await keepForOffline(downloads).catch(console.error);
  downloads.clear();
}
