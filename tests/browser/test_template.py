"""An author's own page around the game."""

import pytest

from tests.browser.hosts import GREEN, small_game

BOX = "document.getElementById('{}').getBoundingClientRect().toJSON()"
OWN = """<!DOCTYPE html>
<html lang="en">
<head>
<title>Mine &amp; {{title}}</title>
<style>#game { width: 480px; margin: 0 auto } footer { height: 900px }</style>
<script>function greet(name) { console.log(`hello ${name}`); }</script>
</head>
<body>
<h1 id="heading">Moles</h1>
{{ game }}
<footer id="foot">By me</footer>
</body>
</html>"""


def game_with(template, code=""):
    main = small_game()["main.py"].replace("asyncio.run(main())", f"{code}; asyncio.run(main())")
    return {"main.py": main, "page.html": template, "canvas-arcade.toml": 'template = "page.html"'}


@pytest.mark.browsers
def test_the_game_plays_in_a_box_on_the_authors_page(page, app_url):
    page.open(app_url(game_with(OWN, "import platform; platform.window.greet('mole')")))
    page.wait_console("hello mole")
    heading, canvas, foot = (page.js(BOX.format(name)) for name in ("heading", "canvas", "foot"))
    assert (canvas["width"], canvas["height"]) == pytest.approx((480, 270), abs=1)
    assert heading["bottom"] <= canvas["top"] < canvas["bottom"] <= foot["top"] + 1
    assert page.js("[document.title, scrollBy(0, 10), scrollY]")[::2] == ["Mine & Moles", 10]
    middle = round(canvas["left"] + 240), round(canvas["top"] + 135)
    assert tuple(page.screenshot().get_at(middle))[:3] == GREEN
    page.click(480, 90)
    x, y = page.wait_console("^press").split()[1:]
    assert (int(x), int(y)) == pytest.approx((480, 90), abs=2)
    page.press("KeyE")
    page.allow("no lives")
    page.wait_state("error")
    assert page.js(BOX.format("card"))["width"] == pytest.approx(480, abs=1)


def test_with_no_place_marked_the_game_has_the_whole_page(page, app_url):
    page.open(app_url(game_with("<script>console.log('mine', '</body>')</script>", "pass")))
    page.wait_console("mine </body>")
    assert page.js(BOX.format("canvas"))["width"] == page.js("innerWidth")


def test_a_copy_of_pygbags_page_lends_the_functions_that_the_game_calls(page, app_url):
    stock = """<html><script src="{{cookiecutter.cdn}}pythons.js">import embed</script>
        <script>config = {ume_block: {{cookiecutter.ume_block}}}</script>
        <script src="https://pygame-web.github.io/archives/0.9/browserfs.min.js"></script>
        <div id="transfer"><div id="status">Downloading...</div></div><canvas id="canvas"></canvas>
        <script>function greet(name) { console.log(`hello ${name}`); }</script>"""
    main = game_with("", "import platform; platform.window.greet('mole')")["main.py"]
    page.open(app_url({"main.py": main, "web/black.tmpl": stock}))
    page.wait_console("hello mole")
    assert page.js(BOX.format("canvas"))["width"] == page.js("innerWidth")
