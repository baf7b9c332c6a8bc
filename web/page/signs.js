// Small signs over the game: a wait for a late file, a notice, a link.
/* global element, view */
/* exported signs */

const signs = (() => {
  const NOTICE_MS = 15000;
  let board;
  let wait;

  function post(...parts) {
    board ??= view.overlay(element("div", { className: "game-signs" }));
    return board.appendChild(element("div", { role: "status" }, ...parts));
  }

  function postBriefly(content) {
    const close = element("button", { className: "game-close", ariaLabel: "Close" }, "×");
    const sign = post(content, close);
    sign.onclick = () => {
      sign.remove();
      view.focusGame();
    };
    setTimeout(() => sign.remove(), NOTICE_MS);
  }

  return {
    showWait(news) {
      if (!news) {
        wait?.remove();
        wait = undefined;
        return view.focusGame();
      }
      wait ??= post(element("span"), element("progress"), element("button", {}, "Try again"));
      const [text, bar, button] = wait.children;
      const sentence = news.retry ? "Waiting for the connection…" : "Loading…";
      if (text.textContent !== sentence) text.textContent = sentence;
      bar.value = news.fraction;
      button.hidden = !news.retry;
      button.onclick = news.retry;
    },

    showNotice: (text) => postBriefly(element("span", {}, text)),

    showLink: (href) => postBriefly(element("a", { href, target: "_blank" }, `Open ${href}`)),
  };
})();
