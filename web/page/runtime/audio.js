// Sound is mixed a little ahead and queued as buffers, so a long frame does not make it crackle.
import { afterTurn, floatsAt, guarded, program, state } from "./machine.js";
import { isOpen, resetWatch } from "./turns.js";

const FEED_INTERVAL_MS = 20;
// Each buffer costs the browser a node, so the queue is topped up by at least this much.
const TOP_UP_S = 0.025;
// How far ahead the queue reaches. It grows each time that it runs dry, and shrinks back slowly.
const MIN_LEAD_S = 0.04;
const MAX_LEAD_S = 0.15;
const LEAD_GROWTH_S = 0.02;
const LEAD_DECAY_PER_SECOND = 0.005;
const RESTART_DELAY_S = 0.015;
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"];

let device;
let feeding = false;

/** Browsers allow sound only after a gesture, and log a warning at any earlier try. */
function wake(event) {
  const allowed = navigator.userActivation?.hasBeenActive ?? event?.isTrusted;
  if (!device || !allowed) return;
  // Otherwise an iPhone's silent switch mutes the game, as it does not mute a video.
  if (!device.context && navigator.audioSession) navigator.audioSession.type = "playback";
  device.context ??= new AudioContext({ sampleRate: device.rate, latencyHint: "interactive" });
  if (device.context.state !== "running") device.context.resume().catch(() => {});
}

export function wakeAudio(event) {
  try {
    wake(event);
  } catch {
    // The mixer is already open, so it carries on in silence.
  }
}

/** Mixes until `endFrame`. Mixing can call Python, which may close the device. */
function mixUntil(endFrame) {
  const open = device;
  const chunks = [];
  while (device === open && open.frame < endFrame) {
    chunks.push(floatsAt(program.audio_mix(), open.chunkFrames * open.channels).slice());
    open.frame += open.chunkFrames;
  }
  return device === open ? chunks : [];
}

function isSilent(chunk) {
  for (let i = 0; i < chunk.length; i++) if (chunk[i] !== 0) return false;
  return true;
}

function play(chunks, startFrame) {
  if (chunks.every(isSilent)) return;
  const { context, channels, chunkFrames, rate } = device;
  const buffer = context.createBuffer(channels, chunks.length * chunkFrames, rate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    let frame = 0;
    for (const chunk of chunks) {
      for (let i = channel; i < chunk.length; i += channels) samples[frame++] = chunk[i];
    }
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(startFrame / rate);
}

function feed() {
  const { context, rate } = device;
  const audible = context?.state === "running";
  // While nothing can be heard, sounds still run their course by the page's clock.
  const now = audible ? context.currentTime : performance.now() / 1000;
  const behindS = now - device.frame / rate;
  if (audible !== device.audible || behindS > (audible ? 0 : MAX_LEAD_S)) {
    const ranDry = audible && device.audible;
    if (ranDry) device.leadS = Math.min(device.leadS + LEAD_GROWTH_S, MAX_LEAD_S);
    device.frame = Math.round((audible ? now + RESTART_DELAY_S : now) * rate);
    device.audible = audible;
  }
  const startFrame = device.frame;
  const shortS = now + (audible ? device.leadS : 0) - startFrame / rate;
  if (shortS <= 0) return;
  const mixedS = Math.max(shortS, audible ? TOP_UP_S : 0);
  device.leadS = Math.max(device.leadS - mixedS * LEAD_DECAY_PER_SECOND, MIN_LEAD_S);
  const chunks = mixUntil(startFrame + mixedS * rate);
  if (audible) play(chunks, startFrame);
}

function onInterval() {
  if (state.stopped) audioHost.closeAudio();
  if (!isOpen()) return;
  resetWatch();
  guarded(audioHost.feedAudio);
}

afterTurn.push(() => state.stopped || audioHost.feedAudio());

export const audioHost = {
  openAudio(rate, channels, chunkFrames) {
    if (!window.AudioContext) return false;
    device = { rate, channels, chunkFrames, frame: 0, leadS: MIN_LEAD_S };
    try {
      wake();
    } catch {
      device = undefined;
      return false;
    }
    device.timer = setInterval(onInterval, FEED_INTERVAL_MS);
    for (const type of GESTURES) window.addEventListener(type, wakeAudio, true);
    return true;
  },
  closeAudio() {
    clearInterval(device?.timer);
    device?.context?.close().catch(() => {});
    device = undefined;
  },
  /** A hidden page is silent: its timers are slowed too far to keep the queue full. */
  feedAudio() {
    if (!device || feeding || document.hidden) return;
    feeding = true;
    try {
      feed();
    } finally {
      feeding = false;
    }
  },
};
