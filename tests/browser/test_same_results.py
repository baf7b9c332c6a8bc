"""Rules, bots and generators end in the very state in a browser that they do on the desktop."""

from importlib import import_module

import pytest

from games.chase.campaign.heists import heist
from tools import harness
from tools.balance.chase_heists import recorded, replay

HEIST = "the-golden-fish"
MAIN = """
    import platform
    from importlib import import_module

    link = platform.window.location.hash[1:]  # Empty in the build's rehearsal, which saves a run.
    if link == "heist":
        from games.chase.campaign.heists import heist
        from tools.balance.chase_heists import replay

        print("digest", [(it.x, it.y) for it in replay(heist(%r), %r).animals])
    elif link:
        print("digest", import_module(f"tools.balance.{link}").think())
"""


@pytest.mark.browsers("chromium", "firefox")
@pytest.mark.parametrize("link", ["chase", "heist", "pong", "space"])
def test_the_browser_and_the_desktop_agree(page, app_url, link):
    moves = recorded()[HEIST]
    files = {name: harness.ROOT / name for name in ("games", "tools/balance")}
    page.open(f"{app_url({'main.py': MAIN % (HEIST, moves), **files})}#{link}", wait=False)
    if link == "heist":
        digest = [(it.x, it.y) for it in replay(heist(HEIST), moves).animals]
    else:
        digest = import_module(f"tools.balance.{link}").think()
    assert page.wait_console("^digest ") == f"digest {digest}"
