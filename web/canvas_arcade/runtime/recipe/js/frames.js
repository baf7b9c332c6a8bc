// The frame loop: one step of Python for each display frame, and a watch on steps that never end.
import { audioHost } from "./audio.js";
import { announceFirstFrame } from "./display.js";
import { exit, guarded, program, state } from "./machine.js";

const SLOWEST_DISPLAY_MS = 1000 / 60;
// A frame this close to its due time sets the beat, so that tick(60) never skips at 60.05 Hz.
const SAME_BEAT_MS = 0.5;
// An app that awaits without drawing is shown after this long, so that the page does not hang.
const UNDRAWN_LIMIT_MS = 1000;

// A step is frozen after the first time if it keeps drawing or polling, or else after the second.
const GAME_LOOP_LIMIT_MS = 6000;
const GAME_LOOP_DRAWS = 200;
const ANY_STEP_LIMIT_MS = 30000;
// A longer gap between two checks is a dialog, a debugger or a sleeping computer.
const LONGEST_CHECK_GAP_MS = 500;

const watch = { busyMs: 0, draws: 0, lastCheck: 0, depth: 0 };
let frameNumber = 1;
let holdMs = 0;
let dueTime = 0;
let lastFrameTime = 0;
let showByTime;

/** Runs Python under the watchdog. */
export function runPython(action) {
  if (!watch.depth++) Object.assign(watch, { busyMs: 0, draws: 0, lastCheck: Date.now() });
  guarded(action);
  watch.depth--;
}

/** Runs one frame now, unless Python is already running. */
export function step() {
  if (watch.depth) return;
  frameNumber++;
  holdMs = 0;
  runPython(() => {
    const running = program._python_frame();
    audioHost.feedAudio();
    if (!running) exit(0);
  });
}

export function onDisplayFrame(time) {
  if (state.stopped) return;
  requestAnimationFrame(onDisplayFrame);
  const displayMs = Math.min(time - lastFrameTime, SLOWEST_DISPLAY_MS);
  lastFrameTime = time;
  if (time < dueTime - displayMs / 2) return;
  step();
  const lateMs = time - dueTime;
  const onBeat = Math.abs(lateMs) < SAME_BEAT_MS || lateMs > holdMs;
  dueTime = holdMs ? (onBeat ? time : dueTime) + holdMs : 0;
  showByTime ??= time + UNDRAWN_LIMIT_MS;
  if (time > showByTime) announceFirstFrame();
}

export const framesHost = {
  now: () => performance.now(),
  frameNumber: () => frameNumber,
  holdNextFrame(milliseconds) {
    holdMs = Math.max(holdMs, milliseconds);
  },
  watch(isDrawing) {
    const now = Date.now();
    watch.busyMs += Math.min(now - watch.lastCheck, LONGEST_CHECK_GAP_MS);
    watch.lastCheck = now;
    watch.draws += isDrawing;
    const limit = watch.draws > GAME_LOOP_DRAWS ? GAME_LOOP_LIMIT_MS : ANY_STEP_LIMIT_MS;
    if (watch.depth && watch.busyMs > limit) {
      watch.busyMs = 0;
      program._python_report_frozen();
    }
  },
};
