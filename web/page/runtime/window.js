// The game's box in the page stands for the screen: a resizable window fills it, and it is what
// goes full screen.
import { isAfterGesture, isTouchScreen, listen, onGesture, send } from "./events.js";
import { afterTurn, page, state } from "./machine.js";

// On a phone, a window is kept to this many times the area that the game asked for.
const MOST_GROWTH = 2;

let asked; // the size at which the window became resizable
let wantsOwnPixels = false;
let followed = [];
let wantsFullscreen = false;
let hasAskedForFullscreen = false; // An author's page may have a button of its own for it.

/** What is left of the box for the picture, in CSS pixels. */
function room() {
  const style = getComputedStyle(page.box);
  const padding = (side) => parseFloat(style[`padding${side}`]);
  const width = page.box.clientWidth - padding("Left") - padding("Right");
  const height = page.box.clientHeight - padding("Top") - padding("Bottom");
  return width > 0 && height > 0 ? [width, height] : [page.canvas.width, page.canvas.height];
}

const scaled = (size, scale) => size.map((side) => Math.max(1, Math.round(side * scale)));
const screenSize = () => scaled(room(), devicePixelRatio);
const isSame = (one, other) => String(one) === String(other);

/** A phone has fewer CSS pixels than any desktop, and a game's layout would not fit in them. */
function windowSize() {
  if (wantsOwnPixels) return screenSize();
  const [width, height] = room();
  const toFit = Math.max(asked[0] / width, asked[1] / height);
  const most = Math.sqrt((MOST_GROWTH * asked[0] * asked[1]) / (width * height));
  return scaled([width, height], isTouchScreen() ? Math.max(1, Math.min(toFit, most)) : 1);
}

function follow() {
  const size = asked ? windowSize() : [];
  if (asked && !isSame(size, followed)) send("window_size", ...size);
  followed = size;
}

/** Whether the canvas has this size because the box has its shape. */
export const isFollowing = (...size) => isSame(size, followed);

function applyFullscreen() {
  const isFullscreen = document.fullscreenElement === page.box;
  if (wantsFullscreen === isFullscreen) return;
  if (isFullscreen) {
    if (hasAskedForFullscreen) document.exitFullscreen().catch(() => {});
  } else if (document.fullscreenEnabled && isAfterGesture()) {
    hasAskedForFullscreen = true;
    page.box.requestFullscreen().catch(() => {});
  }
}

export function watchWindow() {
  function onResize() {
    send("screen_size", ...screenSize());
    follow();
  }
  new ResizeObserver(onResize).observe(page.box);
  listen(window, "resize", onResize); // A zoom may change nothing but the size of a pixel.
  listen(document, "fullscreenchange", () => {
    if (document.fullscreenElement) applyFullscreen();
    else wantsFullscreen = hasAskedForFullscreen = false;
  });
  onGesture(applyFullscreen);
  afterTurn.push(() => state.stopped && windowHost.setFullscreen(false));
}

export const windowHost = {
  screenSize: (axis) => screenSize()[axis],
  setResizable(isResizable, width, height, hasOwnPixels) {
    asked = isResizable && page.adaptsToSize ? [width, height] : undefined;
    wantsOwnPixels = Boolean(hasOwnPixels);
    followed = [];
    follow();
  },
  setFullscreen(wanted) {
    wantsFullscreen = Boolean(wanted);
    applyFullscreen();
  },
  isFullscreen: () => wantsFullscreen,
};
