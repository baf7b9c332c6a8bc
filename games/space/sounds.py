"""The space game's sounds."""

from games.shell.sound.synth import Sound, Tone
from games.shell.sounds import jingle
from games.space.view.animation import Kind

TURN: Sound = (Tone(520, 0.05, "sine", to=620, volume=0.4),)
THRUST: Sound = (
    Tone(300, 0.09, "triangle", to=440, volume=0.4),
    Tone(1400, 0.09, "noise", volume=0.12, attack=0.02),
)
WADE: Sound = (Tone(210, 0.26, "sine", to=130, volume=0.7, attack=0.03, decay=2, vibrato=1.2),)
DRIFT: Sound = (Tone(560, 0.07, "sine", to=840, volume=0.3),)
SLIDE: Sound = (Tone(1570, 0.08, "bell", volume=0.22),)
SINK: Sound = (Tone(880, 0.2, "sine", to=160, volume=0.6, decay=1.5, vibrato=1),)
RISE: Sound = (Tone(200, 0.22, "sine", to=1100, volume=0.6, decay=2, vibrato=1),)
LOB: Sound = (Tone(1250, 0.22, "sine", to=620, volume=0.35, decay=1),)
BLAST: Sound = (
    Tone(900, 0.4, "noise", to=140, volume=0.9),
    Tone(140, 0.3, "sine", to=45),
)
PUSH: Sound = (
    Tone(150, 0.16, "triangle", to=105, volume=0.7),
    Tone(500, 0.16, "noise", to=260, volume=0.25, attack=0.02),
)
ROLL: Sound = (Tone(196, 0.08, "triangle", to=175, volume=0.35),)
FLIP = jingle("D5 G4", 0.06)
FETCH = jingle("B4 E5 G5", 0.05)
DUD: Sound = (Tone(190, 0.12, "square", to=120, volume=0.5),)
CRASH: Sound = (
    Tone(1600, 0.5, "noise", to=120),
    Tone(330, 0.5, "saw", to=60, volume=0.5, decay=3),
)
DOCK = jingle("G4 D5 G5 B5", 0.07, ring=0.4)
UNDO: Sound = (Tone(520, 0.08, "triangle", to=340, volume=0.45),)
HINT = jingle("E5 B5", 0.08)
PAINT: Sound = (Tone(420, 0.05, "triangle", to=560, volume=0.4),)

FOR_ACT = {
    Kind.TURN: TURN,
    Kind.THRUST: THRUST,
    Kind.WADE: WADE,
    Kind.DRIFT: DRIFT,
    Kind.SLIDE: SLIDE,
    Kind.PUSH: PUSH,
    Kind.ROLL: ROLL,
    Kind.POST: SINK,
    Kind.FLIP: FLIP,
    Kind.FETCH: FETCH,
    Kind.SINK: SINK,
    Kind.RISE: RISE,
    Kind.LOB: LOB,
    Kind.BLAST: BLAST,
    Kind.DUD: DUD,
    Kind.CRASH: CRASH,
    Kind.DOCK: DOCK,
}
