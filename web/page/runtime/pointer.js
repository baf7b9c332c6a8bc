// The mouse and fingers.
import { CONTROLS, isAfterGesture, listen, send } from "./events.js";
import { page } from "./machine.js";

// SDL's number for each bit of `PointerEvent.buttons`: left, right, middle, back, forward.
const SDL_BUTTONS = [1, 3, 2, 4, 5];
// One notch of the wheel, for each `WheelEvent.deltaMode`: pixels, lines, pages.
const WHEEL_NOTCH = [100, 3, 1];

const fingers = new Map(); // each one's last pixel, by its id
let mousePixel;
let hasMouse = false;
let heldButtons = 0;
let wantsLock = false;

const clamp = (value, most) => Math.min(Math.max(value, 0), most);
const between = (from, to) => to.map((value, axis) => value - from[axis]);

function lock() {
  page.canvas.requestPointerLock?.()?.catch(() => {});
}

function onMouse(event, pixel) {
  const { width, height } = page.canvas;
  const step = document.pointerLockElement
    ? [event.movementX, event.movementY]
    : between(mousePixel ?? pixel, pixel);
  mousePixel = pixel;
  send("motion", clamp(pixel[0], width - 1), clamp(pixel[1], height - 1), ...step);
  // A second button pressed during a drag arrives as a move, so compare the whole set.
  SDL_BUTTONS.forEach((button, bit) => {
    if (((event.buttons ^ heldButtons) >> bit) & 1) {
      send("button", (event.buttons >> bit) & 1, button);
    }
  });
  heldButtons = event.buttons;
}

function onTouch(event, pixel, place) {
  const id = event.pointerId;
  if (event.type === "pointerdown") {
    fingers.set(id, pixel);
    send("finger", true, id, ...place);
  } else if (event.type !== "pointermove") {
    if (fingers.delete(id)) send("finger", false, id, ...place);
  } else if (fingers.has(id)) {
    send("finger_motion", id, ...place, ...between(fingers.get(id), pixel));
    fingers.set(id, pixel);
  }
}

/** The bars beside a letterboxed canvas count as its nearest edge. */
function onPointer(event) {
  const { canvas } = page;
  const box = canvas.getBoundingClientRect();
  const isDragging = heldButtons || fingers.has(event.pointerId);
  if (!box.width || (!isDragging && event.target.closest?.(CONTROLS))) return;
  hasMouse = event.pointerType !== "touch";
  if (event.type === "pointerdown") {
    window.focus();
    send("focus", true);
    if (wantsLock && hasMouse) lock();
    else if (event.isTrusted && !document.pointerLockElement) {
      canvas.setPointerCapture(event.pointerId);
    }
  }
  const x = (event.clientX - box.left) / box.width;
  const y = (event.clientY - box.top) / box.height;
  const pixel = [Math.floor(x * canvas.width), Math.floor(y * canvas.height)];
  if (hasMouse) onMouse(event, pixel);
  else onTouch(event, pixel, [clamp(x, 1), clamp(y, 1)]);
}

function onLeave(event) {
  if (event.pointerType === "touch") return;
  mousePixel = undefined;
  send("leave");
}

function onWheel(event) {
  if (event.ctrlKey) return;
  event.preventDefault();
  const notch = WHEEL_NOTCH[event.deltaMode];
  send("wheel", event.deltaX / notch, -event.deltaY / notch);
}

export function listenForPointers() {
  const { canvas } = page;
  canvas.style.touchAction = "none";
  listen(window, "pointerdown pointermove pointerup pointercancel", onPointer);
  listen(document.documentElement, "pointerleave", onLeave);
  listen(canvas, "wheel", onWheel);
  listen(canvas, "contextmenu", (event) => event.preventDefault());
}

export const pointerHost = {
  lockPointer(locked) {
    if (Boolean(locked) === wantsLock) return;
    wantsLock = !wantsLock;
    if (wantsLock && hasMouse && isAfterGesture()) lock();
    if (!wantsLock && document.pointerLockElement) document.exitPointerLock();
  },
};
