"""The only code that knows whether it runs in a browser or on a desktop."""

import sys

if sys.platform == "emscripten":
    from games.host.browser import BrowserHost as PlatformHost
else:
    from games.host.desktop import DesktopHost as PlatformHost

__all__ = ["PlatformHost"]
