// Clocks, chance and the console.
import { afterTurn, bytesAt, exit, fail, HALT, page, state, writeText } from "./machine.js";

const MOST_RANDOM_BYTES = 65536;

const streams = ["log", "warn"].map((level) => ({
  write: (line) => console[level](line),
  decoder: new TextDecoder("utf-8", { ignoreBOM: true }),
  unfinished: "",
}));
let lastWarning = "";

afterTurn.push(() => {
  for (const stream of state.stopped ? streams : []) {
    if (stream.unfinished) stream.write(stream.unfinished);
  }
});

export const systemHost = {
  now: () => performance.now(),
  date: () => Date.now(),
  utcOffset: (seconds) => -60 * new Date(seconds * 1000).getTimezoneOffset(),
  languages: (out, room) => writeText(navigator.languages.join().replaceAll("-", "_"), out, room),
  random(out, size) {
    for (let done = 0; done < size; done += MOST_RANDOM_BYTES) {
      crypto.getRandomValues(bytesAt(out + done, Math.min(size - done, MOST_RANDOM_BYTES)));
    }
  },
  print(descriptor, address, size) {
    const stream = streams[descriptor - 1];
    const text = stream.decoder.decode(bytesAt(address, size), { stream: true });
    if (descriptor === 1) page.onPrint?.(text);
    const lines = text.split("\n");
    lines[0] = stream.unfinished + lines[0];
    stream.unfinished = lines.pop();
    lines.forEach(stream.write);
    if (descriptor === 2) lastWarning = lines[lines.length - 1] ?? lastWarning;
  },
  /** `os._exit`, or the C code giving up. Python's own ending goes through proxy.js. */
  exit(code) {
    if (code) fail("crash", `The game stopped with exit code ${code}.`, lastWarning);
    else exit(0);
    throw HALT;
  },
};
