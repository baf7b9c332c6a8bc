// Whose turn it is. Python's threads run one at a time, each on a stack that the browser suspends
// while it waits (JSPI). Without that there is one thread, and it waits only by returning.
import { afterTurn, crash, guarded, HALT, program, state } from "./machine.js";

export const CAN_SUSPEND = "Suspending" in WebAssembly;
// Threads that wake each other go on within one task of the browser for this long.
const TASK_MS = 8;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
// See c/system/entrance.c, and `enum entrance` in host.h.
const BASE_FRAMES = 260;
const [TO_NOTHING, TO_STEP, TO_THREAD, TO_DEEPER_CALL] = [0, 1, 2, 3];

const ready = [];
const sleepers = new Map();
const channel = new MessageChannel();
const putOff = [];
const restWatchers = [];
let running = false;
let paused = false;
let posted = false;
let loading = 0;
let isMainInterrupted = false;
let taskStart = 0;
let turnStart = 0;
let enter;

/** How long the running thread, or a call from JavaScript, has kept the browser waiting. */
export const watch = { busyMs: 0, draws: 0, lastCheck: 0 };

export function resetWatch() {
  Object.assign(watch, { busyMs: 0, draws: 0, lastCheck: Date.now() });
  turnStart = performance.now();
}

function dispatch() {
  if (running || state.stopped) return;
  if (!isMainInterrupted) putOff.splice(0).forEach((call) => call());
  if (!ready.length) return notifyIfAtRest();
  running = true;
  resetWatch();
  ready.shift()();
}

function dispatchNow() {
  taskStart = performance.now();
  dispatch();
}

function dispatchLater() {
  if (!posted) channel.port2.postMessage(0);
  posted = true;
}

channel.port1.onmessage = () => {
  posted = false;
  dispatchNow();
};

/** Runs `resume` as soon as no other thread is running: at once, if none is. */
export function giveTurn(resume) {
  ready.push(resume);
  if (!state.nested) dispatchNow();
  else dispatchLater();
}

function endTurn(yields) {
  guarded(() => afterTurn.forEach((job) => job()));
  running = false;
  if (ready.length && (yields || performance.now() - taskStart > TASK_MS)) dispatchLater();
  else queueMicrotask(dispatch);
}

export function prepareThreads(exports) {
  enter = exports.enter;
  if (!CAN_SUSPEND) return;
  enter(0, TO_NOTHING); // Has it compiled on the page's own stack.
  enter = WebAssembly.promising(enter);
}

/** Starts a thread's turn, which ends with `host_leave`. */
function startTurn(what, thread) {
  if (CAN_SUSPEND) enter(BASE_FRAMES, what, thread).catch(crash);
  else guarded(() => enter(0, what));
}

export const runStep = () => startTurn(TO_STEP);

function wake(thread) {
  const sleeper = sleepers.get(thread);
  if (!sleeper) return;
  sleepers.delete(thread);
  clearTimeout(sleeper.timer);
  ready.push(sleeper.resume);
  // A message, because timers that are set from timers are slowed to 4 ms.
  if (!running) dispatchLater();
}

/** A timer may be a little late, and a frame of the display should not pass a sleeper by. */
export function wakeSleepers() {
  for (const [thread, { time }] of sleepers) if (time <= performance.now()) wake(thread);
  if (ready.length) dispatchNow();
}

/** Notes that the main thread is being stopped where it did not ask to wait. */
function interrupt(thread, resume) {
  if (thread !== 0) return resume;
  isMainInterrupted = true;
  return () => {
    isMainInterrupted = false;
    resume();
  };
}

/** A game expects no call from JavaScript in the middle of its own code, so `call` may come later. */
export function callBetweenTurns(call) {
  if (!paused && !isMainInterrupted) return call();
  putOff.push(call);
}

// Each gives the promise on which `host_wait` suspends the running thread.
export const waits = {
  time(thread, time) {
    const delay = Math.min(Math.ceil(time - performance.now()), LONGEST_TIMEOUT_MS);
    if (delay <= 0) return waits.turn(null);
    return waits.call((resume) => {
      sleepers.set(thread, { time, resume, timer: setTimeout(wake, delay, thread) });
    });
  },
  turn(thread) {
    return new Promise((resume) => {
      ready.push(interrupt(thread, resume));
      endTurn(true);
    });
  },
  /** `register` is handed the function to pass to `giveTurn`. */
  call(register) {
    return new Promise((resume) => {
      register(resume);
      endTurn(false);
    });
  },
  download(thread, promise) {
    loading++;
    return waits.call(async (resume) => {
      const carryOn = interrupt(thread, resume);
      await promise;
      loading--;
      giveTurn(carryOn);
    });
  },
  newStack: (call) => enter(BASE_FRAMES, TO_DEEPER_CALL, call),
  /** The thread keeps its turn, for it may be anywhere in the interpreter. */
  async alone(promise) {
    paused = true;
    await promise;
    paused = false;
    resetWatch();
  },
};

/** Whether JavaScript may call into the program now. */
export const isOpen = () => !paused && !state.stopped;

function notifyIfAtRest() {
  if (state.stopped || !(running || ready.length || loading)) {
    for (const notify of restWatchers.splice(0)) notify();
  }
}

/** Resolves when every thread is waiting for a frame, a time or another thread. */
export function atRest() {
  return new Promise((resolve) => {
    restWatchers.push(resolve);
    notifyIfAtRest();
  });
}

afterTurn.push(() => state.stopped && notifyIfAtRest());

export const turnsHost = {
  canWait: () => CAN_SUSPEND && !state.nested,
  wake,
  startThread(thread) {
    if (!CAN_SUSPEND) return false;
    ready.push(() => startTurn(TO_THREAD, thread));
    if (!running) dispatchLater();
    return true;
  },
  probeStack(levels) {
    try {
      program.stack_probe(levels);
    } catch {
      // It has counted how far it got.
    }
  },
  leave: () => endTurn(false),
  busyTime() {
    if (state.stopped) throw HALT;
    return performance.now() - turnStart;
  },
};
