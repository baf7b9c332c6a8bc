"""Barks, mews, skids and crashes."""

from games.chase.rules.events import Deed
from games.chase.rules.state import Power
from games.shell.sound.synth import Sound, Tone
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
HEAVE: Sound = (Tone(160, 0.26, "triangle", to=300, attack=0.04, decay=1.5),)
RUSTLE: Sound = (Tone(900, 0.14, "noise", to=400, volume=0.4, attack=0.02),)
CREAK: Sound = (Tone(210, 0.34, "saw", to=340, volume=0.6, attack=0.03, decay=1, vibrato=3),)
RATTLE: Sound = tuple(
    Tone(880 + 40 * n, 0.06, "bell", delay=0.2 * n - 0.008 * n * n, volume=0.4) for n in range(7)
)
CRASH: Sound = (
    Tone(3000, 0.35, "noise", to=900, volume=0.7),
    *(
        Tone(pitch, 0.12, "bell", delay=0.06 * n, volume=0.4)
        for n, pitch in enumerate((2100, 1650, 2500))
    ),
)
HUH: Sound = (Tone(240, 0.22, "triangle", to=430, attack=0.03, decay=1.5, volume=0.7),)
HISS: Sound = (Tone(3400, 0.32, "noise", to=2400, attack=0.04, volume=0.5),)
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
    Deed.LIFTED: (HEAVE, HEAVE),
    Deed.DROPPED: (THUD, THUD),
    Deed.HID: (RUSTLE, RUSTLE),
    Deed.CREAKED: (CREAK, CREAK),
    Deed.NUDGED: (RATTLE, RATTLE),
    Deed.SMASHED: (CRASH, CRASH),
    Deed.WONDERED: (HUH, HUH),
    Deed.SPOTTED: (HISS, WOOF),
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
