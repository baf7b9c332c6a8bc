"""Dependencies as authors declare them, fetched from a folder of wheels with no package index."""

import sys
import zipfile
from pathlib import Path
from types import ModuleType

import pytest

from canvas_arcade.app import dependencies, installed
from canvas_arcade.app import wheels as fetching
from canvas_arcade.app.declared import read_header
from canvas_arcade.problems import BuildError

HEADER = '# /// script\n# dependencies = [\n#   "pygame-ce",\n#   "tiles>=1",\n# ]\n# ///\nx = 1\n'
PURE, COMPILED = "py3-none-any", "cp310-cp310-manylinux2014_x86_64"
FALLS_BACK = "try: from ._quick import *\nexcept ImportError: pass"
TILES_NEEDS = ["pygame", "grid>=1", "win; os_name == 'nt'", "fast; extra == 'x'"]
WHEELS = [
    ("tiles", "1.0", PURE, TILES_NEEDS, {"tiles/__init__.py": "import grid"}),
    ("grid", "1.0", PURE, ["tiles"], {"grid.py": ""}),
    ("grid", "2.0", PURE, [], {"grid.py": ""}),
    ("unlike", "1.0", PURE, [], {"maps.py": ""}),
    ("fast", "1.0", COMPILED, [], {"fast/__init__.py": "import fast._c", "fast/_c.abi3.so": ""}),
    ("moles-art", "1.0", PURE, [], {"moles/art/__init__.py": ""}),
    ("moles-rules", "1.0", PURE, [], {"moles/rules.py": ""}),
    ("PyToml", "1.0", COMPILED, [], {"toml/__init__.py": FALLS_BACK, "toml/_quick.abi3.so": ""}),
]


def header(*names):
    return f"# /// script\n# dependencies = {list(names)}\n# ///\n"


def contents(name, version, tag, needs, files):
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [f"Requires-Dist: {need}" for need in needs]
    folder = f"{name.replace('-', '_')}-{version}.dist-info"
    files = files | {f"{folder}/METADATA": "\n".join(lines)}
    files[f"{folder}/WHEEL"] = f"Wheel-Version: 1.0\nTag: {tag}"
    return files | {f"{folder}/RECORD": "".join(f"{file},,\n" for file in files)}


def in_venv(name, version, files, needs=(), site=".venv/lib/python3.9/site-packages"):
    held = contents(name, version, PURE, needs, files)
    mark = {f"{site.partition('/')[0]}/pyvenv.cfg": ""}
    return mark | {f"{site}/{file}": text for file, text in held.items()}


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for name, version, tag, needs, files in WHEELS:
        with zipfile.ZipFile(
            folder / f"{name.replace('-', '_')}-{version}-{tag}.whl", "w"
        ) as wheel:
            for file, text in contents(name, version, tag, needs, files).items():
                wheel.writestr(file, text)
    return folder


@pytest.fixture(autouse=True)
def index(wheels, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    monkeypatch.setattr(fetching, "cache_folder", lambda: wheels / "cache")


def shipped(app):
    return {f"{p.distribution.name} {p.distribution.version}" for p in app.packages}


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
        HEADER.replace("# ///\nx", "x"),
        HEADER.replace("# ///\nx", "\n# A game about moles.\nx"),
    ],
)
def test_headers_as_people_write_them(text):
    assert read_header(text) == ["pygame-ce", "tiles>=1"]


