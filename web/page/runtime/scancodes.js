// From `KeyboardEvent.code` to SDL's scancodes, which are the usage numbers of USB keyboards.

const numbered = (prefix, endings) => [...endings].map((ending) => prefix + ending).join(" ");
const functionKeys = (first) => Array.from({ length: 12 }, (_, i) => `F${first + i}`).join(" ");

const RUNS = {
  4: numbered("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  30: numbered("Digit", "1234567890"),
  40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
  51: "Semicolon Quote Backquote Comma Period Slash CapsLock",
  58: functionKeys(1),
  70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
  79: "ArrowRight ArrowLeft ArrowDown ArrowUp NumLock",
  84: "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
  89: numbered("Numpad", "1234567890"),
  99: "NumpadDecimal IntlBackslash ContextMenu Power NumpadEqual",
  104: functionKeys(13),
  133: "NumpadComma",
  135: "IntlRo KanaMode IntlYen Convert NonConvert",
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

export const SCANCODES = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) =>
    codes.split(" ").map((code, i) => [code, Number(first) + i]),
  ),
);
