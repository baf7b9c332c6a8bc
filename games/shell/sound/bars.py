"""Renders a tune one bar at a time, so that its length costs neither memory nor a wait."""

from collections.abc import Generator
from itertools import cycle, islice
from typing import NamedTuple

from games.shell.sound.synth import MUSIC_PEAK, Tone, Track, Tune, Voice, note, render_tone

BAR = 8
"""Beats."""


class Note(NamedTuple):
    start: int
    end: int
    name: str


def words(notes: str) -> list[str]:
    return notes.replace("|", " ").split()


class Bars:
    """Each different note is synthesised once. After that, a bar is only a sum of them."""

    def __init__(self, tune: Tune, rate: int) -> None:
        self._tune = tune
        self._rate = rate
        self._beat = round(60 * rate / tune.beats_per_minute)
        """In samples."""
        written = [words(voice.notes) for voice in tune.voices]
        self._beats = max(map(len, written))
        self._words = [list(islice(cycle(line), self._beats)) for line in written]
        self._gain = MUSIC_PEAK / max(1, self._loudest())
        self._tones: dict[Tone, bytes] = {}

    def __len__(self) -> int:
        return -(-self._beats // BAR)

    def render(self, bar: int, layer: int) -> Generator[None, None, Track]:
        """The voices whose `tense` is `layer`."""
        first, last = bar * BAR, min((bar + 1) * BAR, self._beats)
        track, beat_bytes = Track((last - first) * self._beat), 2 * self._beat
        for voice, line in zip(self._tune.voices, self._words, strict=True):
            if voice.tense != layer:
                continue
            for start, end, name in _sounding(line, first, last):
                samples = yield from self._samples(voice, name, end - start)
                heard = samples[max(first - start, 0) * beat_bytes : (last - start) * beat_bytes]
                track.add(max(start - first, 0) * self._beat, heard)
            yield
        return track

    def _samples(self, voice: Voice, name: str, beats: int) -> Generator[None, None, bytes]:
        pitch = note(name) * 2 ** (self._tune.semitones / 12)
        seconds = (beats * self._beat - 0.5) / self._rate
        tone = Tone(pitch, seconds, voice.wave, pitch * voice.drop, voice.volume)
        tone = tone._replace(attack=voice.attack, decay=voice.decay)
        if tone not in self._tones:
            self._tones[tone] = yield from render_tone(tone, self._rate, self._gain)
        return self._tones[tone]

    def _loudest(self) -> float:
        """The most that the volumes add up to on any one beat."""
        volumes = [voice.volume for voice in self._tune.voices]
        return max(
            sum(volume for volume, word in zip(volumes, beat, strict=True) if word != ".")
            for beat in set(zip(*self._words, strict=True))
        )


def _sounding(line: list[str], first: int, last: int) -> list[Note]:
    """The notes that are heard from beat `first` up to `last`, with any held from before."""
    while first and line[first] == "-":
        first -= 1
    notes = []
    for start in range(first, last):
        if line[start] not in "-.":
            end = next((at for at in range(start + 1, len(line)) if line[at] != "-"), len(line))
            notes.append(Note(start, end, line[start]))
    return notes
