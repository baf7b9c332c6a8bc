// What the game has printed, and a line to type in. It shows from `input()` to the next picture.
/* global element, view */
/* exported terminal */

const terminal = (() => {
  const KEPT_CHARACTERS = 8000;
  // eslint-disable-next-line no-control-regex
  const ESCAPES = /\x1b\[[0-9;?]*[A-Za-z]/g;
  let printed = "";
  let panel, output, form, field;
  let lastAnswer = Promise.resolve();

  function build() {
    output = element("pre", { role: "log" });
    field = element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    form = element("form", {}, field, element("button", {}, "Enter"));
    panel = view.overlay(element("div", { className: "game-terminal" }, output, form));
    panel.onkeydown = (event) => event.stopPropagation(); // These keys are not for the game.
    panel.onclick = () => getSelection().isCollapsed && field.focus();
  }

  function refresh() {
    output.textContent = printed.replace(ESCAPES, "");
    output.scrollTop = output.scrollHeight;
  }

  function show(prompt, answer) {
    if (!panel) build();
    panel.hidden = false;
    panel.classList.add("game-asking");
    field.ariaLabel = prompt.trim() || "Your answer";
    refresh();
    if (document.pointerLockElement) document.exitPointerLock();
    field.focus({ preventScroll: true });
    // The field stays, so that a phone's keyboard does too if another question follows.
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!panel.classList.contains("game-asking")) return;
      panel.classList.remove("game-asking");
      answer(field.value);
      field.value = "";
    };
  }

  return {
    print(text) {
      printed = (printed + text).slice(-KEPT_CHARACTERS);
      if (panel && !panel.hidden) refresh();
    },

    /** Resolves to the line. Questions are put one at a time. */
    ask(prompt) {
      return (lastAnswer = lastAnswer.then(() => new Promise((answer) => show(prompt, answer))));
    },

    giveWay() {
      if (!panel || panel.hidden || panel.classList.contains("game-asking")) return;
      field.blur();
      panel.hidden = true;
      view.focusGame();
    },
  };
})();
