"""Amends `urllib.request`: `urlretrieve` also takes a relative address."""

import urllib.request as request
from typing import Any

from _runtime.proxy import window

standard: Any = request
_retrieve = standard.urlretrieve


def urlretrieve(url: object, *values: object, **options: object) -> Any:
    address = str(url) if ":" in str(url) else standard.urljoin(window.location.href, str(url))
    return _retrieve(address, *values, **options)


standard.urlretrieve = urlretrieve
