"""Pong's song, and a band for each rival's court."""

from games.shell.sound.song import Band, Section, arrange
from games.shell.sound.synth import Tune, Voice

SERVE = Section(
    "Am F C G Am F C E",
    "E5 - - A4 - C5 D5 E5 | C5 - - A4 - - . . | G4 - - C5 - E5 G5 E5 | D5 - - - B4 - . . |"
    "E5 - - A4 - C5 D5 E5 | A5 - - F5 - C5 - . | G5 - E5 - C5 - D5 E5 | B4 - - - G#4 - . .",
)
CHORUS = Section(
    "F G Em Am F G E E",
    "A5 - A5 G5 F5 - C5 - | G5 - G5 F5 D5 - B4 - | E5 - G5 - B5 - G5 E5 | A5 - - E5 - - . . |"
    "A5 - A5 G5 F5 - A5 C6 | B5 - G5 - D5 - G5 - | G#5 - E5 - B4 - D5 - | E5 - - - - - . .",
)
TO_AND_FRO = Section(
    "Am Am Dm Dm F G Am E",
    "A4 . . E5 . . A4 . | E5 . C5 . B4 A4 . . | D5 . . A5 . . D5 . | A5 . F5 . E5 D5 . . |"
    "C5 . . F5 . . A5 . | B4 . . D5 . . G5 . | E5 D5 C5 B4 C5 - A4 - | B4 - - - . . . .",
)
BREATHER = Section(
    "C G Am Em F C Dm E",
    "G5 - - - E5 - - - | D5 - - - - - B4 D5 | C5 - - - E5 - A5 - | G5 - - - - - . . |"
    "A5 - - - F5 - - - | G5 - - - E5 - C5 - | D5 - F5 - A5 - F5 - | E5 - - - G#5 - - -",
    hushed=True,
)
SONG = SERVE, CHORUS, TO_AND_FRO, SERVE, CHORUS, BREATHER

BELL, FLUTE = Voice("", "bell", 0.6), Voice("", "sine", 0.55, decay=1.5, attack=0.03)
REED, BRASS = Voice("", "square", 0.36, decay=2.5), Voice("", "saw", 0.55, decay=2, attack=0.02)
PLUCK = Voice("", "triangle", 0.7, decay=5)
KICK = Voice("D3 .", "sine", 0.8, decay=4, drop=0.3, tense=1)
HATS = Voice(". A7 C6 A7", "noise", 0.25, decay=8, tense=1)
RUNS = Voice("r4 f4 t5 f4", "saw", 0.4, decay=4, tense=2)
DRIVE = KICK, HATS, RUNS

BANDS = (
    Band(  # A stroll round the garden.
        beats_per_minute=232,
        semitones=3,
        opening=0,
        leads=(BELL, FLUTE),
        bass=Voice("r2 - . . f2 - . .", volume=0.9),
        colour=(Voice(". . t4 . . . f4 .", "sine", 0.35),),
        tense=(KICK._replace(notes="D3 . . ."), HATS, RUNS._replace(wave="triangle")),
    ),
    Band(  # Lazy, and off the beat.
        beats_per_minute=208,
        semitones=-2,
        opening=2,
        leads=(FLUTE, PLUCK),
        bass=Voice("r2 - - r2 . f2 t2 .", volume=0.9, decay=2),
        colour=(Voice(". t4", "square", 0.16, decay=7), Voice(". f4", "square", 0.14, decay=7)),
        tense=(KICK._replace(notes=". . D3 ."), HATS, RUNS._replace(wave="bell")),
    ),
    Band(  # Neon.
        beats_per_minute=256,
        semitones=0,
        opening=0,
        leads=(BRASS, REED),
        bass=Voice("r2 . r2 r3 . r2 f3 .", volume=0.9),
        colour=(Voice("t4 - - t4 - - f4 -", "triangle", 0.25),),
        tense=DRIVE,
    ),
    Band(  # Three, three and two.
        beats_per_minute=240,
        semitones=-4,
        opening=1,
        leads=(PLUCK, REED),
        bass=Voice("r2 - - f2 - - r3 -", volume=0.9),
        colour=(Voice("r4 t4 f4 t5 f4 t4 r4 f3", "sine", 0.3),),
        tense=(KICK._replace(notes="D3 . . D3 . . D3 ."), HATS, RUNS._replace(notes="t5 r5 f4 r5")),
    ),
    Band(  # A stomp.
        beats_per_minute=272,
        semitones=-5,
        opening=2,
        leads=(REED, BRASS),
        bass=Voice("r3 r3 r3 r3 r3 r3 f3 r3", "saw", 0.8),
        colour=(Voice("f3 - - - r4 - - -", "triangle", 0.3, decay=1.5),),
        tense=(KICK, HATS._replace(notes=". . C6 . . . C6 C6", volume=0.4), RUNS),
    ),
    Band(  # Among the stars.
        beats_per_minute=264,
        semitones=2,
        opening=1,
        leads=(BELL, BRASS),
        bass=Voice("r2 r3", volume=0.8),
        colour=(Voice("r5 f5 t5 f5", "sine", 0.2, decay=6), Voice("t4 - - -", "sine", 0.2, 1, 0.2)),
        tense=DRIVE,
    ),
)


def tune(number: int) -> Tune:
    """For the court of the rival with this number."""
    return arrange(SONG, BANDS[number % len(BANDS)])
