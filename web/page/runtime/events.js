// Events wait in a queue until the app polls, as on a desktop: pygame's "just pressed" functions
// see only what arrives during a poll.
import { program, state, withText } from "./machine.js";

const MAX_QUEUED_EVENTS = 4096;

/** The page's own elements, which keep the keys and clicks that are aimed at them. */
export const CONTROLS = "input, textarea, select, button, a[href], summary, [contenteditable]";

const queue = [];

/** Queues a call of the program's `input_NAME`. The first value may be text. */
export function send(name, ...values) {
  if (queue.push([`input_${name}`, values]) > MAX_QUEUED_EVENTS) queue.shift();
}

/** Listens until the app stops. */
export function listen(target, types, handler, capture = false) {
  const whileRunning = (event) => state.stopped || handler(event);
  for (const type of types.split(" ")) {
    target.addEventListener(type, whileRunning, { passive: false, capture });
  }
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Whether the player has just pressed something, so that the browser grants what needs that. */
export const isAfterGesture = () => navigator.userActivation?.isActive ?? true;

/** Calls `action` inside the handler of each gesture, which is the only place where Safari obeys. */
export function onGesture(action) {
  listen(window, "keydown mouseup touchend", (event) => event.isTrusted && action(event), true);
}

export const eventsHost = {
  deliverInput() {
    // pygame keeps one `unicode` for each key, so a poll takes no more than one typed character.
    const stroke = queue.findIndex(([name]) => name === "input_stroke");
    for (const [name, [first, ...rest]] of queue.splice(0, stroke + 1 || Infinity)) {
      const call = (value) => program[name](value, ...rest);
      if (typeof first === "string") withText(first, call);
      else call(first);
    }
  },
};
