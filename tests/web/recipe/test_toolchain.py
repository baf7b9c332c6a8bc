import hashlib
import sys
import zipfile

import pytest

from canvas_arcade.problems import BuildError
from recipe import toolchain


@pytest.fixture
def pins(tmp_path, monkeypatch):
    """A stand-in for the compiler's wheel, which pip finds without an index."""
    wheel = tmp_path / "ziglang-1-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name in ("zig", "zig.exe"):
            archive.writestr(f"ziglang/{name}", "compiler")
        archive.writestr(
            "ziglang-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: ziglang\nVersion: 1\n"
        )
        archive.writestr("ziglang-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("ziglang-1.dist-info/RECORD", "")
    file = tmp_path / "tools.txt"
    file.write_text(f"ziglang==1 --hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}")
    monkeypatch.setattr(toolchain, "PINS", tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setenv("PIP_USER", "1")
    return file


def test_the_compiler_is_installed_once_and_mended(pins, tmp_path):
    zig = toolchain.install(tmp_path / "work")
    assert str(zig.parent.parent) in sys.path
    written = zig.stat().st_mtime_ns
    assert toolchain.install(tmp_path / "work").stat().st_mtime_ns == written
    zig.write_text("compilex")
    assert toolchain.install(tmp_path / "work").read_text() == "compiler"


def test_a_wheel_with_another_hash_is_refused(pins, tmp_path):
    pins.write_text(f"ziglang==1 --hash=sha256:{'0' * 64}")
    with pytest.raises(BuildError, match="DO NOT MATCH THE HASHES"):
        toolchain.install(tmp_path / "work")
