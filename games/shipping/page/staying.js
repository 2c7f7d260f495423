// Staying in the game: a screen that stays on, a picture without WebGL, and a bookmark.

let wantsAwake = false, wakeLock = null;

function keepAwake(on) {
  wantsAwake = on;
  renewWakeLock();
}

// A lock ends whenever the page is hidden, and Safari grants one only inside a press.
function renewWakeLock() {
  if (!navigator.wakeLock) {
    playBlankVideo(wantsAwake);
  } else if (wantsAwake && !wakeLock && !document.hidden) {
    const forget = () => { if (wakeLock === asked) wakeLock = null; };
    const asked = (wakeLock = navigator.wakeLock.request("screen"));
    asked.then((lock) => lock.addEventListener("release", forget), forget);
  } else if (!wantsAwake && wakeLock) {
    wakeLock.then((lock) => lock.release(), () => {});
    wakeLock = null;
  }
}
duringEachPress.push(renewWakeLock);
document.addEventListener("visibilitychange", renewWakeLock);

// Plain http, which a host on the local network has, gets no Wake Lock. But browsers keep the
// screen on while they show a live video, so a blank one plays behind the page.
const blank = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });

function playBlankVideo(on) {
  if (!on) {
    element("stay-awake")?.remove();
  } else if (!element("stay-awake") && blank.captureStream) {
    const video = document.createElement("video");
    blank.getContext("2d");
    Object.assign(video, { id: "stay-awake", muted: true, playsInline: true });
    video.srcObject = blank.captureStream();
    document.body.prepend(video);
  }
  if (element("stay-awake")?.paused) {
    element("stay-awake").play().catch(() => {});
    blank.getContext("2d").fillRect(0, 0, 2, 2);  // A stream has no frame until it is drawn on.
  }
}

// Pyxel cannot rebuild a WebGL context that a phone has taken away. The game is still running,
// so from then on it hands each frame to a plain canvas.
function showOnSpareScreen(rgba, width, height) {
  if (!element("spare-screen")) {
    const spare = Object.assign(document.createElement("canvas"), { id: "spare-screen", width, height });
    element("canvas").style.opacity = 0;
    element("canvas").before(spare);
  }
  const picture = new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
  element("spare-screen").getContext("2d").putImageData(picture, 0, 0);
}

// The bookmark says where the player is. A tab has its own. An app on the home screen loses its
// session whenever the phone closes it, so that one's is kept with the saves.
const BOOKMARK = "mano-a-mano-page/bookmark";
const onHomeScreen = matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;
const bookmarkStorage = () => (onHomeScreen ? localStorage : sessionStorage);
// For the same reason it always has one name, under which its seat in an online game is saved.
if (onHomeScreen) window.name = "home-screen";

function savedBookmark() {
  try {
    return bookmarkStorage()[BOOKMARK] ?? "";
  } catch {
    return "";
  }
}

function saveBookmark(bookmark) {
  try {
    // After a crash, going back to the same place could crash again.
    bookmarkStorage()[BOOKMARK] = element("pyxel-error-overlay") ? "" : bookmark;
  } catch {}
}
