"""The arcade without a window beside the one in a page, to know where things are."""

import json

from games.host.base import Window
from tools.headless import Player, open_display, saved

SAVE = "localStorage['canvas-arcade.save']"
SEEN = 40
"""Frames after which a new screen takes presses."""


def shape(page):
    return Window(*page.js("[innerWidth, innerHeight, devicePixelRatio]"))


def twin(page, link, **options):
    open_display()
    touch = page.js("matchMedia('(pointer: coarse)').matches")
    return Player(link, window=shape(page), touch=touch, **options)


def choose(page, double, *labels):
    """Click or tap each in turn, in both."""
    for label in labels:
        page.advance(SEEN)
        (page.tap if double.host.touch else page.click)(*double.find(label))
        double.choose(label)


def play(page, url, link, values=None):
    """Open a link on these saved values and start play. Returns the twin."""
    storage = saved(values or {})
    page.preload(f"if (location.host) {SAVE} ??= {json.dumps(storage['save'])};")
    page.open(f"{url}#{link}", held=True)
    double = twin(page, link, storage=storage)
    choose(page, double, "Play")
    return double


def values_in(page):
    return json.loads(page.js(SAVE))["values"]
