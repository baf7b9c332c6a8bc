// What every part of the runtime shares: the running program and the page's options.

/** Emscripten's module object. It gains the C exports, `FS` and the heap views as it starts. */
export const program = {};

/** The options of `startRuntime`. */
export const page = {};

export const state = { stopped: false };

/** Thrown to unwind C and Python once the app has been stopped. */
export const HALT = Symbol("halt");

export const decoder = new TextDecoder();

export function bytesAt(address, size) {
  return new Uint8Array(program.HEAPU8.buffer, address, size);
}

export function textAt(address) {
  return decoder.decode(bytesAt(address, program.HEAPU8.indexOf(0, address) - address));
}

export function fail(kind, message, traceback = "") {
  if (state.stopped) return;
  state.stopped = true;
  console.error(traceback || message);
  page.onError?.({ kind, message, traceback });
}

export function exit(code) {
  if (state.stopped) return;
  state.stopped = true;
  page.onExit?.(code);
}

/** Runs a call into the program, unless it has stopped. Anything thrown stops it. */
export function guarded(action) {
  if (state.stopped) return;
  try {
    action();
  } catch (error) {
    if (state.stopped) return;
    const overflow = /call stack|recursion/i.test(error?.message);
    const cause = overflow ? "its calls were nested too deeply" : (error?.message ?? error);
    fail("crash", `The game crashed: ${cause}`, String(error?.stack ?? ""));
  }
}
