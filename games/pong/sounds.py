"""Pong's sounds."""

from games.shell.sound.synth import Sound, Tone
from games.shell.sounds import jingle

HIT: Sound = (
    Tone(330, 0.13, "bell", to=300, decay=5),
    Tone(1800, 0.025, "noise", volume=0.3),
)
CURVE: Sound = (Tone(500, 0.3, "sine", to=1100, volume=0.3, attack=0.05, decay=2, vibrato=1),)
SMASH: Sound = (
    Tone(210, 0.28, "triangle", to=55, decay=3),
    Tone(2600, 0.2, "noise", to=500, volume=0.7),
)
SWING: Sound = (Tone(700, 0.13, "noise", to=2600, volume=0.35, attack=0.05, decay=1.5),)
WHIFF: Sound = (Tone(300, 0.26, "triangle", to=140, volume=0.55, decay=2, vibrato=0.8),)
WALL: Sound = (Tone(220, 0.08, "triangle", to=180, volume=0.7),)
CUE: Sound = tuple(Tone(440, 0.07, "sine", volume=0.45, delay=0.225 * beat) for beat in range(3))
SERVE: Sound = (Tone(880, 0.14, "bell", volume=0.6),)
BUMP: Sound = (Tone(390, 0.16, "square", to=780, volume=0.55),)
SHIELD: Sound = (
    Tone(1320, 0.35, "bell", to=660, vibrato=0.5),
    Tone(4000, 0.2, "noise", volume=0.3),
)
CLANG: Sound = (Tone(196, 0.3, "square", volume=0.5), Tone(1245, 0.22, "bell", volume=0.5))
SHATTER: Sound = (Tone(5000, 0.22, "noise", to=2000, volume=0.6), *jingle("E7 B6", 0.04, ring=0.1))
WARP: Sound = (Tone(240, 0.24, "sine", to=1500, volume=0.7, decay=1.5, vibrato=2),)
GOOD = jingle("G5 C6", 0.07)
MEDAL = jingle("C5 G5 C6 E6 G6", 0.09, ring=0.4)
POWER = jingle("E5 A5 C6 E6", 0.05, ring=0.18)
_THUD = Tone(420, 0.4, "noise", to=90, volume=0.8)
POINT: Sound = (_THUD, *jingle("C5 E5 A5", 0.08))
POINT_LOST: Sound = (_THUD, *jingle("E4 A3", 0.13))
MATCH_POINT: Sound = tuple(
    Tone(pitch, 0.32, "saw", volume=0.6, delay=0.16 * beat, attack=0.02, decay=2)
    for beat, pitch in enumerate((220, 220, 330))
)

BLIP: Sound = (Tone(460, 0.06, "square", decay=0.5, volume=0.6),)
BLOP: Sound = (Tone(230, 0.05, "square", decay=0.5, volume=0.6),)
BUZZ: Sound = (Tone(245, 0.26, "square", decay=0.5, volume=0.6),)
