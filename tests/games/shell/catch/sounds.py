"""Sound from a few numbers."""

from games.shell.sound.synth import Sound, Tone

CATCH: Sound = (Tone(660, 0.2, "bell", to=880),)
