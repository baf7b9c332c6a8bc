"""The chase's sneaking song, and a band for each room."""

from games.shell.sound.song import Band, Section, arrange
from games.shell.sound.synth import Tune, Voice

SNEAK = Section(
    "Am Am Dm Dm E Am Dm E",
    "A4 . C5 . E5 . D#5 E5 | . . C5 . A4 . . . | A4 . D5 . F5 . E5 F5 | . . D5 . A4 . . . |"
    "G#4 . B4 . E5 . D5 B4 | C5 . E5 . A5 - . . | F5 . E5 . D#5 . E5 . | B4 . G#4 . E4 . . .",
)
SCAMPER = Section(
    "Dm Am E Am Dm Am B E",
    "D5 F5 A5 . F5 . D5 . | C5 E5 A5 . E5 . C5 . | B4 . E5 . G#5 . E5 D5 | C5 . A4 . . . E4 . |"
    "F4 A4 D5 . F5 . A5 . | E5 . C5 . A4 . C5 . | B4 . D#5 . F#5 . D#5 . | E5 - . . E4 . . .",
)
ROMP = Section(
    "C C G G F C Dm E",
    "E5 E5 . E5 G5 . E5 . | C5 . D5 . E5 - . . | D5 D5 . D5 G5 . D5 . | B4 . C5 . D5 - . . |"
    "A4 C5 F5 . A5 . F5 . | G5 . E5 . C5 . E5 . | D5 . F5 . A5 . F5 . | G#5 . E5 . B4 . . .",
)
TIPTOE = Section(
    "Am Am F E Am Am F E",
    "A4 . . . B4 . . . | C5 . . . A4 . . . | F5 . . . C5 . A4 . | G#4 . B4 . E5 . . . |"
    "A5 . . . E5 . . . | C5 . . . E5 . D#5 E5 | F5 . C5 . A4 . F4 . | E4 . G#4 . B4 . D5 .",
    hushed=True,
)
SONG = SNEAK, SCAMPER, ROMP, SNEAK, SCAMPER, TIPTOE

BELL, WHISTLE = Voice("", "bell", 0.65, decay=4), Voice("", "sine", 0.6, decay=2, attack=0.02)
CLARINET, PLUCK = Voice("", "square", 0.4), Voice("", "triangle", 0.75, decay=5)
KAZOO = Voice("", "saw", 0.6, attack=0.02)
BRUSH = Voice(". . A7 . . . A7 A7", "noise", 0.15, decay=9)
PAWS = Voice("A2 . . . A2 . A2 .", "sine", 0.7, drop=0.35, tense=1)
STABS = Voice(". f4", "square", 0.22, decay=6, tense=1)
SCURRY = Voice("r5 t5 f5 t5", "triangle", 0.3, decay=5, tense=2)
CLOSING_IN = PAWS, STABS, SCURRY

BANDS = (
    Band(  # On the carpet.
        beats_per_minute=300,
        semitones=0,
        opening=0,
        leads=(BELL, CLARINET),
        bass=Voice("r2 . f3 . r2 . t3 .", volume=0.9, decay=2),
        colour=(BRUSH,),
        tense=CLOSING_IN,
    ),
    Band(  # Pots and pans.
        beats_per_minute=320,
        semitones=3,
        opening=1,
        leads=(PLUCK, BELL),
        bass=Voice("r2 . . r2 f2 . . f2", volume=0.9, decay=2),
        colour=(Voice(". . t6 . . f6 . .", "bell", 0.16, decay=9), BRUSH),
        tense=(PAWS._replace(notes="A2 ."), STABS, SCURRY),
    ),
    Band(  # Out of doors.
        beats_per_minute=272,
        semitones=5,
        opening=2,
        leads=(WHISTLE, PLUCK),
        bass=Voice("r2 - - . f2 - . t2", volume=0.9),
        colour=(Voice(". . t4 f4", "triangle", 0.28, decay=5),),
        tense=CLOSING_IN,
    ),
    Band(  # A tall clock.
        beats_per_minute=264,
        semitones=-3,
        opening=5,
        leads=(CLARINET, WHISTLE),
        bass=Voice("r3 - t3 - f3 - t3 -", volume=0.8),
        colour=(Voice("E6 . . . B5 . . .", "sine", 0.2, decay=14),),
        tense=(PAWS, STABS._replace(notes=". . t4 t4"), SCURRY._replace(wave="bell")),
    ),
    Band(  # A toy band.
        beats_per_minute=330,
        semitones=2,
        opening=2,
        leads=(KAZOO, BELL),
        bass=Voice("r3 . f2 .", "square", 0.6, decay=2),
        colour=(Voice(". t4", "bell", 0.25, decay=6), BRUSH),
        tense=(PAWS, STABS._replace(notes=". r5"), SCURRY._replace(notes="f5 r5 t5 r5")),
    ),
)


def tune(number: int) -> Tune:
    """For the room with this number. Any number will do."""
    return arrange(SONG, BANDS[number % len(BANDS)])
