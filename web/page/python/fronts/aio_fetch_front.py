"""pygbag's `aio.fetch`."""

import json
from typing import Any
from urllib.parse import urlencode

from _runtime.pygbag_page import fetch_text


class RequestHandler:
    result: Any = None

    async def get(self, url: str, params: Any = None, doseq: bool = False) -> Any:
        query = urlencode(params or {}, doseq=doseq)
        self.result = await fetch_text(f"{url}?{query}" if query else url)
        return self.result

    async def post(self, url: str, data: object = None) -> Any:
        self.result = await fetch_text(url, json.dumps({} if data is None else data))
        return self.result
