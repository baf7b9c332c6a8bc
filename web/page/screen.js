// What the player sees: the progress bar, then the canvas or an error.
/* exported element, view */

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const view = (() => {
  const SCROLL_KEYS = /^(Arrow|Page|Home$|End$| $)/;
  // A canvas is enlarged without smoothing if it is this small, or if each of its pixels covers so
  // many of the screen's that their uneven widths do not show.
  const PIXEL_ART_SIDE = 400;
  const CRISP_SCALE = 2;
  // A game that starts sooner than this shows no card, which would only flash and hold it up.
  const CARD_DELAY_MS = 400;
  const root = document.documentElement;
  const [box, canvas, card, progress, message, details, retry, again, status] =
    "game canvas card progress message details retry again status"
      .split(" ")
      .map((id) => document.getElementById(id));
  const isLoading = () => root.dataset.state === "loading";
  const isControl = (target) => target.closest && target.closest("input, textarea, button, a, #details");

  // In a frame these keys would scroll the page around it, even before the game has started.
  addEventListener("keydown", (event) => {
    const isShortcut = event.altKey || event.metaKey;
    if (SCROLL_KEYS.test(event.key) && !isShortcut && !isControl(event.target)) {
      event.preventDefault();
    }
  });
  addEventListener("pointerdown", () => document.hasFocus() || window.focus());
  // Safari on iOS zooms on a pinch whatever the viewport says.
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(type, (event) => {
      if (root.dataset.state === "running" && !isControl(event.target)) event.preventDefault();
    });
  }
  card.classList.add("blank");
  setTimeout(() => card.classList.remove("blank"), CARD_DELAY_MS - performance.now());
  retry.onclick = again.onclick = () => location.reload();

  function chooseSmoothing() {
    const scale = (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width;
    const isSmall = Math.max(canvas.width, canvas.height) <= PIXEL_ART_SIDE;
    canvas.classList.toggle("crisp", isSmall || scale > CRISP_SCALE - 0.01);
  }
  new ResizeObserver(chooseSmoothing).observe(canvas);

  function focusGame() {
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
  }

  return {
    box,
    canvas,
    isLoading,
    focusGame,

    /** Lays an element over the game, which does not hear of the presses that start on it. */
    overlay(part) {
      part.addEventListener("pointerdown", (event) => event.stopPropagation());
      return box.appendChild(part);
    },

    showProgress(fraction) {
      if (!isLoading()) return;
      const percent = Math.round(fraction * 100);
      progress.setAttribute("aria-valuenow", percent);
      progress.firstChild.style.transform = `translateX(${percent - 100}%)`;
      message.textContent = percent < 100 ? `Loading… ${percent}%` : "Starting…";
    },

    showGame() {
      if (!isLoading()) return;
      root.dataset.state = "running";
      if (status.textContent === "Loading") status.textContent = "";
      focusGame();
    },

    showEnd() {
      again.hidden = false;
      status.textContent = "The game has ended.";
    },

    showError(sentence, text) {
      if (root.dataset.state === "error") return;
      root.dataset.state = "error";
      message.textContent = status.textContent = sentence;
      details.textContent = text || "";
      details.scrollTop = details.scrollHeight; // a traceback's last line says the most
      if (document.pointerLockElement) document.exitPointerLock();
    },

    /** The box takes the canvas's shape, unless it is the canvas that has taken the box's. */
    resize(width, height, fillsBox) {
      for (const { style } of fillsBox ? [canvas] : [canvas, root]) {
        style.setProperty("--width", width);
        style.setProperty("--height", height);
      }
      canvas.classList.toggle("wide", width > height && !fillsBox);
      if (!fillsBox) box.dispatchEvent(new Event("reshape"));
      chooseSmoothing();
    },

    retitle(text) {
      if (text && !document.querySelector("title[data-fixed]")) document.title = text;
    },
  };
})();
