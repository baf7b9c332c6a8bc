"""Fetching files whose hashes are known."""

import base64
import hashlib
import http.client
import ssl
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urljoin, urlsplit

from canvas_arcade.problems import BuildError
from recipe import sealed

TIMEOUT = 60  # seconds of silence
ATTEMPTS = 3
LARGEST = 512 << 20  # bytes


class UnavailableError(BuildError):
    """No address gave the file. The text says what each one answered."""


@dataclass(frozen=True)
class Archive:
    """A file in Debian's pool ("pool/main/z/zlib/FILE") or on PyPI ("pypi/PROJECT/FILE")."""

    path: str
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Address:
    """A URL and how to reach it. A `proxy` of None is the system's, and "" is none."""

    url: str
    proxy: str | None = None
    certificates: str | None = None

    def __truediv__(self, path: str) -> "Address":
        return replace(self, url=f"{self.url.rstrip('/')}/{quote(path, safe='/+~')}")

    def __str__(self) -> str:
        """The URL without a name and password."""
        parts = urlsplit(self.url)
        return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()

    def follow(self, link: str) -> "Address":
        return replace(self, url=urljoin(self.url, link))


def fetch(archive: Archive, addresses: Iterable[Address], work: Path) -> Path:
    """The archive in the cache. Unless it is there and whole, each address is tried in turn."""
    file = work / "downloads" / archive.name
    if file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == archive.sha256:
        return file
    answers = []
    for address in addresses:
        try:
            data = read(address)
        except UnavailableError as error:
            answers.append(f"\n  {error}")
            continue
        if hashlib.sha256(data).hexdigest() == archive.sha256:
            _store(data, file)
            return file
        answers.append(f"\n  {address}: its SHA-256 is not {archive.sha256}")
    raise UnavailableError(f"Could not download {archive.name}.{''.join(answers)}")


def read(address: Address) -> bytes:
    """What is at the address. A broken transfer or a server's own fault is tried again."""
    for _ in range(ATTEMPTS):
        try:
            return _read_once(address)
        except urllib.error.HTTPError as error:
            error.close()
            answer = f"{error.code} {error.reason}"
            if error.code < http.HTTPStatus.INTERNAL_SERVER_ERROR:
                break
        except (urllib.error.URLError, ValueError) as error:
            answer = str(getattr(error, "reason", error))
            break
        except (OSError, http.client.HTTPException) as error:
            answer = f"the transfer broke off ({type(error).__name__})"
    raise UnavailableError(f"{address}: {answer}")


def _read_once(address: Address) -> bytes:
    import certifi  # python.org's Python for macOS comes with no certificates

    context = ssl.create_default_context()
    context.load_verify_locations(address.certificates or certifi.where())
    proxies = None
    if address.proxy is not None:
        proxies = dict.fromkeys(("http", "https"), address.proxy) if address.proxy else {}
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler(proxies), urllib.request.HTTPSHandler(context=context)
    )
    request = urllib.request.Request(str(address), headers={"User-Agent": "canvas-arcade"})
    if (parts := urlsplit(address.url)).username:
        login = base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode())
        request.add_unredirected_header("Authorization", f"Basic {login.decode()}")
    with opener.open(request, timeout=TIMEOUT) as response:
        data: bytes = response.read(LARGEST + 1)
        if len(data) > LARGEST:
            raise ValueError(f"it is larger than {LARGEST >> 20} MB")
        if len(data) < int(response.headers.get("Content-Length", 0)):
            raise http.client.IncompleteRead(data)
    return data


def _store(data: bytes, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        part = Path(scratch, file.name)
        part.write_bytes(data)
        if file.is_dir():
            sealed.remove(file)
        part.replace(file)
