// What every part of the runtime shares: the running program and the page's options.

/** The program's exported functions. Python cannot wait inside a call of one: see turns.js. */
export const program = {};

/** The options of `startRuntime`. */
export const page = {};

/** `nested` counts the calls into the program that have JavaScript beneath them. */
export const state = { stopped: false, nested: 0, memory: undefined };

/** Thrown to unwind C and Python once the app has been stopped. */
export const HALT = Symbol("halt");

/** What is done whenever the program leaves the page to the browser, and when it stops. */
export const afterTurn = [];

export const decoder = new TextDecoder();
export const encoder = new TextEncoder();

export function adoptExports(exports) {
  state.memory = exports.memory;
  for (const [name, exported] of Object.entries(exports)) {
    program[name] = (...values) => {
      state.nested++;
      try {
        return exported(...values);
      } finally {
        state.nested--;
      }
    };
  }
}

// Addresses arrive as signed numbers.
export function bytesAt(address, size) {
  return new Uint8Array(state.memory.buffer, address >>> 0, size);
}

export function floatsAt(address, count) {
  return new Float32Array(state.memory.buffer, address >>> 0, count);
}

export function textAt(address) {
  const rest = bytesAt(address);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

export function writeText(text, address, room) {
  const bytes = bytesAt(address, room);
  bytes[encoder.encodeInto(text, bytes.subarray(0, -1)).written] = 0;
}

/** A copy in the program's memory, which the caller or the program must release. */
export function copyIn(bytes) {
  const address = program.allocate(bytes.length);
  if (!address) throw new Error("out of memory");
  bytesAt(address, bytes.length).set(bytes);
  return address;
}

export function withText(text, use) {
  const address = copyIn(encoder.encode(`${text}\0`));
  try {
    return use(address);
  } finally {
    program.release(address);
  }
}

function stop(announce) {
  if (state.stopped) return;
  state.stopped = true;
  try {
    for (const job of afterTurn) job();
  } catch {
    // The program has crashed too badly to hand over its last picture and files.
  }
  announce();
}

export function fail(kind, message, traceback = "") {
  stop(() => {
    console.error(traceback || message);
    page.onError?.({ kind, message, traceback });
  });
}

export function exit(code) {
  stop(() => page.onExit?.(code));
}

export function crash(error) {
  if (state.stopped) return;
  try {
    if (/call stack|recursion/i.test(error?.message)) program.python_report_overflow();
  } catch {
    // It stops the program with a better message, or else this one follows.
  }
  fail("crash", `The game crashed: ${error?.message ?? error}`, String(error?.stack ?? ""));
}

/** Runs a call into the program, unless it has stopped. Anything thrown stops it. */
export function guarded(action) {
  try {
    if (!state.stopped) action();
  } catch (error) {
    crash(error);
  }
}
