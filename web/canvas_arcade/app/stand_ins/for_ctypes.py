"""What games ask of Windows: the screen's size, and settings that mean nothing in a page."""

from types import SimpleNamespace

from _runtime.proxy import window


def _ignore(*values: object) -> int:
    return 0


def _metric(index: int) -> int:
    return int({0: window.screen.width, 1: window.screen.height}.get(index, 0))


windll = SimpleNamespace(
    user32=SimpleNamespace(
        GetSystemMetrics=_metric, SetProcessDPIAware=_ignore, SetProcessDpiAwarenessContext=_ignore
    ),
    shcore=SimpleNamespace(SetProcessDpiAwareness=_ignore),
    shell32=SimpleNamespace(SetCurrentProcessExplicitAppUserModelID=_ignore),
)
