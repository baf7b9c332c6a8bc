// What the player sees: the progress bar, then the canvas or an error.
/* exported view */

const view = (() => {
  const SCROLL_KEYS = /^(Arrow|Page|Home$|End$| $)/;
  const PIXEL_ART_SIDE = 400; // a canvas up to this size is enlarged without smoothing
  const root = document.documentElement;
  const [canvas, progress, message, details, retry, again, status] =
    "canvas progress message details retry again status"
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
  retry.onclick = again.onclick = () => location.reload();

  return {
    canvas,
    isLoading,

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
      if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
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

    resize(width, height) {
      root.style.setProperty("--width", width);
      root.style.setProperty("--height", height);
      canvas.classList.toggle("wide", width > height);
      canvas.style.imageRendering = Math.max(width, height) <= PIXEL_ART_SIDE ? "pixelated" : "";
    },

    retitle(text) {
      if (text && !document.querySelector("title[data-fixed]")) document.title = text;
    },
  };
})();
