// What Python asks of the player by way of the page: `input` and `webbrowser.open`.
import { announceFirstFrame } from "./display.js";
import { page } from "./machine.js";

export const REQUESTS = {
  /** Gives an object that gets a `line` once the player has entered one. */
  ask(prompt) {
    const question = {};
    announceFirstFrame();
    page.onAsk(prompt).then((line) => (question.line = line));
    return question;
  },
  openTab(address) {
    const tab = window.open(address, "_blank");
    if (tab) tab.opener = null;
    else page.onBlockedLink?.(address);
  },
};