def test_the_header_is_followed_for_the_browser_and_kept(read, capsys):
    files = {"main.py": header("pygame==1.9", "Tiles", "!numpy", "pytest", "pygbag")}
    app = read(files)
    assert (shipped(app), app.warnings) == ({"tiles 1.0", "grid 2.0"}, [])
    assert set(app.packages[1].files) == {"grid.py", "grid-2.0.dist-info/METADATA"}
    capsys.readouterr()
    assert read(files).packages == app.packages
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "# ours\r\nTiles==1.0 \\\r\n  --hash=sha256:0\r\ngrid==1.0 # old\r\n"},
        {"requirements.txt": "tiles\ngrid==1.0\nblack\nunlike\nno-such-tool".encode("utf-16")},
        {"requirements.txt": "-e .\n-r more.txt", "more.txt": "tiles\ngrid==1.0\n-r more.txt"},
        {"pyproject.toml": '[project]\ndependencies = ["tiles", "grid==1.0", "pygame"]'},
        {"pyproject.toml": '[tool.poetry.dependencies]\npython = "^3"\ntiles = "*"\ngrid = "^1.0"'},
        {"Pipfile": '[packages]\ntiles = "*"\ngrid = {version = "==1.0"}\n[dev-packages]\nx = "*"'},
    ],
)
def test_a_projects_lists_give_what_the_game_imports_and_no_more(read, files):
    app = read(files | {"main.py": "import tiles"})
    assert (shipped(app), app.warnings) == ({"tiles 1.0", "grid 1.0"}, [])


def test_a_package_is_known_by_what_it_holds(read):
    app = read({"main.py": "import maps", "requirements.txt": "tiles\nunlike"})
    assert shipped(app) == {"unlike 1.0"}


def test_a_package_is_never_fetched_on_a_guess_and_the_advice_works(read, capsys):
    with pytest.raises(BuildError, match=r"Add .*grid.* to a requirements\.txt beside main\.py"):
        read({"main.py": "import grid"})
    assert "Fetching" not in capsys.readouterr().out
    assert shipped(read({"main.py": "import grid", "requirements.txt": "grid"})) == {"grid 2.0"}


def test_a_few_packages_need_only_an_import(read, monkeypatch):
    monkeypatch.setitem(dependencies.NEED_ONLY_AN_IMPORT, "maps", "unlike")
    app = read({"main.py": "import maps"})
    assert (shipped(app), app.warnings) == ({"unlike 1.0"}, [])


@pytest.mark.parametrize("site", [".venv/lib/python3.9/site-packages", "env/Lib/site-packages"])
@pytest.mark.parametrize("main", ["import dice", "try: import dice\nexcept ImportError: exit()"])
def test_an_undeclared_package_is_taken_as_it_is_installed(read, site, main):
    held = {"dice.py": "import maps", "../../bin/roll": "", "__pycache__/dice.pyc": ""}
    files = in_venv("Py-Dice", "0.3", held, ["unlike"], site) | in_venv(
        "idle", "1", {"idle.py": ""}
    )
    app = read(files | {"main.py": main})
    assert shipped(app) == {"Py-Dice 0.3", "unlike 1.0"}
    assert set(app.packages[0].files) == {"dice.py", "Py_Dice-0.3.dist-info/METADATA"}
    [note] = app.warnings
    assert "add py-dice==0.3 to a requirements.txt" in note.text


