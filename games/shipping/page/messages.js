// The player's language, and what the page says while the game loads.
// This file keeps to old JavaScript, so that a browser that is too old can still be told so.

function element(id) {
  return document.getElementById(id);
}

function chooseLanguage() {
  var preferred = [].slice.call(navigator.languages || [navigator.language]);
  try {
    preferred.unshift(JSON.parse(localStorage["mano-a-mano/settings.json"]).language || "");
  } catch (nothingSaved) {}
  var codes = preferred.map(function (tag) { return tag.split("-")[0]; });
  return codes.filter(function (code) { return code in translations; })[0] || "en";
}

document.documentElement.lang = chooseLanguage();
var words = translations[document.documentElement.lang];
var hasFailed = false;

function say(sentence) {
  if (hasFailed || !element("loading") || element("status").textContent === sentence) return;
  element("status").textContent = sentence;
  element("try-again").hidden = sentence !== words.stalled;
}

// Only the first failure is shown, since the others follow from it.
function fail(sentence) {
  if (hasFailed || !element("loading")) return;
  say(sentence);
  hasFailed = true;
  element("loading").className = "failed";
  element("try-again").hidden = false;
}

function hasWebAssemblySimd() {
  // A module with one function, which returns a vector.
  var module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return Boolean(window.WebAssembly) && WebAssembly.validate(new Uint8Array(module));
}

element("try-again").textContent = words.tryAgain;
element("try-again").onclick = function () { location.reload(); };
say(words.loading);
if (!hasWebAssemblySimd()) fail(words.tooOld);
