"""The arcade's colours: a toy box at dusk."""

Colour = tuple[int, int, int]
Paint = Colour | tuple[int, int, int, int]
"""A colour, with or without an alpha."""

INK: Colour = (0x1B, 0x17, 0x40)
NIGHT: Colour = (0x26, 0x20, 0x58)
DUSK: Colour = (0x3A, 0x33, 0x80)
MIST: Colour = (0xB9, 0xB4, 0xE6)
CREAM: Colour = (0xFF, 0xF6, 0xE5)
SUN: Colour = (0xFF, 0xC9, 0x4D)
TANGERINE: Colour = (0xFF, 0x9A, 0x4D)
CORAL: Colour = (0xFF, 0x84, 0x8C)
MINT: Colour = (0x5F, 0xE0, 0xB0)
SKY: Colour = (0x5C, 0xC4, 0xFF)
LILAC: Colour = (0xB7, 0x9C, 0xFF)
WHITE: Colour = (0xFF, 0xFF, 0xFF)

ACCENTS = (SUN, TANGERINE, CORAL, MINT, SKY, LILAC)
"""Any accent, CREAM or MIST is legible on INK, NIGHT or DUSK, and the other way round."""


def mix(start: Colour, end: Colour, part: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = start, end
    return (
        round(red + (to_red - red) * part),
        round(green + (to_green - green) * part),
        round(blue + (to_blue - blue) * part),
    )


def shade(colour: Colour, part: float = 0.25) -> Colour:
    return mix(colour, INK, part)


def tint(colour: Colour, part: float = 0.35) -> Colour:
    return mix(colour, WHITE, part)


def fade(colour: Colour, opacity: float) -> Paint:
    return (*colour, round(255 * opacity))