def test_the_python_on_the_path_and_the_commands_own_are_searched(read, make_app, monkeypatch):
    other = make_app(in_venv("dice", "1", {"dice.py": ""}, site="a/site-packages"), name="other")
    monkeypatch.setenv("PYTHONPATH", str(other / "a/site-packages"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    monkeypatch.setattr(installed, "_search_path_of", installed._search_path_of.__wrapped__)
    assert shipped(read({"main.py": "import dice"})) == {"dice 1"}
    monkeypatch.setenv("PATH", "")
    [package] = read({"main.py": "import pathspec"}).packages
    assert package.key == "pathspec"


@pytest.mark.parametrize(
    ("line", "version", "warnings"),
    [
        ("grid", "1.5", 0),
        ("grid==2.0", "2.0", 0),
        ("grid==3", "1.5", 1),
        ("grid @ git+x:y", "1.5", 0),
    ],
)
def test_an_installed_copy_serves_if_it_fits_or_there_is_no_wheel(read, line, version, warnings):
    files = {"main.py": "import grid", "requirements.txt": line}
    app = read(files | in_venv("grid", "1.5", {"grid.py": ""}))
    assert (shipped(app), len(app.warnings)) == ({f"grid {version}"}, warnings)


def test_a_private_packages_secrets_stay_behind(read):
    held = {"dice/__init__.py": "", "dice/token.txt": "", "dice-1.dist-info/direct_url.json": ""}
    app = read({"main.py": "import dice"} | in_venv("dice", "1", held))
    assert [name for name in app.files if name.startswith("dice/")] == ["dice/__init__.py"]


@pytest.mark.parametrize("own", ["moles/__init__.py", "moles/holes.py"])
def test_packages_may_add_modules_under_the_games_own_name(read, own):
    main = "import moles.art\nfrom moles import rules, SPEED"
    app = read({"main.py": main, own: "", "requirements.txt": "moles-art\nmoles-rules\ntiles"})
    assert (shipped(app), app.warnings) == ({"moles-art 1.0", "moles-rules 1.0"}, [])


def test_packages_are_not_fetched_to_look_for_what_is_at_hand(read, capsys):
    files = {"main.py": "import dice, numpy", "requirements.txt": "absent\nunlike-dye"}
    app = read(files | in_venv("unlike-dye", "1", {"dice.py": "def chart(): import charts"}))
    assert (shipped(app), app.warnings, capsys.readouterr().out) == ({"unlike-dye 1"}, [], "")


def test_a_sideline_is_not_fetched_and_fails_only_when_it_is_used(read, capsys):
    main = "import matplotlib.pyplot as plt\ndef chart():\n    plt.show()"
    app = read({"main.py": main, "requirements.txt": "matplotlib"})
    assert "matplotlib/pyplot/__init__.py" in app.files
    assert app.warnings[0].text.startswith("matplotlib cannot work")
    with pytest.raises(BuildError, match="torch cannot work"):
        read({"main.py": "import torch\ntorch.load('bot')"})
    assert "Fetching" not in capsys.readouterr().out


def test_a_package_goes_without_its_compiled_part_if_it_can(read):
    app = read({"main.py": header("pytoml") + "import toml"})
    assert [name for name in app.files if name.startswith("toml")] == ["toml/__init__.py"]
    with pytest.raises(BuildError, match="fast needs its compiled part"):
        read({"main.py": header("tiles[x]") + "import fast\nfast.start()"})


def test_a_compiled_package_that_the_game_can_start_without_is_stood_in_for(read):
    main = "import fast\ndef log_in():\n    fast.connect()"
    app = read({"main.py": main, "requirements.txt": "fast"})
    [warning] = app.warnings
    assert str(warning).startswith("main.py:1: fast needs its compiled part")
    stand_in = ModuleType("fast")
    exec(app.files["fast/__init__.py"], vars(stand_in))
    with pytest.raises(stand_in.Error, match=r"fast\.connect cannot work"):
        stand_in.connect()


def test_a_package_that_cannot_be_had_is_told_once_and_stops_only_if_imported(read):
    [warning] = read({"main.py": header("gone")}).warnings
    assert "no wheel of gone" in warning.text
    with pytest.raises(BuildError, match=r"\Amain.py:4: gone is missing: pip found no wheel.*\Z"):
        read({"main.py": header("gone") + "import gone"})


def test_a_library_of_the_runtime_needs_only_an_import_and_meets_any_pin(read):
    assert read({"main.py": "import numpy.fft"}).libraries == {"numpy": ""}
    (note,) = read({"main.py": "import numpy", "requirements.txt": "NumPy==1.26"}).warnings
    assert "NumPy==1.26 is met by the runtime's own numpy 2.2.4" in str(note)
    assert read({"main.py": ""}).libraries == {}


def test_an_option_is_not_a_dependency(read):
    [warning] = read({"main.py": header("--index-url=x")}).warnings
    assert "not a dependency" in warning.text


def test_cffis_backend_may_be_imported_as_for_pygbag(read):
    app = read({"main.py": header("cffi") + "import _cffi_backend"})
    assert (shipped(app), app.warnings) == (set(), [])
