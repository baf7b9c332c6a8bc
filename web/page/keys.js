// On-screen keys, for a touch screen. canvas_arcade/app/keys.py chooses them. They reach the game
// as a keyboard's events do.
/* global element, startRuntime, view */
/* exported offerKeys */

function offerKeys({ pads, buttons, extras, typing, folded }) {
  const DEAD_ZONE = 0.2; // of a pad's radius
  const DIAGONAL = 0.48; // the sine of the angle from a straight direction at which the next joins
  const KNOB_TRAVEL = 0.3; // of a pad's radius
  const SMALL_KEYS = 8; // places for the extras and the tools
  // The keys lie over the picture if making room would leave it less than this much of its width.
  const SMALLEST_PICTURE = 0.6;
  const WAYS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
  const ICONS = {
    up: "M6 15l6-6 6 6",
    left: "M15 6l-6 6 6 6",
    down: "M6 9l6 6 6-6",
    right: "M9 6l6 6-6 6",
    more: "M5 12h.5M12 12h.5M19 12h.5",
    keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
    fold: "M7 7h10a5 5 0 010 10H7A5 5 0 017 7zM6 12h4M8 10v4M16.5 12h.1",
  };

  const { box, canvas } = view;
  const keyOf = new Map(); // by its element
  const fingers = new Map(); // by their ids: where each came down, and the elements that it holds
  let held = new Set();
  let root, hands, smallKeys, tools;
  let firstExtra = 0;

  function icon(name) {
    const holder = element("span");
    holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${ICONS[name]}"/></svg>`;
    return holder.firstChild;
  }

  function cap(key, className) {
    const face = key.label ? element("span", {}, key.label) : icon(key.name);
    const ariaLabel = key.label || key.name;
    const made = element("div", { className, role: "button", ariaLabel }, face);
    made.style.setProperty("--letters", [...key.label].length);
    keyOf.set(made, key);
    return made;
  }

  function tool(name, ariaLabel, onclick) {
    const className = `game-small game-${name}`;
    return element("button", { className, ariaLabel, onclick }, icon(name));
  }

  function pad(keys) {
    const ways = Object.entries(keys).map(([way, key]) => cap(key, `game-way game-${way}`));
    const made = element("div", { className: "game-pad" }, element("i"), ...ways);
    made.classList.toggle("game-flat", !keys.up && !keys.down);
    made.classList.toggle("game-tall", !keys.left && !keys.right);
    return made;
  }

  /** A pad lies under the left thumb and the buttons under the right, unless there are two pads. */
  function hand(side) {
    const own = pads.length > 1 ? buttons.filter((_, i) => i % 2 !== side) : side ? buttons : [];
    const caps = own.map((key) => cap(key, "game-big"));
    return element(
      "div",
      { className: "game-hand" },
      element("div", { className: "game-smalls" }),
      ...(caps.length ? [element("div", { className: "game-bigs" }, ...caps)] : []),
      ...(pads[side] ? [pad(pads[side])] : []),
    );
  }

  function showExtras() {
    const isPaged = smallKeys.length + tools.length - 1 > SMALL_KEYS;
    const shownTools = tools.slice(isPaged ? 0 : 1);
    const shown = smallKeys.slice(firstExtra, firstExtra + SMALL_KEYS - shownTools.length);
    const all = [...shown, ...shownTools];
    const half = Math.min(Math.ceil(all.length / 2), shown.length);
    hands[0].firstChild.replaceChildren(...all.slice(0, half));
    hands[1].firstChild.replaceChildren(...all.slice(half));
  }

  function turnPage() {
    firstExtra += SMALL_KEYS - tools.length;
    if (firstExtra >= smallKeys.length) firstExtra = 0;
    showExtras();
  }

  function steer(pad, event) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const radius = Math.max(width, height) / 2;
    const x = pad.matches(".game-tall") ? 0 : (event.clientX - left - width / 2) / radius;
    const y = pad.matches(".game-flat") ? 0 : (event.clientY - top - height / 2) / radius;
    const reach = Math.hypot(x, y);
    const travel = radius * Math.min(1, KNOB_TRAVEL / reach);
    pad.firstChild.style.translate = `${x * travel}px ${y * travel}px`;
    return Object.entries(WAYS)
      .filter(([, [dx, dy]]) => reach > DEAD_ZONE && (x * dx + y * dy) / reach > DIAGONAL)
      .flatMap(([way]) => [...pad.querySelectorAll(`.game-${way}`)]);
  }

  function pressOnly(caps) {
    const changes = [...held, ...caps].filter((each) => held.has(each) !== caps.has(each));
    held = caps;
    for (const each of changes) {
      const { code, key } = keyOf.get(each);
      const type = each.classList.toggle("game-held", held.has(each)) ? "keydown" : "keyup";
      canvas.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
    }
  }

  const update = () => pressOnly(new Set([...fingers.values()].flatMap((finger) => finger.caps)));

  function onMove(event) {
    const finger = fingers.get(event.pointerId);
    if (finger?.start.matches(".game-pad")) {
      finger.caps = steer(finger.start, event);
    } else if (finger?.start.matches(".game-big")) {
      // A thumb may roll from one button to the next, and keeps its button if it drifts off.
      const under = document.elementFromPoint(event.clientX, event.clientY)?.closest(".game-big");
      if (under) finger.caps = [under];
    }
    update();
  }

  function onDown(event) {
    const start = event.target.closest(".game-pad, .game-big, div.game-small");
    if (!start) return;
    root.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { start, caps: [start] });
    onMove(event);
  }

  function lift(id) {
    fingers.get(id)?.start.querySelector("i")?.removeAttribute("style");
    fingers.delete(id);
    update();
  }

  /** Makes room beside or below the picture, whichever leaves it larger. */
  function layOut() {
    box.style.padding = box.style.boxSizing = "";
    const { clientWidth: width, clientHeight: height } = box;
    const style = getComputedStyle(box);
    const shape = style.getPropertyValue("--width") / style.getPropertyValue("--height");
    const picture = (x, y) => Math.min(width - 2 * x, (height - y) * shape);
    const largest = (side) => Math.max(...hands.map((each) => each[side]));
    root.classList.add("game-below");
    const below = largest("offsetHeight");
    root.classList.remove("game-below");
    const beside = largest("offsetWidth");
    // A box in an author's page can grow downwards.
    const grows = style.position !== "fixed" && height + below <= innerHeight;
    const isBelow = grows || picture(0, below) > picture(beside, 0);
    const [x, y] = isBelow ? [0, below] : [beside, 0];
    const fits = grows || picture(x, y) >= SMALLEST_PICTURE * picture(0, 0);
    root.classList.toggle("game-below", fits ? isBelow : height > width);
    root.classList.toggle("game-over", !fits || folded);
    if (!fits || folded || root.hidden) return;
    box.style.padding = `0 ${x}px ${y}px`;
    if (grows) box.style.boxSizing = "content-box";
  }

  function fold(isFolded) {
    root.classList.toggle("game-folded", (folded = isFolded));
    tools.at(-1).ariaPressed = !folded;
    layOut();
  }

  function build() {
    hands = [hand(0), hand(1)];
    smallKeys = extras.map((key) => cap(key, "game-small"));
    tools = [
      tool("more", "More keys", turnPage),
      ...(typing ? [tool("keyboard", "Keyboard", () => startRuntime.toggleKeyboard())] : []),
      tool("fold", "On-screen keys", () => fold(!folded)),
    ];
    root = view.overlay(element("div", { className: "game-keys" }, ...hands));
    root.classList.toggle("game-sparse", !pads.length && !buttons.length);
    root.addEventListener("pointerdown", onDown);
    root.addEventListener("pointermove", onMove);
    for (const type of ["pointerup", "pointercancel"]) {
      root.addEventListener(type, (event) => lift(event.pointerId));
    }
    root.onmousedown = (event) => event.preventDefault(); // It would move the focus.
    // iOS takes quick taps for a zoom and a long one for a selection, whatever the style says.
    root.addEventListener("touchstart", (event) => {
      if (!event.target.closest("button")) event.preventDefault();
    });
    addEventListener("blur", () => [...fingers.keys()].forEach(lift));
    showExtras();
    fold(folded);
    addEventListener("resize", layOut);
    box.addEventListener("reshape", layOut);
  }

  function show(isShown) {
    if (isShown && !root) build();
    if (!root || root.hidden !== isShown) return;
    root.hidden = !isShown;
    layOut();
  }

  show(matchMedia("(pointer: coarse)").matches);
  // They come with a touch, and go when a real keyboard is used.
  box.addEventListener("pointerup", (event) => event.pointerType === "touch" && show(true));
  addEventListener("keydown", (event) => {
    if (event.isTrusted && event.code && !event.target.matches?.("input, textarea")) show(false);
  });
}
