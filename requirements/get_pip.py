"""Gives this environment the locked pip, where Python came without one, as Debian's does.

Usage: python get_pip.py LOCK_FILE
"""

import configparser
import hashlib
import io
import os
import re
import sys
import sysconfig
import urllib.request
import zipfile
from pathlib import Path
from urllib.parse import urljoin

SECONDS = 60
SETTINGS = ("/etc/xdg/pip/pip.conf", "/etc/pip.conf", "~/.pip/pip.conf", "~/.config/pip/pip.conf")


def index() -> str:
    """The package index that pip itself would use."""
    settings = configparser.ConfigParser(interpolation=None)
    files = (*SETTINGS, os.environ.get("PIP_CONFIG_FILE", ""))
    settings.read(Path(file).expanduser() for file in files)
    usual = settings.get("global", "index-url", fallback="https://pypi.org/simple")
    return os.environ.get("PIP_INDEX_URL", usual).rstrip("/")


def main(lock: Path) -> None:
    version, hashes = re.findall(r"^pip==(\S+)((?:.*\\\n)*.*)", lock.read_text(), re.MULTILINE)[0]
    with urllib.request.urlopen(f"{index()}/pip/", timeout=SECONDS) as page:
        name = re.escape(f"pip-{version}-py3-none-any.whl")
        links = re.findall(rf'href="([^"]*{name})', page.read().decode())
    if not links:
        sys.exit(f"{index()} does not have pip {version}.")
    with urllib.request.urlopen(urljoin(page.url, links[0]), timeout=SECONDS) as download:
        wheel = download.read()
    if hashlib.sha256(wheel).hexdigest() not in hashes:
        sys.exit(f"The download of pip {version} does not have the hash that {lock} gives.")
    zipfile.ZipFile(io.BytesIO(wheel)).extractall(sysconfig.get_path("purelib"))


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except OSError as error:
        sys.exit(f"pip could not be fetched ({error}). Set PIP_INDEX_URL, or install python3-venv.")
