"""The space game's sounds and its tune."""

from games.shell.sound.synth import Sound, Tone, Tune, Voice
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
    Kind.SINK: SINK,
    Kind.RISE: RISE,
    Kind.LOB: LOB,
    Kind.BLAST: BLAST,
    Kind.DUD: DUD,
    Kind.CRASH: CRASH,
    Kind.DOCK: DOCK,
}

TUNE = Tune(
    132,
    (
        Voice(
            "B4 - - D5 F#5 - - - | E5 - - B4 G4 - - - | A4 - - B4 E5 - D5 - | F#4 - - - - - . . |",
            "bell",
            volume=0.5,
            decay=4,
        ),
        Voice(
            "G3 D4 G4 D4 B3 D4 G4 D4 | E3 B3 E4 B3 G3 B3 E4 B3 |"
            "C3 G3 E4 G3 B3 G3 E4 G3 | D3 A3 D4 A3 E4 A3 D4 A3 |",
            "sine",
            volume=0.45,
        ),
        Voice(
            "G2 - - - - - - - | E2 - - - - - - - | C2 - - - - - - - | D2 - - - - - - - |",
            volume=0.6,
            decay=1.2,
            attack=0.25,
        ),
    ),
)
