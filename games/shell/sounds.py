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

MENU_TUNE = Tune(
    200,
    (
        Voice(
            "E5 - G5 - . A5 G5 - | E5 - C5 - - - . . | F5 - A5 - . C6 A5 - | G5 - - - D5 - . . |"
            "E5 - G5 - . A5 G5 - | C6 - A5 - E5 - . . | F5 - E5 - D5 - G4 - | C5 - - - - - . . |",
            "bell",
            volume=0.7,
        ),
        Voice(
            ". G4 . E4 . G4 . E4 | . A4 . E4 . A4 . E4 | . A4 . F4 . A4 . F4 | . B4 . G4 . B4 . G4",
            "sine",
            volume=0.35,
        ),
        Voice("C3 - - G3 C3 - . . | A2 - - E3 A2 - . . | F2 - - C3 F3 - . . | G2 - - D3 G3 - . ."),
    ),
)
