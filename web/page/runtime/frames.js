// The frame loop: each frame of the display resumes whatever is waiting for one.
import { announceFirstFrame } from "./display.js";
import { program, state } from "./machine.js";
import { giveTurn, runStep, waits, wakeSleepers, watch } from "./turns.js";

const SLOWEST_DISPLAY_MS = 1000 / 60;
// A frame this close to its due time sets the beat, so that tick(60) never skips at 60.05 Hz.
const SAME_BEAT_MS = 0.5;
// An app that waits without drawing is shown after this long, so that the page does not hang.
const UNDRAWN_LIMIT_MS = 1000;

// Code that cannot wait is frozen after the first time if it keeps drawing or polling, or else
// after the second.
const GAME_LOOP_LIMIT_MS = 6000;
const GAME_LOOP_DRAWS = 200;
const ANY_STEP_LIMIT_MS = 30000;
// A longer gap between two checks is a dialog, a debugger or a sleeping computer.
const LONGEST_CHECK_GAP_MS = 500;

const waiting = [];
let frameNumber = 1;
let displayMs = SLOWEST_DISPLAY_MS;
let holdMs = 0;
let dueTime = 0;
let beatTime = 0; // of the frame that the app is working on
let lastFrameTime = 0;
let showByTime = Infinity;
let stepEnd;
let betweenStepsMs = 0;

function awaitFrame(resume) {
  waiting.push(resume);
  const lateMs = beatTime - dueTime;
  const onBeat = Math.abs(lateMs) < SAME_BEAT_MS || lateMs > holdMs;
  dueTime = holdMs ? (onBeat ? beatTime : dueTime) + holdMs : 0;
  holdMs = 0;
  showByTime = Math.min(showByTime, performance.now() + UNDRAWN_LIMIT_MS);
}

export const waitForFrame = () => waits.call(awaitFrame);

function step() {
  if (stepEnd) betweenStepsMs += performance.now() - stepEnd;
  runStep();
}

/** Gives the app a frame now, if it is waiting for one. */
export function runFrame() {
  if (waiting.length) frameNumber++;
  waiting.splice(0).forEach((resume) => giveTurn(resume));
}

function onDisplayFrame(time) {
  if (state.stopped) return;
  requestAnimationFrame(onDisplayFrame);
  displayMs = Math.min(time - lastFrameTime, SLOWEST_DISPLAY_MS);
  lastFrameTime = time;
  if (waiting.length && time >= dueTime - displayMs / 2) {
    beatTime = time;
    runFrame();
  }
  wakeSleepers();
  if (time > showByTime) announceFirstFrame();
}

export function startFrames() {
  beatTime = performance.now();
  giveTurn(step);
  requestAnimationFrame(onDisplayFrame);
}

export const framesHost = {
  frameNumber: () => frameNumber,
  frameInterval: () => displayMs,
  timeBetweenSteps: () => betweenStepsMs,
  holdNextFrame(milliseconds) {
    holdMs = Math.max(holdMs, milliseconds);
  },
  stepped() {
    stepEnd = performance.now();
    awaitFrame(step);
  },
  watch(isDrawing) {
    const now = Date.now();
    watch.busyMs += Math.min(now - watch.lastCheck, LONGEST_CHECK_GAP_MS);
    watch.lastCheck = now;
    watch.draws += isDrawing;
    if (watch.busyMs > (watch.draws > GAME_LOOP_DRAWS ? GAME_LOOP_LIMIT_MS : ANY_STEP_LIMIT_MS)) {
      watch.busyMs = 0;
      program.python_report_frozen();
    }
  },
};
