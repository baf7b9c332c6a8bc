import difflib
import random

import pytest

from canvas_arcade.problems import BuildError
from recipe import patching

HEAD = b"--- a/f\n+++ b/f\n"


@pytest.mark.parametrize("seed", range(30))
def test_a_diff_gives_its_new_side_even_where_lines_have_moved(seed, tmp_path):
    choose = random.Random(seed)
    old = [b"%d\xff\x0c\x85%s" % (n, choose.choice([b"\n", b"\r\n"])) for n in range(60)]
    new = [choose.choice([line] * 8 + [b"", b"-- x\n" + line]) for line in old]
    new = b"".join(new).splitlines(keepends=True)
    patch = b"".join(difflib.diff_bytes(difflib.unified_diff, old, new, b"a/f", b"b/f"))
    moved = b"moved\n" * choose.randrange(5)
    (tmp_path / "f").write_bytes(moved + b"".join(old))
    patching.apply(b"Why.\n---\n" + patch, "p", tmp_path)
    assert (tmp_path / "f").read_bytes() == moved + b"".join(new)


def test_files_are_made_and_deleted_and_may_lack_a_last_line_end(tmp_path):
    (tmp_path / "f").write_bytes(b"x")
    ending = b"\\ No newline at end of file\n"
    patch = b"--- a/f\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n" + ending
    patch += b"--- /dev/null\n+++ b/d/g\n@@ -0,0 +1 @@\n+y\n" + ending
    patching.apply(patch, "p", tmp_path)
    assert not (tmp_path / "f").exists()
    assert (tmp_path / "d/g").read_bytes() == b"y"


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        (HEAD + b"@@ -1,2 +1,2 @@\n other\n-b\n+c\n", "f lacks the lines"),
        (HEAD + b"@@ -1,9 +1,9 @@\n a\n", "shorter than expected"),
        (b"--- a/g\n+++ b/g\n@@ -1 +1 @@\n-a\n+b\n", "there is no g"),
        (b"--- a/../g\n+++ b/../g\n@@ -0,0 +1 @@\n+b\n", "not a plain relative path"),
        (b"Only words.\n", "changes no file"),
    ],
)
def test_a_patch_that_does_not_fit_is_named(patch, message, tmp_path):
    (tmp_path / "f").write_bytes(b"a\nb\n")
    with pytest.raises(BuildError, match=f"The patch p does not apply: .*{message}"):
        patching.apply(patch, "p", tmp_path)
