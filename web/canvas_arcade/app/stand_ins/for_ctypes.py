"""What games ask of Windows: the screen's size, and settings that mean nothing in a page."""

from types import SimpleNamespace

from canvas_arcade.app.stand_ins.screen import screen_size


def _ignore(*values: object) -> int:
    return 0


def _metric(index: int) -> int:
    return screen_size()[index] if index in (0, 1) else 0


windll = SimpleNamespace(
    user32=SimpleNamespace(
        GetSystemMetrics=_metric, SetProcessDPIAware=_ignore, SetProcessDpiAwarenessContext=_ignore
    ),
    shcore=SimpleNamespace(SetProcessDpiAwareness=_ignore),
    shell32=SimpleNamespace(SetCurrentProcessExplicitAppUserModelID=_ignore),
)
