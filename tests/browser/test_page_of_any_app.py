"""An unchanged pygbag project, from its folder to its first frame."""

import io
import json
import wave
import zipfile

MAIN = """
    # /// script
    # dependencies = ["pygame-ce", "tiles"]
    # ///
    import asyncio, json, os
    import pygame
    import tiles

    async def main():
        pygame.init()
        pygame.display.set_mode((300, 500))
        pygame.display.flip()
        print(json.dumps({
            "files": sorted(os.path.join(d, f)[2:] for d, _, fs in os.walk(".") for f in fs),
            "seconds": round(pygame.Sound("sons/été 100% #1.wav").get_length(), 2),
            "tile": tiles.SIZE,
            "font": pygame.Font("fonts/display.ttf", 20).name,
        }))

    asyncio.run(main())
"""


def half_a_second_of_silence():
    with wave.open(data := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(44100))
    return data.getvalue()


def test_files_fonts_and_dependencies_arrive(page, build_app, serve, tmp_path):
    wheel = tmp_path / "tiles-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tiles.py", "SIZE = 32")
        records = {
            "METADATA": "Metadata-Version: 2.1\nName: tiles\nVersion: 1.0",
            "WHEEL": "Wheel-Version: 1.0\nTag: py3-none-any",
            "RECORD": "tiles.py,,\ntiles-1.0.dist-info/METADATA,,\ntiles-1.0.dist-info/LICENSE,,",
            "LICENSE": "Tile freely.",
        }
        for name, text in records.items():
            archive.writestr(f"tiles-1.0.dist-info/{name}", text)
    site = build_app(
        {
            "main.py": MAIN.replace('"tiles"', f'"tiles @ {wheel.as_uri()}"'),
            "sons/e\u0301te\u0301 100% #1.wav": half_a_second_of_silence(),
            "pygbag.ini": '[DEPENDENCIES]\nignoreDirs = ["/raw"]\nignoreFiles = []',
            "canvas-arcade.toml": """
                [[fonts]]
                package = "font-fredoka-one"
                target = "fonts/display.ttf"
            """,
            **dict.fromkeys(["raw/take.wav", ".env", "tests/test_a.py"], ""),
        }
    )
    page.open(serve(site))
    assert json.loads(page.wait_console('^{"files"')) == {
        "files": [
            "fonts/display.ttf",
            "main.py",
            "sons/été 100% #1.wav",
            "tiles-1.0.dist-info/METADATA",
            "tiles.py",
        ],
        "seconds": 0.5,
        "tile": 32,
        "font": "Subsetdisplay",
    }
    assert "Tile freely." in (site / "licences.txt").read_text()
    assert page.js("document.getElementById('canvas').clientWidth") == 720 * 300 / 500
