import hashlib
import io
import lzma
import shutil
import tarfile
from dataclasses import replace

import pysequoia
import pytest

from canvas_arcade.problems import BuildError
from recipe import mirrors, sources, successor, toolchain
from recipe.sources import Archive, Source

POOL = "pool/main/d/demo"
UPDATES = "pool/updates/main/d/demo"


def put(file, data):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    return hashlib.sha256(data).hexdigest()


def publish(root, path, files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:xz") as tar:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            tar.addfile(member, io.BytesIO(text.encode()))
    return Archive(path, put(root / path, buffer.getvalue()))


def change(old, new):
    return f"Why.\n\n--- a/a.c\n+++ b/a.c\n@@ -1 +1 @@\n-{old}\n+{new}\n"


def fixes(root, version, result, pool=POOL):
    files = {
        "debian/patches/series": "# a comment\nlayout.diff\n\nfix.patch # why\n",
        "debian/patches/layout.diff": change("upstream", "Debian's"),
        "debian/patches/fix.patch": change("upstream", result),
    }
    return publish(root, f"{pool}/demo_{version}.debian.tar.xz", files)


@pytest.fixture
def source(server, monkeypatch):
    monkeypatch.setenv(mirrors.VARIABLE, f" {server.url}/ ")
    upstream = publish(server.root, f"{POOL}/demo_1.0.orig.tar.xz", {"demo/a.c": "upstream\n"})
    return Source(
        "demo", "Demo", (), upstream, fixes(server.root, "1.0-9", "fixed"), ("layout.diff",)
    )


def text(source, work):
    return (sources.unpack(source, work) / "a.c").read_text()


def test_our_patches_follow_debians_and_name_the_tree_but_not_its_identity(source, tmp_path):
    before = sources.unpack(source, tmp_path)
    put(sources.PATCHES / "demo/01.patch", change("fixed", "ours").replace("\n", "\r\n").encode())
    after = sources.unpack(source, tmp_path)
    assert [(tree / "a.c").read_bytes() for tree in (before, after)] == [b"fixed\n", b"ours\n"]
    assert sources.identity(before) == sources.identity(after)


@pytest.mark.parametrize(
    "victim", ["downloads/*orig*", "sources/*/a.c", "sources/*/.*", "sources/*/"]
)
@pytest.mark.parametrize("damage", ["delete", "empty", "flip", "folder"])
def test_damage_is_mended(source, tmp_path, victim, damage):
    work = tmp_path / "work"
    tree = sources.unpack(source, work)
    identity = sources.identity(tree)
    for path in list(work.glob(victim)):
        data = path.read_bytes() if path.is_file() else b"?"
        shutil.rmtree(path) if path.is_dir() else path.unlink()
        if damage == "folder":
            path.mkdir()
        elif damage != "delete":
            path.write_bytes(b"" if damage == "empty" else bytes([data[0] ^ 1]) + data[1:])
    if victim.startswith("downloads"):
        shutil.rmtree(tree)
    assert text(source, work) == "fixed\n"
    assert sources.identity(tree) == identity


def test_a_whole_cache_needs_no_network(source, server, tmp_path):
    shutil.rmtree(sources.unpack(source, tmp_path))
    server.requests.clear()
    assert text(source, tmp_path) == "fixed\n"
    assert server.requests == []


def test_a_broken_transfer_is_tried_again(source, server, tmp_path):
    server.breaks = 2
    assert text(source, tmp_path) == "fixed\n"


def test_a_wrong_file_is_refused_and_a_password_is_sent_but_not_shown(
    source, server, tmp_path, monkeypatch
):
    monkeypatch.setenv(mirrors.VARIABLE, server.url.replace("//", "//me:secret@"))
    put(server.root / source.archive.path, b"<html>Sign in</html>")
    with pytest.raises(BuildError, match=r"(?s)SHA-256 is not.*CANVAS_ARCADE_MIRROR") as error:
        sources.unpack(source, tmp_path)
    assert "secret" not in str(error.value)
    assert set(server.logins) == {"Basic bWU6c2VjcmV0"}


@pytest.mark.parametrize(
    "place",
    [
        f"served/{UPDATES}",
        f"snapshot/debian/{mirrors.PINNED_AT}/{POOL}",
        f"snapshot/debian-security/{mirrors.PINNED_AT}/{UPDATES}",
    ],
)
def test_a_pin_is_found_in_the_security_pool_or_the_snapshot(source, server, tmp_path, place):
    shutil.move(server.root / POOL, tmp_path / "moving")
    shutil.copytree(tmp_path / "moving", tmp_path / place)
    assert text(source, tmp_path) == "fixed\n"


def test_an_archive_cannot_write_outside_its_tree(source, server, tmp_path):
    upstream = publish(server.root, source.archive.path, {"demo/../../x": "x"})
    with pytest.raises(BuildError, match="not a plain relative path"):
        sources.unpack(replace(source, archive=upstream), tmp_path)


def test_pypi_is_reached_through_the_index_that_pip_uses(server, tmp_path, monkeypatch):
    file = publish(server.root, "files/demo-1+x.tar.xz", {"demo/a.c": "upstream\n"})
    put(server.root / "simple/demo/index.html", b'<a href="../../files/demo-1%2Bx.tar.xz#s=0">')
    monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/empty")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"{server.url}/simple/")
    source = Source("demo", "Demo", (), Archive(f"pypi/demo/{file.name}", file.sha256))
    assert text(source, tmp_path) == "upstream\n"
    with pytest.raises(BuildError, match=r"(?s)empty/demo/: 404.*it is not listed"):
        sources.unpack(replace(source, archive=Archive("pypi/demo/demo-2.tar.xz", "0")), tmp_path)


@pytest.fixture
def sign_index(source, server, tmp_path, monkeypatch):
    """Takes the pinned fixes off the mirror, and lets a test publish an index."""
    trusted = pysequoia.Tsk.generate("Archive")
    put(tmp_path / "keys.asc", str(trusted.extract_certificate()).encode())
    monkeypatch.setattr(successor, "KEYS", tmp_path / "keys.asc")
    monkeypatch.setattr(toolchain, "require", lambda *_: None)
    (server.root / source.fixes.path).unlink()

    def sign(*files, suite="trixie", key=trusted, fields=None):
        listing = "".join(f" {file.sha256} 1 {file.name}\n" for file in files)
        folder = files[-1].path.rpartition("/")[0]
        entry = f"Package: demo\nDirectory: {folder}\nChecksums-Sha256:\n{listing}"
        dists = server.root / "dists" / suite
        index = put(dists / successor.INDEX, lzma.compress(f"Package: a\n\n{entry}\n".encode()))
        release = f"{fields or f'Codename: {suite}'}\nSHA256:\n {index} 1 {successor.INDEX}\n"
        mode = pysequoia.SignatureMode.CLEAR
        put(dists / "InRelease", pysequoia.sign(key.signer(), release.encode(), mode=mode))

    return sign


def test_the_newest_signed_successor_is_taken_and_named(
    source, server, sign_index, tmp_path, caplog
):
    sign_index(source.archive, fixes(server.root, "1.0-10", "newer"))
    sign_index(
        source.archive,
        fixes(server.root, "1.0-10+deb13u1", "newest", UPDATES),
        suite="trixie-security",
    )
    assert text(source, tmp_path) == "newest\n"
    assert "Taking demo_1.0-10+deb13u1.debian.tar.xz" in caplog.text


def test_a_successor_may_bring_a_new_upstream_release(source, server, sign_index, tmp_path):
    files = {"demo/a.c": "upstream\n2\n"}
    upstream = publish(server.root, f"{POOL}/demo_1.1.orig.tar.xz", files)
    sign_index(upstream, fixes(server.root, "1.1-1~deb13u1", "newer"))
    assert text(source, tmp_path) == "newer\n2\n"


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("stranger", "does not bear Debian's signature"),
        ("edited", "does not bear Debian's signature"),
        ("unsigned", "does not bear Debian's signature"),
        ("index", "not the index that was signed"),
        ("archive", "SHA-256 is not"),
        ("older", "has only version 1.0-8"),
        ("suite", "index of sid"),
        ("expired", "ran out"),
    ],
)
def test_no_successor_without_a_signed_word(source, server, sign_index, tmp_path, fault, message):
    newer = fixes(server.root, "1.0-8" if fault == "older" else "1.0-10", "newer")
    options = {
        "stranger": {"key": pysequoia.Tsk.generate("Stranger")},
        "suite": {"fields": "Codename: sid"},
        "expired": {"fields": "Codename: trixie\nValid-Until: Thu, 07 Jan 2021 02:40:23 UTC"},
    }
    sign_index(source.archive, newer, **options.get(fault, {}))
    release = server.root / "dists/trixie/InRelease"
    if fault == "edited":
        put(release, release.read_bytes().replace(b"Codename", b"Label: x\nCodename"))
    elif fault == "unsigned":
        put(release, release.read_bytes().split(b"\n\n")[1].split(b"-----")[0])
    elif fault == "index":
        put(release.parent / successor.INDEX, lzma.compress(b"Package: demo\n"))
    elif fault == "archive":
        fixes(server.root, "1.0-10", "swapped")
    with pytest.raises(BuildError, match=message):
        sources.unpack(source, tmp_path)


def test_the_keys_are_debian_13s():
    assert {key.fingerprint.upper() for key in pysequoia.Cert.split_file(str(successor.KEYS))} == {
        "04B54C3CDCA79751B16BC6B5225629DF75B188BD",
        "5E04A1E3223A19A20706E20F9904613D4CCE68C6",
    }
