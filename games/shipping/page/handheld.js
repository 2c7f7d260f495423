// The D-pad and buttons below the screen of a phone that is held upright.

const REPEAT_AFTER_MS = 400, REPEAT_EVERY_MS = 133;
const VIBRATION_MS = 8;
const DEAD_CENTRE = 0.08;  // Of the D-pad's width.

// `games/console/input/page_input.py` listens for this.
function sendPress(detail) {
  dispatchEvent(new CustomEvent("page-press", { detail: JSON.stringify(detail) }));
}

function vibrate() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(VIBRATION_MS);
}

function makeButton(button, act) {
  button.addEventListener("pointerdown", (event) => {
    button.classList.add("pressed");
    vibrate();
    act(event.pointerId);
  });
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(name, () => button.classList.remove("pressed"));
  }
}

for (const button of document.querySelectorAll("#handheld [data-action]")) {
  makeButton(button, () => sendPress({ action: button.dataset.action }));
}
element("handheld").addEventListener("contextmenu", (event) => event.preventDefault());
// Or an iPhone would zoom on a quick second press, and magnify on a long one.
element("handheld").addEventListener("touchstart", (event) => event.preventDefault());

// A thumb may slide from one arm of the D-pad to another.
const dPad = element("d-pad");
let repeating = 0;

function directionAt(event) {
  const box = dPad.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  if (Math.hypot(x, y) < DEAD_CENTRE) return "";
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "LEFT" : "RIGHT";
  return y < 0 ? "UP" : "DOWN";
}

function holdDirection(action) {
  if (action === dPad.dataset.held) return;
  dPad.dataset.held = action;
  clearTimeout(repeating);
  if (!action) return;
  vibrate();
  sendPress({ action });
  const repeat = () => {
    sendPress({ action, held: true });
    repeating = setTimeout(repeat, REPEAT_EVERY_MS);
  };
  repeating = setTimeout(repeat, REPEAT_AFTER_MS);
}

dPad.addEventListener("pointerdown", (event) => holdDirection(directionAt(event)));
dPad.addEventListener("pointermove", (event) => {
  if (event.buttons) holdDirection(directionAt(event));
});
for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
  dPad.addEventListener(name, () => holdDirection(""));
}

// In a fight the whole lower part is one button, or one for each person, in these colours.
// It stays until the thumbs have stopped, or they would land on whatever comes back beneath it.
const HANDS_OFF_MS = 600;
let isFighting = false, clearing = 0;

function showFightButtons(colors) {
  isFighting = colors.length > 0;
  clearWhenHandsAreOff();
  if (!isFighting) return;
  const buttons = colors.map((color, person) => {
    const button = document.createElement("div");
    const press = colors.length > 1 ? { action: "OTHER", person } : { action: "CONFIRM" };
    button.className = colors.length > 1 ? `label-${person + 1}` : "label-a";
    button.style.backgroundColor = color;
    makeButton(button, (pointer) => {
      if (isFighting) sendPress({ ...press, pointer });
      else clearWhenHandsAreOff();
    });
    return button;
  });
  element("fight-buttons").replaceChildren(...buttons);
}

function clearWhenHandsAreOff() {
  clearTimeout(clearing);
  if (!isFighting) clearing = setTimeout(() => element("fight-buttons").replaceChildren(), HANDS_OFF_MS);
}
