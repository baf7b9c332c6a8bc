"""The benchmark's host, which favours neither side's kinds of file."""

from contextlib import AbstractContextManager
from pathlib import Path

from tools.harness.hosts import LOOPBACK, CompressingHost, Line, Server, gzipped, serve


class _Generous(CompressingHost):
    protocol_version = "HTTP/1.1"
    gzips = ("",)


def sent_size(site: Path) -> int:
    bodies = (path.read_bytes() for path in site.rglob("*") if path.is_file())
    return sum(len(gzipped(body) or body) for body in bodies)


def host(site: Path, line: Line = LOOPBACK) -> AbstractContextManager[Server]:
    sent_size(site)  # so that all is compressed before any clock starts
    return serve(site, _Generous, line=line)
