// The clipboard's text. A page may touch it only as the player presses something, so this keeps
// the last text that it has seen there.
import { isAfterGesture, listen, onGesture } from "./events.js";
import { copyIn, encoder, textAt } from "./machine.js";

// After a paste or a copy, the text counts as known for this long.
const FRESH_MS = 1000;

let text = "";
let knownAt = -Infinity;
let isUnwritten = false;
let mayAsk = false; // once for each gesture, since a browser may ask the player each time
let isReading = false;

function learn(found) {
  text = found;
  knownAt = performance.now();
}

/** Unlike `navigator.clipboard`, this works in another site's frame and on an insecure page. */
function write() {
  function onCopy(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    isUnwritten = false;
  }
  document.addEventListener("copy", onCopy);
  if (isAfterGesture()) document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  if (isUnwritten) navigator.clipboard?.writeText(text).then(() => (isUnwritten = false), () => {});
}

async function read() {
  mayAsk = false;
  isReading = true;
  try {
    learn(await navigator.clipboard.readText());
  } catch {
    // Refused, or not offered here. The last known text stands.
  }
  isReading = false;
}

export function watchClipboard() {
  listen(window, "paste", (event) => {
    learn(event.clipboardData.getData("text/plain"));
    isUnwritten = false;
  });
  onGesture(() => {
    mayAsk = true;
    if (isUnwritten) write();
  });
}

export const clipboardHost = {
  setClipboard(address) {
    learn(textAt(address));
    isUnwritten = true;
    write();
  },
  isReadingClipboard() {
    const isKnown = isUnwritten || performance.now() - knownAt < FRESH_MS;
    if (mayAsk && !isKnown && isAfterGesture()) read();
    return isReading;
  },
  clipboard: () => copyIn(encoder.encode(`${text}\0`)),
};
