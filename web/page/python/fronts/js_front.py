"""`js`, which is the page's `window`."""

import sys
from typing import Any

from _runtime.page import window

_module: Any = window
sys.modules[__name__] = _module
