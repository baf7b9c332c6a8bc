// `startRuntime`, the one function that a page calls. docs/runtime.md describes its options.
import { audioHost } from "./audio.js";
import { clipboardHost, watchClipboard } from "./clipboard.js";
import { codeHost, onLatePart, prepareLateCode, waitForCode } from "./code.js";
import { displayHost, firstFrame } from "./display.js";
import { fetchInBackground } from "./downloads.js";
import { eventsHost } from "./events.js";
import { filesHost, inflatePack, mountFiles, waitForFile } from "./files.js";
import { framesHost, startFrames, waitForFrame } from "./frames.js";
import { gamepadsHost } from "./gamepads.js";
import { inputHost, listenForInput } from "./input.js";
import { adoptExports, fail, HALT, page, state } from "./machine.js";
import { listenForPointers, pointerHost } from "./pointer.js";
import { proxyHost } from "./proxy.js";
import { readSaves, restoreSaves, savesHost } from "./saves.js";
import { systemHost } from "./system.js";
import { atRest, CAN_SUSPEND, prepareThreads, turnsHost, waits } from "./turns.js";
import { listenForTyping, toggleKeyboard, typingHost } from "./typing.js";
import { watchWindow, windowHost } from "./window.js";

// In the order of `enum wait` in host.h.
const WAITS = [
  waits.time,
  waitForFrame,
  waits.turn,
  (thread, file) => waits.download(thread, waitForFile(file)),
  async (thread, part) => {
    await waits.alone(waitForCode(part));
    if (state.stopped) throw HALT;
  },
  waits.newStack,
];

function wait(thread, what, amount) {
  return WAITS[what](thread, amount);
}

const host = {
  ...audioHost,
  ...clipboardHost,
  ...codeHost,
  ...displayHost,
  ...eventsHost,
  ...filesHost,
  ...framesHost,
  ...gamepadsHost,
  ...inputHost,
  ...pointerHost,
  ...proxyHost,
  ...savesHost,
  ...systemHost,
  ...turnsHost,
  ...typingHost,
  ...windowHost,
  wait: CAN_SUSPEND ? new WebAssembly.Suspending(wait) : wait,
};

/** `source` gives a compiled module, or its bytes. */
async function instantiate(source) {
  const made = await WebAssembly.instantiate(await source, { host });
  return made.instance ?? made;
}

export async function startRuntime(options) {
  Object.assign(page, options);
  let exports;
  try {
    const { wasm, pack, ...parts } = page.files;
    page.files = undefined;
    const [instance, saves, inflated] = await Promise.all([
      instantiate(wasm),
      readSaves(),
      inflatePack(pack),
      page.checked,
      ...Object.entries(parts).map(async ([role, source]) => {
        const bytes = await source;
        page.late[role] = () => bytes;
      }),
    ]);
    exports = instance.exports;
    adoptExports(exports);
    prepareLateCode(exports);
    mountFiles(inflated);
    restoreSaves(saves);
  } catch (error) {
    fail("load", "The game's files could not be read.", String(error));
    return;
  }
  Object.assign(startRuntime, { memory: exports.memory, atRest, toggleKeyboard });
  prepareThreads(exports);
  listenForInput();
  listenForPointers();
  listenForTyping();
  watchClipboard();
  watchWindow();
  firstFrame.then(() => setTimeout(async () => {
    await fetchInBackground(onLatePart);
    page.onDownloaded?.();
  }));
  startFrames();
}
