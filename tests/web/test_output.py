"""Nothing is lost or left behind when builds meet, are killed, or fill the disk."""

import errno
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from canvas_arcade.problems import BuildError
from canvas_arcade.scratch import scratch_folder
from canvas_arcade.site import output
from canvas_arcade.site.contents import Site, Stage
from tools import harness

KILLED_WHILE_WRITING = """
import os, pathlib, shutil, signal, sys
from canvas_arcade.scratch import scratch_folder
from canvas_arcade.site import contents, output
site = contents.Site()
site.add("index.html", b"new", contents.Stage.START)
shutil.copyfileobj = lambda *files: os.kill(os.getpid(), signal.SIGKILL)
with scratch_folder():
    output.publish(site, pathlib.Path(sys.argv[1]), with_zip=True)
"""


def site_of(number):
    site = Site()
    site.add("index.html", b"%d" % number, Stage.START)
    site.add_hashed("app.pack", b"%d" % number * 1_000_000, Stage.START)
    return site


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_builds_to_one_place_leave_one_whole_site_and_its_zip(tmp_path):
    out = tmp_path / "site"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: output.publish(site_of(n), out, with_zip=True), range(16)))
    assert {path.name for path in tmp_path.iterdir()} == {"site", "site.zip"}
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {path.name: path.read_bytes() for path in out.glob("[!.]*")}
    assert zipped.keys() == site_of(int(zipped["index.html"])).entries.keys()


def test_a_killed_build_leaves_the_site_alone_and_the_next_sweeps_up(tmp_path):
    out = tmp_path / "site"
    output.publish(site_of(1), out, with_zip=True)
    before, site_before = everything_in(tmp_path), everything_in(out)
    environment = harness.ENVIRONMENT | {"TMPDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, out], env=environment)
    assert everything_in(out) == site_before
    assert everything_in(tmp_path) != before
    output.publish(site_of(1), out, with_zip=True)
    assert everything_in(tmp_path) == before


def test_a_running_builds_folder_is_not_swept(tmp_path):
    with scratch_folder(tmp_path) as first, scratch_folder(tmp_path):
        assert first.is_dir()


def test_a_full_disk_is_named_and_the_last_site_stays(tmp_path, monkeypatch):
    def fill(*files):
        raise OSError(errno.ENOSPC, "No space left on device", "the file being read")

    out = tmp_path / "site"
    output.publish(site_of(1), out, with_zip=True)
    before = everything_in(tmp_path)
    monkeypatch.setattr(shutil, "copyfileobj", fill)
    with pytest.raises(BuildError, match=f"Cannot write in {tmp_path}.*: No space left"):
        output.publish(site_of(2), out, with_zip=True)
    assert everything_in(tmp_path) == before
