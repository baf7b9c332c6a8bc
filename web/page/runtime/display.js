// The canvas: its size, its pixels and its cursor.
import { afterTurn, page, program, state, textAt } from "./machine.js";
import { isFollowing } from "./window.js";

// Most strips have one of a few sizes, and making an image costs as much as putting it.
const MOST_STRIPS = 64;

const strips = new Map();
let context;
let hasPresented = false;
let announce;

export const firstFrame = new Promise((resolve) => (announce = resolve));

function imageAt(address, width, height) {
  const pixels = new Uint8ClampedArray(state.memory.buffer, address >>> 0, width * height * 4);
  return new ImageData(pixels, width, height);
}

export function announceFirstFrame() {
  if (!announce) return;
  announce();
  announce = undefined;
  page.onFirstFrame?.();
}

afterTurn.push(() => {
  if (!hasPresented) return;
  hasPresented = false;
  page.onPicture?.();
  announceFirstFrame();
});

export const displayHost = {
  resize(width, height) {
    const { canvas } = page;
    // A phone may throw a canvas's pixels away while its page is in the background.
    canvas.oncontextrestored = () => program.canvas_forget();
    Object.assign(canvas, { width, height });
    // The second option keeps the pixels in memory, so the strips reach the GPU as one upload.
    context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    page.onResize?.(width, height, isFollowing(width, height));
  },
  putPixels(address, x, y, width, height) {
    const key = (width << 16) | height; // The address is always the same.
    // When memory grows, the images on it are left empty.
    if (!strips.get(key)?.data.length) {
      if (strips.size >= MOST_STRIPS) strips.clear();
      strips.set(key, imageAt(address, width, height));
    }
    context.putImageData(strips.get(key), x, y);
  },
  presented() {
    hasPresented = true;
  },
  setTitle(address) {
    const title = textAt(address);
    if (title !== "pygame window") page.onTitle?.(title);
  },
  setCursor(address) {
    page.canvas.style.cursor = textAt(address);
  },
  setCursorImage(address, width, height, hotX, hotY) {
    const image = Object.assign(document.createElement("canvas"), { width, height });
    image.getContext("2d").putImageData(imageAt(address, width, height), 0, 0);
    page.canvas.style.cursor = `url(${image.toDataURL()}) ${hotX} ${hotY}, auto`;
  },
};
