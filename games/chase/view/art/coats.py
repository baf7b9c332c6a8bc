"""The colours of fur, and what each animal wears."""

from typing import NamedTuple

from games.chase.rules.tuning import CAT
from games.shell.draw.palette import CREAM, INK, TANGERINE, Colour, mix, shade

OUTLINE = INK
OUTLINE_WIDTH = 2.2

MILK_SHADE: Colour = (0xDD, 0xCB, 0xD2)
PINK: Colour = (0xFF, 0x9F, 0xAE)
THROAT: Colour = (0x8A, 0x2B, 0x50)


class Coat(NamedTuple):
    fur: Colour
    """Most of a cat, and a dog's head and saddle."""
    marks: Colour
    """A cat's stripes and a dog's ears."""
    pale: Colour = CREAM

    @property
    def shade(self) -> Colour:
        return mix(self.fur, self.marks, 0.45)

    @property
    def pale_shade(self) -> Colour:
        return shade(self.pale, 0.17)


class Outfit(NamedTuple):
    """By name. With no coat, an animal has its kind's own."""

    coat: str = ""
    hat: str = ""

    def coat_of(self, kind: int) -> Coat:
        return COATS.get(self.coat, GINGER if kind == CAT else BEAGLE)


GINGER = Coat(TANGERINE, (0xC9, 0x55, 0x30))
BEAGLE = Coat((0xC9, 0x8A, 0x5A), (0x70, 0x42, 0x3E))
COATS = {
    "Smoke": Coat((0xA4, 0xAE, 0xCF), (0x62, 0x68, 0x94)),
    "Snow": Coat((0xFA, 0xF4, 0xFF), (0xBC, 0xAE, 0xDC)),
    "Midnight": Coat((0x5E, 0x58, 0x8C), (0x38, 0x32, 0x60), (0xDD, 0xD8, 0xF4)),
    "Candy": Coat((0xFF, 0xA8, 0xCB), (0xD9, 0x5C, 0x9A), (0xFF, 0xE9, 0xF1)),
    "Mint": Coat((0x7C, 0xE6, 0xC0), (0x2F, 0x9E, 0x8C)),
    "Gold": Coat((0xFF, 0xD5, 0x4A), (0xD9, 0x92, 0x1E), (0xFF, 0xF3, 0xB8)),
    "Sable": Coat((0x6B, 0x55, 0x5C), (0x3C, 0x2E, 0x44), (0xE2, 0xA8, 0x6C)),
    "Rust": Coat((0xB8, 0x5E, 0x44), (0x66, 0x32, 0x34), (0xE8, 0xB0, 0x84)),
    "Honey": Coat((0xF2, 0xC6, 0x86), (0xC4, 0x8A, 0x4E)),
    "Ghost": Coat((0xC8, 0xEC, 0xFF), (0x8C, 0xC8, 0xF0), (0xFF, 0xFF, 0xFF)),
}
PLAIN = Outfit()
RIVAL_OUTFITS = {
    "Biscuit": Outfit("", "Nightcap"),
    "Pip": Outfit("Honey", "Propeller"),
    "Major": Outfit("Sable", "Peaked cap"),
    "Duchess": Outfit("Candy", "Bow"),
    "Scout": Outfit("Smoke", "Ranger"),
    "Sniff": Outfit("Rust", "Deerstalker"),
    "Sultan": Outfit("Smoke", "Fez"),
    "Pearl": Outfit("Snow", "Bow"),
    "Dumpling": Outfit("Honey", "Chef"),
    "Minx": Outfit("Midnight", "Beanie"),
}
