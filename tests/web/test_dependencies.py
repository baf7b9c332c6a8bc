import zipfile

import pytest

from canvas_arcade.app.dependencies import distribution, fetch_packages, package_files, read_header
from canvas_arcade.problems import BuildError

HEADER = '# /// script\n# dependencies = [\n#   "pygame-ce",\n#   "tiles>=1",\n# ]\n# ///\nx = 1\n'


@pytest.mark.parametrize(
    "text",
    [
        HEADER,
        HEADER.replace("\n", "\r\n"),
        HEADER.replace("\n", "  \n"),
        HEADER.replace("# ", "#"),
        '"""A game."""\n\n' + HEADER,
        HEADER.replace("script\n", "pyproject\n# [project]\n"),
        HEADER.replace("dependencies", "Dependencies"),
    ],
)
def test_headers_as_people_write_them(text):
    assert read_header(text) == ["pygame-ce", "tiles>=1"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER.replace("# ///\nx", "x"), "no closing"),
        (HEADER.replace('"tiles>=1"', "tiles"), "not TOML"),
        ('# /// script\n# dependencies = "tiles"\n# ///', "list of names"),
    ],
)
def test_bad_headers(text, message):
    with pytest.raises(BuildError, match=message):
        read_header(text)


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Fetches from a folder of wheels, with no package index."""
    wheels = {
        ("tiles", "py3-none-any"): [
            "pygame",
            "grid>=1",
            "win; os_name == 'nt'",
            "fast; extra == 'x'",
        ],
        ("grid", "py3-none-any"): ["tiles"],
        ("fast", "cp311-cp311-manylinux2014_x86_64"): [],
    }
    for (name, tag), needs in wheels.items():
        with zipfile.ZipFile(tmp_path / f"{name}-1.0-{tag}.whl", "w") as wheel:
            lines = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1.0"]
            lines += [f"Requires-Dist: {need}" for need in needs]
            wheel.writestr(f"{name}/__init__.py", "")
            wheel.writestr(f"{name}-1.0.dist-info/METADATA", "\n".join(lines))
            wheel.writestr(f"{name}-1.0.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return lambda *names: fetch_packages(list(names), cache=tmp_path / "cache", say=print)


def test_dependencies_are_followed_for_the_browser_and_kept(fetch, capsys):
    packages = fetch("pygame-ce", "Tiles", "!numpy")
    assert [distribution(package).name for package in packages] == ["tiles", "grid"]
    assert set(package_files(packages[1])) == {"grid/__init__.py", "grid-1.0.dist-info/METADATA"}
    capsys.readouterr()
    assert fetch("tiles") == packages
    assert capsys.readouterr().out == ""
    with pytest.raises(BuildError, match=r"tiles 1\.0 was chosen, but tiles>2"):
        fetch("tiles", "tiles>2")
    with pytest.raises(BuildError, match=r"no pure-Python wheel of fast.*C extension"):
        fetch("tiles[x]")


def test_an_option_is_not_a_dependency(fetch):
    with pytest.raises(BuildError, match="not a dependency"):
        fetch("--index-url=x")
