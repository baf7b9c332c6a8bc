"""Renders the page: ours, or the author's own with our loader and the game put into it."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from pathlib import Path

from canvas_arcade.app.settings import read_text
from canvas_arcade.places import PAGE_SOURCES
from canvas_arcade.problems import BuildError

FIELD = re.compile(r"\{\{\s*(?:cookiecutter\.)?(\w+)\s*\}\}")  # pygbag's spelling too
GAME = "{{game}}"
COMMENT = r"<!--.*?-->"
OPENING = re.compile(rf"(\s+|{COMMENT}|<!doctype[^>]*>|<(html|head)\b[^>]*>)*", re.I | re.DOTALL)
PYGBAG_LOADER = re.compile(r"<script\b[^>]*pythons\.js.*?</script\s*>", re.I | re.DOTALL)
OWN_CANVAS = re.compile(r"""<canvas\b[^>]*\sid=["']?canvas\b[^>]*>.*?</canvas\s*>""", re.I | re.S)
STOCK_MARK = re.compile(r"""\sid=["']?transfer\b""")  # in each copy of pygbag's own page
SCRIPT = re.compile(r"<script\b.*?</script\s*>", re.IGNORECASE | re.DOTALL)
TITLE = re.compile(r"<title.*?</title>", re.IGNORECASE | re.DOTALL)
BODY_END = re.compile(r"</body\s*>|\Z", re.IGNORECASE)


def page_source(name: str) -> str:
    return (PAGE_SOURCES / name).read_text(encoding="utf-8")


def render(fields: Mapping[str, str], own: Path | None) -> str:
    """Fill each `{{field}}`, in one pass, so that no field's text is read as a template."""
    head, _, rest = page_source("index.html").partition("</head>")
    head, body = _around_the_game(own, head, rest) if own else (head, f"</head>{rest}")
    if TITLE.search(body.partition("<svg")[0]):  # the author's own stands, and stays
        head, body = TITLE.sub("", head), re.sub("(?i)<title", "<title data-fixed", body, count=1)
    text = head + body
    return FIELD.sub(lambda field: fields.get(field[1], field[0]), text)


def _around_the_game(path: Path, head: str, rest: str) -> tuple[str, str]:
    """Our head, and the author's page from within its own head, to follow on from ours."""
    game = rest.partition("<body>")[2].rpartition("</body>")[0]
    text, loaders = PYGBAG_LOADER.subn("", read_text(path))
    text = FIELD.sub(lambda field: GAME if field[1] == "game" else field[0], text)
    if loaders and STOCK_MARK.search(text) and GAME not in text:  # whose markup serves that loader
        scripts = SCRIPT.findall(text)
        text = "".join(s for s in scripts if "cookiecutter." not in s and "pygame-web." not in s)
    text = text[len(opening[0]) :] if (opening := OPENING.match(text)) else text
    if GAME not in text:
        text = OWN_CANVAS.sub(GAME, text)
    if text.count(GAME) > 1:
        raise BuildError(f"{path.name} has {GAME} more than once. Keep one, where the game goes.")
    if taken := sorted(_Ids(text).found & _Ids(head + game).found):
        names = ", ".join(f'id="{name}"' for name in taken)
        raise BuildError(
            f"{path.name} has {names}, which the loader uses for its own. Rename or remove "
            f"those elements, and write {GAME} where the game goes."
        )
    if GAME in text:
        return head.replace(' class="whole"', ""), text.replace(GAME, game)
    end = next(BODY_END.finditer(text, text.lower().rfind("</script") + 1)).start()
    return head, text[:end] + game + text[end:]


class _Ids(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.found: set[str] = set()
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found.update(value for name, value in attrs if name == "id" and value)
