"""The space game's slow song, and a band for each sector."""

from games.shell.sound.song import Band, Section, arrange
from games.shell.sound.synth import Tune, Voice

LAUNCH = Section(
    "G Em C D",
    "B4 - - D5 F#5 - - - | E5 - - B4 G4 - - - | A4 - - B4 E5 - D5 - | F#4 - - - - - . .",
)
ORBIT = Section(
    "Em C G D",
    "G5 - - F#5 E5 - B4 - | E5 - - - G5 - E5 - | D5 - - B4 G4 - A4 B4 | A4 - - - - - . .",
)
FAR_SIDE = Section(
    "Am Em C D",
    "C5 - E5 - A5 - - - | G5 - - F#5 E5 - - - | E5 - G5 - B5 - A5 G5 | F#5 - - - D5 - . .",
)
LANDFALL = Section(
    "G C D G",
    "B4 - D5 - G5 - - - | G5 - E5 - C5 - - - | A4 - C5 - F#5 - E5 - | G5 - - - - - . .",
)
ADRIFT = Section(
    "C Bm Am D",
    "E5 - - - - - G4 - | D5 - - - - - F#4 - | C5 - - - B4 - A4 - | A4 - - - F#4 - . .",
    hushed=True,
)
SONG = LAUNCH, ORBIT, FAR_SIDE, LAUNCH, LANDFALL, ADRIFT

BELL, GLASS = Voice("", "bell", 0.5, decay=4), Voice("", "sine", 0.45, decay=2, attack=0.08)
HARP, HORN = Voice("", "triangle", 0.55, decay=5), Voice("", "saw", 0.4, decay=2.5, attack=0.12)
DRONE = Voice("r2 - - - - - - -", volume=0.6, decay=1.2, attack=0.25)
PULSE = Voice("G2 . . G2 G2 . . .", "sine", 0.45, decay=7, drop=0.5, tense=1)
BEACON = Voice("r5 f5", "bell", 0.18, decay=7, tense=2)
NEARING = PULSE, BEACON

BANDS = (
    Band(  # Home waters.
        beats_per_minute=132,
        semitones=0,
        opening=0,
        leads=(BELL, GLASS),
        bass=DRONE,
        colour=(Voice("r3 f3 r4 f3 t4 f3 r4 f3", "sine", 0.45),),
        tense=NEARING,
    ),
    Band(  # Rubble.
        beats_per_minute=148,
        semitones=2,
        opening=1,
        leads=(HARP, BELL),
        bass=DRONE._replace(notes="r2 - - r2 - - f2 -", decay=2, attack=0.02),
        colour=(Voice(". t4 . f3 . t4 r4 .", "triangle", 0.35, decay=6),),
        tense=NEARING,
    ),
    Band(  # Mist.
        beats_per_minute=116,
        semitones=-2,
        opening=2,
        leads=(GLASS, HORN),
        bass=DRONE,
        colour=(Voice("t3 - - - f3 - - -", "sine", 0.4, decay=1, attack=0.4),),
        tense=(PULSE, BEACON._replace(notes="t5 r5 f5 r5")),
    ),
    Band(  # Ice.
        beats_per_minute=140,
        semitones=4,
        opening=4,
        leads=(BELL, HARP),
        bass=DRONE,
        colour=(Voice("r4 t4 f4 r5 f4 t4 r4 .", "bell", 0.3, decay=6),),
        tense=(PULSE, BEACON._replace(wave="sine")),
    ),
    Band(  # The deep.
        beats_per_minute=124,
        semitones=-4,
        opening=5,
        leads=(HORN, BELL),
        bass=DRONE._replace(notes="r3 - - - r2 - - -"),
        colour=(Voice("f4 . t4 . r4 . t4 r4", "triangle", 0.35, decay=4),),
        tense=NEARING,
    ),
    Band(  # The way home.
        beats_per_minute=156,
        semitones=1,
        opening=2,
        leads=(GLASS, HARP),
        bass=DRONE._replace(notes="r2 - f2 - r3 - f2 -", decay=2, attack=0.02),
        colour=(Voice("r4 f4 t4 f4", "square", 0.2, decay=5),),
        tense=NEARING,
    ),
)


def tune(number: int) -> Tune:
    """For the sector with this number. Any number will do."""
    return arrange(SONG, BANDS[number % len(BANDS)])
