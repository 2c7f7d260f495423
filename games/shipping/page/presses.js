// What a browser allows only inside a real press: a file chooser, copying, fullscreen and sound.
//
// The game sees a press in its next frame, when the browser's event is over. So what it then asks
// for waits here, and is done as the finger or key comes up. If that has already happened, it is
// done by a timer that the release has set: for a second, browsers count that as part of the press.

const AFTER_RELEASE_MS = [70, 140, 220, 350, 550, 850];
const ASK_AGAIN_MS = 900, GIVE_UP_MS = 8000;
const duringEachPress = [];
let waiting = null;

function insidePress(action) {
  const request = (waiting = { action });
  // A gamepad's button is no press to a browser, so its player is asked for one.
  setTimeout(() => { if (waiting === request) element("one-more-press").hidden = false; }, ASK_AGAIN_MS);
  setTimeout(() => { if (waiting === request) stopWaiting(); }, GIVE_UP_MS);
}

function stopWaiting() {
  waiting = null;
  element("one-more-press").hidden = true;
}

function usePress() {
  if (navigator.userActivation?.isActive === false) return;  // As after Esc, or a swipe.
  const request = waiting;
  stopWaiting();
  request?.action();
  for (const task of duringEachPress) task();
}

for (const name of ["pointerup", "touchend", "keyup"]) {
  addEventListener(name, (event) => {
    if (!event.isTrusted) return;
    usePress();
    for (const delay of AFTER_RELEASE_MS) setTimeout(usePress, delay);
  }, true);
}

// The press that was asked for is not also the game's.
for (const name of ["pointerdown", "keydown"]) {
  addEventListener(name, (event) => {
    if (!element("one-more-press").hidden) event.stopImmediatePropagation();
  }, true);
}

// Pyxel would take every key. These are the browser's.
addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey && event.code !== "KeyV"
    && event.key.toLowerCase() !== "v" && !["Control", "Meta"].includes(event.key);
  if (shortcut || /^F\d+$/.test(event.key) || (hasFailed && element("loading"))) {
    event.stopImmediatePropagation();
  } else if (!event.altKey && !["Tab", "Shift", "Control", "Meta"].includes(event.key)) {
    window.pyxelContext?.resolveInput?.();
  }
}, true);

// Files and the clipboard

const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(chooser);  // An iPhone may forget a chooser that is not in the page.
chooser.addEventListener("change", async () => {
  const [file] = chooser.files;
  if (file) dropFileToPyxel(file.name, await file.arrayBuffer());
  chooser.value = "";
});

function askForFile() {
  insidePress(() => chooser.click());
}

function offerDownload(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function copyText(text) {
  insidePress(() => {
    // The newer call is only for HTTPS pages, and a host's own is not one.
    const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    const focused = document.activeElement;
    document.body.append(holder);
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    focused.focus();
    if (!isCopied) prompt(words.copyThis, text);
  });
}

// Fullscreen. It is what the player wants, which a reload or another app does not change.

const KNOWS_FULLSCREEN = "mano-a-mano-page/knows-fullscreen";
const sideways = matchMedia("(orientation: landscape) and (pointer: coarse)");
var wantsFullscreen = false;
let isEnteringFullscreen = false;

function setFullscreen(on) {
  wantsFullscreen = on && Boolean(document.fullscreenEnabled);
  if (!on && document.fullscreenElement) document.exitFullscreen().catch(() => {});
  if (navigator.userActivation?.isActive) enterFullscreenIfWanted();
}

function enterFullscreenIfWanted() {
  if (!wantsFullscreen || document.fullscreenElement || isEnteringFullscreen) return;
  isEnteringFullscreen = true;
  document.documentElement.requestFullscreen({ navigationUI: "hide" })
    .catch(() => {})
    .finally(() => { isEnteringFullscreen = false; });
}

// A sideways phone gets the whole screen unasked, but only the first time.
function offerFullscreen() {
  try {
    if (!sideways.matches || localStorage[KNOWS_FULLSCREEN] || element("loading")) return;
    localStorage[KNOWS_FULLSCREEN] = "yes";
    setFullscreen(true);
  } catch {}  // With storage blocked, Off could not be remembered.
}

document.addEventListener("fullscreenchange", () => {
  try {
    localStorage[KNOWS_FULLSCREEN] = "yes";
  } catch {}
  if (!document.fullscreenElement && !document.hidden) wantsFullscreen = false;
});
duringEachPress.push(offerFullscreen, enterFullscreenIfWanted);

// Sound. It is off until the first press, and a phone stops it when another app comes to the front.

function wakeSound() {
  const audio = window.pyxelContext?.pyodide?._module?.SDL2?.audioContext;
  if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(() => {});
}
duringEachPress.push(wakeSound);
for (const name of ["visibilitychange", "focus"]) addEventListener(name, wakeSound, true);
