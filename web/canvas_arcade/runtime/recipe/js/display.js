// The canvas: its size, its pixels and its cursor.
import { prefetchLateFiles } from "./late.js";
import { page, program, state, textAt } from "./machine.js";

let context;
let announced = false;

function imageAt(address, width, height) {
  const pixels = new Uint8ClampedArray(program.HEAPU8.buffer, address, width * height * 4);
  return new ImageData(pixels, width, height);
}

export function announceFirstFrame() {
  if (announced || state.stopped) return;
  announced = true;
  page.onFirstFrame?.();
  prefetchLateFiles();
}

export const displayHost = {
  screenSize: (axis) => Math.max(1, axis ? window.innerHeight : window.innerWidth),
  resize(width, height) {
    const { canvas } = page;
    if (context && canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    // The second option keeps the pixels in memory, so the strips reach the GPU as one upload.
    context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    page.onResize?.(width, height);
  },
  putPixels(address, x, y, width, height) {
    context.putImageData(imageAt(address, width, height), x, y);
  },
  presented: announceFirstFrame,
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
