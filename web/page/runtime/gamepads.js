// The Gamepad API, for c/sdl/gamepads.c.
import { wakeAudio } from "./audio.js";
import { floatsAt, writeText } from "./machine.js";

const AXES = 4;
const BUTTONS = 17;
const LONGEST_RUMBLE_MS = 5000; // the most that browsers allow; SDL renews and ends it

const places = [];
let pads = [];
let lastSerial = 0;

function poll() {
  try {
    return navigator.getGamepads();
  } catch {
    // An insecure page has no such function, and a frame's policy may forbid it.
    return [];
  }
}

export const gamepadsHost = {
  /** SDL looks at every place in order, so the browser is asked at the first. */
  readPad(place, axes, buttons, name, nameRoom) {
    if (place === 0 || places[place]) pads = poll();
    const pad = pads[place];
    if (!pad?.connected) {
      places[place] = undefined;
      return 0;
    }
    if (places[place]?.id !== pad.id) places[place] = { id: pad.id, serial: ++lastSerial };
    writeText(pad.id, name, nameRoom);
    floatsAt(axes, AXES).fill(0).set(pad.axes.slice(0, AXES));
    const held = pad.buttons.slice(0, BUTTONS).map((button) => button.value || +button.pressed);
    floatsAt(buttons, BUTTONS).fill(0).set(held);
    if (held.some(Boolean)) wakeAudio();
    return places[place].serial;
  },
  rumble(place, strongMagnitude, weakMagnitude) {
    const effect = { duration: LONGEST_RUMBLE_MS, strongMagnitude, weakMagnitude };
    return Boolean(pads[place]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {}));
  },
};
