"""Songs: a few sections of melody and chords, which each band turns into a tune of its own."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

from games.shell.sound.bars import BAR, words
from games.shell.sound.synth import Tune, Voice, semitone

NAMES = "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"
CHORD_TONES = {"r": (0, 0), "t": (4, 3), "f": (7, 7)}
"""Semitones up to the root, third and fifth of a major chord, and of a minor."""


class Section(NamedTuple):
    chords: str
    """One for each bar, such as `C` or `F#m`."""
    melody: str
    """As a voice's notes, eight to the bar."""
    hushed: bool = False
    """The band's `colour` sits it out."""


class Band(NamedTuple):
    """Backing voices repeat their notes. Among those, `r3`, `t4` and `f2` are the root, third and
    fifth of the bar's chord, in that octave."""

    beats_per_minute: float
    semitones: int
    opening: int
    """The section that it starts from."""
    leads: tuple[Voice, ...]
    """They take the melody in turn, a section each. Their own notes are ignored."""
    bass: Voice
    colour: tuple[Voice, ...]
    tense: tuple[Voice, ...]


@cache
def arrange(song: tuple[Section, ...], band: Band) -> Tune:
    song = song[band.opening :] + song[: band.opening]
    leads = [
        _lead(voice, song, range(turn, len(song), len(band.leads)))
        for turn, voice in enumerate(band.leads)
    ]
    backing = [_back(voice, song, rests=False) for voice in (band.bass, *band.tense)]
    colour = [_back(voice, song, rests=True) for voice in band.colour]
    return Tune(band.beats_per_minute, (*leads, *backing, *colour), band.semitones)


def _lead(voice: Voice, song: Sequence[Section], turns: range) -> Voice:
    lines = (part.melody if at in turns else _silence(part) for at, part in enumerate(song))
    return voice._replace(notes=" ".join(lines))


def _back(voice: Voice, song: Sequence[Section], *, rests: bool) -> Voice:
    lines = []
    for section in song:
        if rests and section.hushed:
            lines.append(_silence(section))
            continue
        pattern = words(voice.notes) * BAR
        bars = cycle([pattern[at : at + BAR] for at in range(0, len(pattern), BAR)])
        for chord, bar in zip(section.chords.split(), bars, strict=False):
            spelt = {word: _spell(word, chord) for word in set(bar)}
            lines += map(spelt.__getitem__, bar)
    return voice._replace(notes=" ".join(lines))


def _spell(word: str, chord: str) -> str:
    if word[0] not in CHORD_TONES:
        return word
    return NAMES[(semitone(chord) + CHORD_TONES[word[0]][chord.endswith("m")]) % 12] + word[1:]


def _silence(section: Section) -> str:
    return ". " * BAR * len(section.chords.split())
