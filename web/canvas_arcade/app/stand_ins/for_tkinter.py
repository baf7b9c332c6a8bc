"""tkinter's message boxes and questions, as the browser's own, and a window that is never shown."""

import sys
from collections.abc import Callable
from typing import Any

from _runtime.proxy import window

from canvas_arcade.app.stand_ins.screen import screen_size

__all__ = ["Tk"]
messagebox = simpledialog = sys.modules[__name__]
_HARMLESS = (
    *("attributes", "destroy", "eval", "focus_force", "geometry", "iconbitmap", "iconify", "lift"),
    *("overrideredirect", "quit", "title", "update", "update_idletasks", "withdraw"),
)


class Tk:
    def winfo_screenwidth(self) -> int:
        return screen_size()[0]

    def winfo_screenheight(self) -> int:
        return screen_size()[1]

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.removeprefix("wm_") not in _HARMLESS:
            raise NotImplementedError(f"tkinter.Tk.{name} cannot work in a browser")
        return lambda *values, **options: None


def _text(*parts: object) -> str:
    return "\n\n".join(str(part) for part in parts if part)


def showinfo(title: object = "", message: object = "", **options: object) -> str:
    window.alert(_text(title, message, options.get("detail")))
    return "ok"


def askyesno(title: object = "", message: object = "", **options: object) -> bool:
    return bool(window.confirm(_text(title, message, options.get("detail"))))


def askquestion(title: object = "", message: object = "", **options: object) -> str:
    return "yes" if askyesno(title, message, **options) else "no"


def _asker(convert: Callable[[str], Any]) -> Callable[..., object]:
    def ask(title: object, prompt: object, initialvalue: object = "", **options: Any) -> object:
        while (line := window.prompt(_text(title, prompt), str(initialvalue))) is not None:
            try:
                value = convert(line)
            except ValueError:
                continue
            if options.get("minvalue", value) <= value <= options.get("maxvalue", value):
                return value
        return None

    return ask


showwarning = showerror = showinfo
askokcancel = askretrycancel = askyesnocancel = askyesno
askstring, askinteger, askfloat = map(_asker, (str, int, float))
