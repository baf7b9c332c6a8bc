// What the benchmark adds to every page: a note of the first frame, and a way to hand in jobs.

let job = "";
let finish = null;

window.bench = {
  firstFrame: new Promise((resolve, reject) => {
    new MutationObserver(() => {
      const { state } = document.documentElement.dataset;
      if (state === "running") resolve({ at: performance.now(), date: Date.now() });
      if (state === "error") reject(new Error(document.body.innerText));
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  }),

  run(...call) {
    job = JSON.stringify(call);
    return new Promise((resolve, reject) => {
      finish = resolve;
      new MutationObserver(() => reject(new Error(document.body.innerText))).observe(
        document.documentElement,
        { attributeFilter: ["data-state"] },
      );
    });
  },

  // The app's side of `run`.
  take() {
    const taken = job;
    job = "";
    return taken;
  },
  finish: (result) => finish(JSON.parse(result)),

  // Makes `changed` the milliseconds from `since` to the next change of #status.
  timeChange(since = performance.now()) {
    this.changed = new Promise((resolve) => {
      new MutationObserver(() => resolve(performance.now() - since)).observe(
        document.getElementById("status"),
        { childList: true },
      );
    });
  },
  timeKey() {
    const start = ({ timeStamp }) => this.timeChange(timeStamp);
    addEventListener("keydown", start, { once: true, capture: true });
  },

  // Notes the time between frames, in milliseconds, until `intervals` is called.
  watch() {
    const times = [];
    let request = requestAnimationFrame(function note(time) {
      times.push(time);
      request = requestAnimationFrame(note);
    });
    this.intervals = async (milliseconds) => {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      cancelAnimationFrame(request);
      return times.slice(1).map((time, index) => time - times[index]);
    };
  },
};
