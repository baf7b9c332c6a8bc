// Lets a test hold the page's frames and clock, and then advance them by exact steps.

// A held clock creeps at each reading, so that a loop with a time budget still ends.
const CREEP_MS = 0.05;
// Holding starts the clock at a round time, so that float rounding is the same in every run.
const ROUND_MS = 60000;

const real = {
  now: performance.now.bind(performance),
  request: requestAnimationFrame.bind(window),
  Date,
};
const waiting = new Map();
let lastId = 0;
let scheduled = false;
let held = false;
let frameTime = 0;
let heldTime = 0;
let offset = 0;
let epoch = Date.now() - real.now();

const now = () => (held ? (heldTime += CREEP_MS) : real.now() + offset);

// The runtime may suspend a frame to wait for a late file, or to let the page breathe.
const atRest = () => window.startRuntime?.atRest?.();

// A real frame's time may lie before the moment at which the clock was released.
function runFrame(time) {
  frameTime = Math.max(frameTime, time);
  for (const [id, callback] of [...waiting]) {
    try {
      if (waiting.delete(id)) callback(frameTime);
    } catch (error) {
      reportError(error);
    }
  }
}

function schedule() {
  if (scheduled || held) return;
  scheduled = true;
  real.request((time) => {
    scheduled = false;
    if (!held) runFrame(time + offset);
  });
}

window.requestAnimationFrame = (callback) => {
  waiting.set(++lastId, callback);
  schedule();
  return lastId;
};
window.cancelAnimationFrame = (id) => void waiting.delete(id);
performance.now = now;
window.Date = new Proxy(real.Date, {
  construct: (target, parts) => new target(...(parts.length ? parts : [epoch + now()])),
});
Date.now = () => Math.floor(epoch + now());

window.harness = {
  hold({ fromStart = false } = {}) {
    if (held) return;
    frameTime = heldTime = fromStart ? ROUND_MS : now();
    if (fromStart) epoch -= ROUND_MS;
    held = true;
  },

  release() {
    if (!held) return;
    offset = heldTime - real.now();
    held = false;
    schedule();
  },

  setDate(milliseconds) {
    epoch = milliseconds - now();
  },

  // Runs up to `count` frames, stopping after the first one that makes `until` true.
  async advance(count, hz, until) {
    let frames = 0;
    while (frames < count && !until?.()) {
      // Held frames would keep out an event that is on its way, such as `hashchange`.
      if (until && (frames & (frames - 1)) === 0) await new Promise((go) => setTimeout(go));
      await atRest();
      if (held) {
        // A frame that crept past its end makes the next one late, as real work would.
        heldTime = Math.max(frameTime + 1000 / hz, heldTime);
        runFrame(heldTime);
      } else {
        await new Promise(real.request);
      }
      await atRest();
      frames += 1;
    }
    return frames;
  },

  // While a held page loads, only the frames that it asks for may move the clock.
  serve(hz) {
    return held && waiting.size ? this.advance(1, hz) : 0;
  },

  // Input is handed to a page no later than its next real frame.
  settle: () => new Promise(real.request),
};
