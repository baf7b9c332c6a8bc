"""The shell's own sounds."""

from games.shell.sound.synth import Sound, Tone, Tune, Voice, note


def jingle(notes: str, gap: float, *, ring: float = 0.3) -> Sound:
    """Bell notes, `gap` seconds apart."""
    return tuple(
        Tone(note(name), ring, "bell", delay=gap * at) for at, name in enumerate(notes.split())
    )


MOVE: Sound = (Tone(620, 0.05, "triangle", to=700, volume=0.4),)
CHOOSE: Sound = (Tone(520, 0.09, "bell", volume=0.6), Tone(780, 0.16, "bell", delay=0.06))
LEAVE: Sound = (Tone(520, 0.12, "triangle", to=330, volume=0.6),)
WIN = jingle("C5 E5 G5 C6 G5 C6", 0.1, ring=0.4)
LOSE = jingle("G4 E4 C4", 0.17, ring=0.45)

_WELCOME = (
    "E5 - G5 - . A5 G5 - | E5 - C5 - - - . . | F5 - A5 - . C6 A5 - | G5 - - - D5 - . . |"
    "E5 - G5 - . A5 G5 - | C6 - A5 - E5 - . . | F5 - E5 - D5 - G4 - | C5 - - - - - . . |"
)
_STROLL = (
    "C5 . E5 . G5 - E5 C5 | A4 . C5 . E5 - C5 A4 | A4 C5 F5 - A5 - F5 - | G5 - D5 - B4 - . . |"
    "C5 . E5 . G5 - C6 - | B5 - A5 - E5 - . . | A5 G5 F5 - C5 - A4 - | B4 - D5 - G5 - . . |"
)
_ECHO = (
    "G5 - - - E5 - G5 - | A5 - - - - - E5 - | F5 - - - A5 - C6 - | B5 - - - G5 - - - |"
    "G5 E5 G5 - C6 - G5 - | A5 E5 A5 - C6 - A5 - | A5 - F5 - C5 - F5 - | D5 - G5 - B5 - . . |"
)
_DUSK = (
    "E5 - - - - - - - | C5 - - - A4 - - - | C5 - - - - - F5 - | D5 - - - - - . . |"
    "G4 - - - C5 - E5 - | E5 - - - - - C5 - | A4 - - - C5 - - - | B4 - - - D5 - . . |"
)
_REST = ". " * 64
MENU_TUNE = Tune(
    200,
    (
        Voice(_WELCOME + _REST + _ECHO + _REST, "bell", volume=0.7),
        Voice(_REST + _STROLL + _REST + _REST, "triangle", volume=0.6, decay=4),
        Voice(_REST * 3 + _DUSK, "sine", volume=0.5, decay=1.5, attack=0.04),
        Voice(
            ". G4 . E4 . G4 . E4 | . A4 . E4 . A4 . E4 | . A4 . F4 . A4 . F4 | . B4 . G4 . B4 . G4",
            "sine",
            volume=0.35,
        ),
        Voice("C3 - - G3 C3 - . . | A2 - - E3 A2 - . . | F2 - - C3 F3 - . . | G2 - - D3 G3 - . ."),
    ),
)
