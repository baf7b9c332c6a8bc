// Keys, mouse, touch and focus. Events wait in a queue until the app polls, as on a desktop:
// pygame's "just pressed" functions see only what arrives during a poll.
import { runFrame } from "./frames.js";
import { page, program, state } from "./machine.js";
import { SCANCODES } from "./scancodes.js";

const MAX_QUEUED_EVENTS = 4096;
// SDL's number for each bit of `PointerEvent.buttons`: left, right, middle, back, forward.
const SDL_BUTTONS = [1, 3, 2, 4, 5];
// One notch of the wheel, for each `WheelEvent.deltaMode`: pixels, lines, pages.
const WHEEL_NOTCH = [100, 3, 1];
const BROWSER_KEYS = /^(Tab|F\d+)$/;
const CONTROLS = "input, textarea, select, button, a[href], summary, [contenteditable]";

const queue = [];
const fingers = new Set();
let heldButtons = 0;
let wantsPointerLock = false;

function send(name, ...values) {
  if (queue.push([`input_${name}`, values]) > MAX_QUEUED_EVENTS) queue.shift();
}

function onKey(event) {
  const down = event.type === "keydown";
  const { code, key = "" } = event;
  // Alt with a letter types a character on macOS, and Windows reports AltGr as Ctrl with Alt.
  const command = event.metaKey || (event.ctrlKey && !event.altKey);
  const shortcut = command || event.altKey;
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase().charCodeAt(0) : 0;
  if (SCANCODES.has(code)) send("key", down, SCANCODES.get(code), letter);
  if (down && [...key].length === 1 && !command) send("text", key.codePointAt(0));
  // macOS sends no keyup for a key that is released while Command is held.
  if (!down && key === "Meta") send("release_keys");
  const browsers = shortcut || BROWSER_KEYS.test(code) || event.target.closest?.(CONTROLS);
  if (SCANCODES.has(code) && !browsers) event.preventDefault();
}

function onMouse(event, x, y) {
  const pixel = (fraction, size) => Math.min(Math.floor(fraction * size), size - 1);
  const { width, height } = page.canvas;
  send("motion", pixel(x, width), pixel(y, height), event.movementX, event.movementY);
  // A second button pressed during a drag arrives as a move, so compare the whole set.
  SDL_BUTTONS.forEach((button, bit) => {
    if (((event.buttons ^ heldButtons) >> bit) & 1) {
      send("button", (event.buttons >> bit) & 1, button);
    }
  });
  heldButtons = event.buttons;
}

function onTouch(event, x, y) {
  const id = event.pointerId;
  if (event.type === "pointerdown") {
    fingers.add(id);
    send("finger", true, id, x, y);
  } else if (event.type === "pointermove") {
    if (fingers.has(id)) send("finger_motion", id, x, y);
  } else if (fingers.delete(id)) {
    send("finger", false, id, x, y);
  }
}

/** The bars beside a letterboxed canvas count as its nearest edge. */
function onPointer(event) {
  const { canvas } = page;
  const box = canvas.getBoundingClientRect();
  const isDragging = heldButtons || fingers.has(event.pointerId);
  if (!box.width || (!isDragging && event.target.closest?.(CONTROLS))) return;
  if (event.type === "pointerdown") {
    window.focus();
    send("focus", true);
    if (wantsPointerLock) canvas.requestPointerLock?.()?.catch(() => {});
    else if (event.isTrusted && !document.pointerLockElement) {
      canvas.setPointerCapture(event.pointerId);
    }
  }
  const clamp = (fraction) => Math.min(Math.max(fraction, 0), 1);
  const x = clamp((event.clientX - box.left) / box.width);
  const y = clamp((event.clientY - box.top) / box.height);
  (event.pointerType === "touch" ? onTouch : onMouse)(event, x, y);
}

function onWheel(event) {
  if (event.ctrlKey) return;
  event.preventDefault();
  const notch = WHEEL_NOTCH[event.deltaMode];
  send("wheel", event.deltaX / notch, -event.deltaY / notch);
}

function onVisibility() {
  send("visible", !document.hidden);
  // A hidden tab gets no display frames, so this is the app's only chance to pause and save.
  if (document.hidden) runFrame();
}

export function listenForInput() {
  const { canvas } = page;
  function listen(target, types, handler) {
    const whileRunning = (event) => state.stopped || handler(event);
    for (const type of types.split(" ")) {
      target.addEventListener(type, whileRunning, { passive: false });
    }
  }
  canvas.style.touchAction = "none";
  listen(window, "keydown keyup", onKey);
  listen(window, "focus blur", (event) => send("focus", event.type === "focus"));
  listen(document, "visibilitychange", onVisibility);
  listen(window, "pointerdown pointermove pointerup pointercancel", onPointer);
  listen(document.documentElement, "pointerleave", (event) => {
    if (event.pointerType !== "touch") send("leave");
  });
  listen(canvas, "wheel", onWheel);
  listen(canvas, "contextmenu", (event) => event.preventDefault());
}

export const inputHost = {
  deliverInput() {
    for (const [name, values] of queue.splice(0)) program[name](...values);
  },
  hasFocus: () => document.hasFocus(),
  lockPointer(locked) {
    wantsPointerLock = locked;
    if (!locked && document.pointerLockElement) document.exitPointerLock();
  },
};
