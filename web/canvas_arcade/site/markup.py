"""Puts an author's text into a page so that it stays text."""

import base64
import json
import re


def inert(text: str) -> str:
    """HTML that no later step can take for a tag, a quote, an escape or a template's field."""
    return re.sub(r"""[&<>"'`\\{}$%\0-\x1f]""", lambda match: f"&#{ord(match[0])};", text)


def script_value(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
