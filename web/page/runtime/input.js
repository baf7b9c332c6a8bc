// Keys, focus, and the page's being hidden or closed.
import { CONTROLS, listen, send } from "./events.js";
import { framesHost, runFrame } from "./frames.js";
import { page, state } from "./machine.js";
import { SCANCODES } from "./scancodes.js";
import { atRest, wakeSleepers } from "./turns.js";
import { isTypingField } from "./typing.js";

const BROWSER_KEYS = /^(Tab|F\d+)$/;
// A keyboard with another script has Latin letters printed on it too, and games ask for those.
const LATIN = /^[!-\u024f]$/;
// The `keyCode` of a key that an input method has taken.
const COMPOSING = 229;
// After QUIT most loops finish their round, and save in the next. Closing waits no longer than this.
const CLOSING_FRAMES = 4;
const CLOSING_MS = 250;

let followsDeadKey = false;

/** SDL's keycode, if the event tells what the key types by itself. Digits are digits everywhere. */
function keycodeOf(event) {
  const { code, key = "" } = event;
  const isModified = event.shiftKey || event.altKey || event.getModifierState?.("AltGraph");
  const isPlain = !isModified && !followsDeadKey && !/^(Digit|Numpad)/.test(code);
  return /^[a-z]$/i.test(key) || (isPlain && LATIN.test(key)) ? key.toLowerCase().charCodeAt(0) : 0;
}

function onKey(event) {
  const down = event.type === "keydown";
  const { code, key = "", target } = event;
  const isKnown = SCANCODES.has(code);
  const isComposing = event.isComposing || event.keyCode === COMPOSING;
  if (down && isTypingField(target) && (isComposing || !isKnown)) return; // left to typing.js
  // Alt with a letter types a character on macOS, and Windows reports AltGr as Ctrl with Alt.
  const command = event.metaKey || (event.ctrlKey && !event.altKey);
  const types = [...key].length === 1 && !command;
  if (isKnown) send("key", down, SCANCODES.get(code), keycodeOf(event));
  if (down && types) send("text", key);
  if (down && (types || key === "Dead")) followsDeadKey = !types;
  // macOS sends no keyup for a key that is released while Command is held.
  if (!down && key === "Meta") send("release_keys");

  const isBrowsers = command || event.altKey || BROWSER_KEYS.test(code);
  const isTaken = isTypingField(target)
    ? types || !(isBrowsers || key === "Dead")
    : isKnown && !isBrowsers && !target.closest?.(CONTROLS);
  if (isTaken) event.preventDefault();
}

function onVisibility() {
  send("visible", !document.hidden);
  // A hidden tab gets no display frames, so this is the app's only chance to pause and save.
  if (!document.hidden) return;
  const frame = framesHost.frameNumber();
  runFrame();
  if (frame === framesHost.frameNumber()) atRest().then(runFrame); // It was in the middle of one.
}

/** A closing page runs no further task, so the app's last turns are taken between microtasks. */
async function onPageHide(event) {
  if (event.persisted) return;
  // Many games end with an error after QUIT, which says nothing about their files.
  page.onError = page.onExit = undefined;
  send("quit");
  const lastFrame = framesHost.frameNumber() + CLOSING_FRAMES;
  const end = performance.now() + CLOSING_MS;
  while (!state.stopped && framesHost.frameNumber() < lastFrame && performance.now() < end) {
    runFrame();
    wakeSleepers();
    await undefined;
  }
}

export function listenForInput() {
  listen(window, "keydown keyup", onKey);
  listen(window, "focus blur", (event) => send("focus", event.type === "focus"));
  listen(document, "visibilitychange", onVisibility);
  listen(window, "pagehide", onPageHide, true); // before saves.js stores what has been written
}

export const inputHost = {
  hasFocus: () => document.hasFocus(),
};
