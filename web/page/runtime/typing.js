// Text from a phone's keyboard or an input method. Both need a text field, so an unseen one takes
// the focus, and each change of its text becomes the key strokes that would have made it.
import { CONTROLS, isTouchScreen, listen, onGesture, send } from "./events.js";
import { afterTurn, page, state } from "./machine.js";

// Backspace goes unreported in an empty field.
const PADDING = " ".repeat(64);
// iOS zooms the page to a field whose text is under 16 pixels.
const FIELD_STYLE =
  "position:fixed;width:1px;padding:0;border:0;opacity:0;resize:none;pointer-events:none;" +
  "font-size:16px;white-space:pre";
const CODES = { "\n": 13, "\b": 8 };

let field;
let typed = []; // the field's characters, as far as the app has them
let composition = "";
let shownComposition = "";
let area = [0, 0, 0, 0]; // of `set_text_input_rect`
let isWanted = false;
let awaitsGesture = false;

export const isTypingField = (element) => Boolean(field) && element === field;

function reset() {
  field.value = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
  typed = [...PADDING];
}

function onChange(event) {
  if (event.type !== "input") composition = event.type === "compositionend" ? "" : event.data;
  if (event.type === "compositionupdate") return; // the field changes after it
  // Android composes plain words too, and a player expects to see each letter at once.
  const isPlainWord = isTouchScreen() && /^[ -~]*$/.test(composition);
  const unsettled = isPlainWord ? "" : composition;
  if (unsettled !== shownComposition) send("editing", unsettled, [...unsettled].length);
  shownComposition = unsettled;

  const now = [...field.value.slice(0, field.value.length - unsettled.length)];
  let same = 0;
  while (same < typed.length && typed[same] === now[same]) same++;
  for (const character of [...typed.slice(same).fill("\b"), ...now.slice(same)]) {
    send("stroke", CODES[character] ?? character.codePointAt(0));
  }
  typed = now;
  if (!composition && typed.length < PADDING.length / 2) reset();
}

function makeField() {
  field = document.createElement("textarea");
  field.style.cssText = FIELD_STYLE;
  for (const name of ["autocapitalize", "autocomplete", "autocorrect"]) {
    field.setAttribute(name, "off");
  }
  Object.assign(field, { spellcheck: false, tabIndex: -1, ariaLabel: "Type here" });
  listen(field, "input compositionupdate compositionend", onChange);
  // As on a desktop, what is pasted reaches the app through `scrap` alone.
  listen(field, "paste", (event) => event.preventDefault());
  // A press on the canvas would take the focus, and so close the keyboard.
  listen(page.box, "mousedown", (event) => {
    if (hasFocus() && !event.target.closest(CONTROLS)) event.preventDefault();
  });
  page.box.append(field);
}

const hasFocus = () => isTypingField(document.activeElement);

/** An input method shows its choices beside the field, and a phone keeps it in view. */
function place() {
  const { canvas } = page;
  const scale = canvas.offsetWidth / canvas.width;
  const [x, y, , height] = area.map((side) => side * scale);
  const style = { left: canvas.offsetLeft + x, top: canvas.offsetTop + y, height: height || 1 };
  for (const [name, pixels] of Object.entries(style)) field.style[name] = `${pixels}px`;
}

function showKeyboard() {
  if (!field) makeField();
  field.blur(); // A phone shows its keyboard only when the focus moves.
  place();
  reset();
  field.focus({ preventScroll: true });
}

function hideKeyboard() {
  if (hasFocus()) page.canvas.focus({ preventScroll: true });
}

export function toggleKeyboard() {
  awaitsGesture = false;
  if (hasFocus()) hideKeyboard();
  else showKeyboard();
}

function isInArea({ clientX, clientY }) {
  const box = page.canvas.getBoundingClientRect();
  const [x, y, width, height] = area.map((side) => (side * box.width) / page.canvas.width);
  const [right, down] = [clientX - box.left - x, clientY - box.top - y];
  return right >= 0 && right < width && down >= 0 && down < height;
}

export function listenForTyping() {
  onGesture((event) => {
    if (!isWanted || event.target.closest?.(CONTROLS)) return;
    const [touch] = event.changedTouches ?? [];
    // Once a player has put the keyboard away, only a tap on the app's text brings it back.
    if (touch ? awaitsGesture || isInArea(touch) : !hasFocus() && !isTouchScreen()) showKeyboard();
    if (touch) awaitsGesture = false;
  });
  afterTurn.push(() => state.stopped && hideKeyboard());
}

export const typingHost = {
  setTyping(wanted) {
    isWanted = awaitsGesture = Boolean(wanted);
    if (!isWanted) hideKeyboard();
    else if (!hasFocus() && !document.activeElement?.matches(CONTROLS)) showKeyboard();
  },
  setTypingArea(...sides) {
    area = sides;
    if (field) place();
  },
};
