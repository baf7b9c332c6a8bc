"""Finding a file in the package indexes that pip is set up to use.

`pip download` will not do: before it saves a source archive, it starts to build it.
"""

import html
import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from recipe import download, toolchain
from recipe.download import Address, Archive, UnavailableError

DEFAULT_INDEX = "https://pypi.org/simple"
LINK = re.compile(r"""href=["']([^"'#]+)""", re.IGNORECASE)


def addresses(archive: Archive) -> Iterator[Address]:
    project = archive.path.split("/")[1]
    settings = toolchain.pip_settings()
    indexes = [
        settings.get("index-url", DEFAULT_INDEX),
        *settings.get("extra-index-url", "").split(),
    ]
    answers = []
    for index in indexes:
        page = Address(index, settings.get("proxy"), settings.get("cert")) / f"{project}/"
        try:
            text = download.read(page / "index.html" if index.startswith("file:") else page)
        except UnavailableError as error:
            answers.append(f"\n  {error}")
            continue
        links = map(html.unescape, LINK.findall(text.decode(errors="replace")))
        found = [link for link in links if _file_name(link) == archive.name]
        if not found:
            answers.append(f"\n  {page}: it is not listed")
        yield from map(page.follow, found)
    if len(answers) == len(indexes):
        raise UnavailableError(f"Could not download {archive.name}.{''.join(answers)}")


def _file_name(link: str) -> str:
    return unquote(urlsplit(link).path).rpartition("/")[2]
