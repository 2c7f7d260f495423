// A phone's own keyboard. It opens only for a real text field, so one lies on the game's.

const keyboard = element("keyboard");
let isReplacedByTyping = false;

// `field` is a `TextField` of the game's, with its box in the page's pixels, or null.
function showTextField(field) {
  if (!field) keyboard.blur();
  keyboard.hidden = !field;
  if (!field) return;
  for (const [side, length] of Object.entries(field.box)) keyboard.style[side] = `${length}px`;
  keyboard.setAttribute("autocapitalize", field.capitals);
  keyboard.inputMode = field.mode;
  isReplacedByTyping = field.offered;
  // The game may have refused the text, or picked a code out of it. A change of case alone is
  // left, since rewriting the field upsets a keyboard that is suggesting words.
  if (keyboard.value.toUpperCase() !== field.value.toUpperCase()) keyboard.value = field.value;
}

keyboard.addEventListener("click", () => {
  keyboard.setSelectionRange(isReplacedByTyping ? 0 : keyboard.value.length, keyboard.value.length);
});
keyboard.addEventListener("input", () => sendPress({ action: "REWRITE", text: keyboard.value }));

// Pyxel would take these keys from the field.
for (const name of ["keydown", "keypress"]) {
  addEventListener(name, (event) => {
    if (event.target !== keyboard) return;
    event.stopImmediatePropagation();
    if (name === "keydown" && event.key === "Enter") {
      sendPress({ action: "REWRITE", text: keyboard.value });
      sendPress({ action: "CONFIRM", text: "" });
      keyboard.blur();
    }
  }, true);
}
