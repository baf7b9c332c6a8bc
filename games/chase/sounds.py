"""Barks, mews, skids and a sneaking tune."""

from games.chase.rules.state import Deed, Power
from games.shell.sound.synth import Sound, Tone, Tune, Voice
from games.shell.sounds import jingle

WOOF: Sound = (
    Tone(190, 0.05, "saw", to=330, decay=0),
    Tone(330, 0.14, "saw", to=140, delay=0.045),
    Tone(700, 0.12, "noise", volume=0.35),
)
GROWL: Sound = (Tone(85, 0.24, "saw", to=125, volume=0.7, attack=0.04, decay=0.5, vibrato=2),)
MEW: Sound = (
    Tone(620, 0.12, "saw", to=1020, attack=0.03, decay=0, volume=0.7),
    Tone(1020, 0.34, "saw", to=520, delay=0.11, decay=2, vibrato=0.5, volume=0.7),
    Tone(160, 0.12, to=60),
)
YELP: Sound = (
    Tone(520, 0.1, "saw", to=900, volume=0.7),
    Tone(820, 0.18, "saw", to=460, delay=0.12, volume=0.7),
    Tone(160, 0.12, to=60),
)
HOP: Sound = (Tone(330, 0.18, "triangle", to=880, volume=0.7),)
PAT: Sound = (Tone(220, 0.06, to=110, volume=0.5),)
THUD: Sound = (Tone(150, 0.2, to=50), Tone(400, 0.22, "noise", to=150, volume=0.5))
SQUEAK: Sound = (Tone(1250, 0.14, "triangle", to=1650, volume=0.22, attack=0.02, vibrato=1),)
BONK: Sound = (Tone(300, 0.1, "bell", to=170, volume=0.8, decay=6),)
BOING: Sound = (Tone(140, 0.36, "triangle", to=420, vibrato=3, decay=2.5),)
CLACK: Sound = (
    Tone(520, 0.04, "square", to=300, volume=0.5),
    Tone(400, 0.05, "square", to=240, delay=0.13, volume=0.5),
)
SLIDE_WHISTLE: Sound = (Tone(1400, 0.42, to=300, decay=1, vibrato=0.6, volume=0.7),)
MUNCH: Sound = tuple(
    Tone(1100, 0.06, "noise", to=500, delay=0.13 * n, volume=0.5) for n in range(3)
)
POW: Sound = (Tone(240, 0.25, "square", to=60), Tone(1500, 0.12, "noise", volume=0.6))
GULP = jingle("E5 A5", 0.07)
GO = jingle("A4 A5", 0.09, ring=0.35)
ROUND_OVER = jingle("A4 C#5 E5 A5", 0.09, ring=0.35)
TICK: Sound = (Tone(990, 0.05, "bell", volume=0.5),)

DEEDS: dict[Deed, tuple[Sound, Sound]] = {
    Deed.LEAPT: (HOP, HOP),
    Deed.LANDED: (PAT, PAT),
    Deed.CROUCHED: (SQUEAK, GROWL),
    Deed.LUNGED: (WOOF, WOOF),
    Deed.SPRAWLED: (THUD, THUD),
    Deed.SKIDDED: (SQUEAK, SQUEAK),
    Deed.BONKED: (BONK, BONK),
    Deed.BOUNCED: (BOING, BOING),
    Deed.FLAPPED: (CLACK, CLACK),
    Deed.SLIPPED: (SLIDE_WHISTLE, SLIDE_WHISTLE),
    Deed.NIBBLED: (MUNCH, MUNCH),
    Deed.STOLE: (GULP, GULP),
    Deed.CAUGHT: (MEW, YELP),
    Deed.BOWLED_OVER: (POW, POW),
}
"""For the cat, and for the dog."""
POWERS: dict[Power, Sound] = {
    Power.GROW: jingle("A3 C#4 E4 A4 C#5", 0.05, ring=0.15),
    Power.SHRINK: jingle("E6 C#6 A5 E5 C#5", 0.05, ring=0.15),
    Power.ZOOM: (Tone(300, 0.3, "saw", to=1500, decay=1.5, volume=0.6),),
    Power.BANANA: jingle("A5 F#5 A5", 0.07, ring=0.15),
}
ALL = tuple(
    dict.fromkeys(
        (
            GO,
            *(sound for pair in DEEDS.values() for sound in pair),
            *POWERS.values(),
            ROUND_OVER,
            TICK,
        )
    )
)

TUNE = Tune(
    300,
    (
        Voice(
            "A4 . C5 . E5 . D#5 E5 | . . C5 . A4 . . . |"
            "A4 . D5 . F5 . E5 F5 | . . D5 . A4 . . . |"
            "G#4 . B4 . E5 . D5 B4 | C5 . E5 . A5 - . . |"
            "F5 . E5 . D#5 . E5 . | B4 . G#4 . E4 . . . |",
            "bell",
            volume=0.6,
            decay=4,
        ),
        Voice(
            "A2 . E3 . A2 . E3 . | A2 . E3 . C3 . C#3 . |"
            "D3 . A3 . D3 . A3 . | D3 . A3 . F3 . D#3 . |"
            "E3 . B2 . E3 . G#2 . | A2 . E3 . C3 . A2 . |"
            "D3 . F3 . B2 . D#3 . | E3 . D3 . C3 . B2 . |",
            volume=0.9,
        ),
        Voice(". . A7 . . . A7 A7", "noise", volume=0.15, decay=9),
        Voice("A2 . . . A2 . A2 .", "sine", volume=0.7, drop=0.35, tense=True),
        Voice(". E4 . E4 . E4 . E4", "square", volume=0.25, decay=6, tense=True),
    ),
)
