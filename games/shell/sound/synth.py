"""Sounds from a few numbers. Rendering is a generator, so it never stalls."""

import math
import random
from array import array
from collections.abc import Generator
from functools import cache
from typing import Literal, NamedTuple

Wave = Literal["sine", "triangle", "square", "saw", "bell", "noise"]

HARMONICS: dict[str, tuple[float, ...]] = {
    "sine": (1,),
    "triangle": (1, 0, -1 / 9, 0, 1 / 25),
    "square": (1, 0, 1 / 3.5, 0, 1 / 7),
    "saw": (1, 1 / 2.2, 1 / 3.6, 1 / 5.5, 1 / 8),
    "bell": (1, 0.3, 0, 0.16),
}
"""Rounded-off waves: few harmonics keep them soft and free of aliasing."""
TABLE = 1024
"""Samples in one cycle."""
FINE = 14
"""Bits of a phase that count parts of a sample."""
NOISE_TABLE = 8 * TABLE
NOISE_HOLD = 4
"""Random values per cycle of a noise's pitch."""
CHUNK = 96
"""Samples between updates of pitch and loudness."""
SLICE = 8 * CHUNK
"""Samples rendered between yields."""
RELEASE = 0.012
"""Seconds in which every tone fades to exactly nothing, so that it cannot click."""
FULL_SCALE = 32767
EFFECT_PEAK = 0.3
MUSIC_PEAK = 0.3
"""Of full scale, for all of a tune's voices together."""
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SILENCE = b"\x00\x80"
"""One sample while mixing: unsigned 16 bit, little-endian."""
TO_SIGNED = bytes(byte ^ 0x80 for byte in range(256))


class Tone(NamedTuple):
    pitch: float
    """Hz. For noise, how bright it is: 200 rumbles, 4000 hisses."""
    seconds: float
    wave: Wave = "sine"
    to: float | None = None
    """The pitch that it slides to."""
    volume: float = 1.0
    delay: float = 0.0
    attack: float = 0.004
    decay: float = 4.0
    """How fast it dies away over its length: 0 holds, 8 is a pluck."""
    vibrato: float = 0.0
    """Semitones of wobble, 7 times a second."""


Sound = tuple[Tone, ...]


class Voice(NamedTuple):
    notes: str
    """One word per beat: a note such as `C4`, `F#3` or `Bb5`, `-` to hold it, `.` to rest.
    Bar lines `|` are ignored. A voice shorter than the tune repeats."""
    wave: Wave = "triangle"
    volume: float = 1.0
    decay: float = 3.0
    attack: float = 0.006
    drop: float = 1.0
    """The pitch slides to this part of itself: 0.3 on a low sine is a kick drum."""
    tense: int = 0
    """1 comes in over the lower half of the music's tension, and 2 over the upper half."""


class Tune(NamedTuple):
    beats_per_minute: float
    """Of the words in `Voice.notes`: four times the tempo if they are sixteenths."""
    voices: tuple[Voice, ...]
    semitones: int = 0
    """Moves it to another key."""


class Track:
    """Mono samples that tones are added to.

    A run of samples is added as one big integer with a sample in each 16 bits, which is many times
    faster than a Python loop. It is exact because no sum ever leaves the 16-bit range.
    """

    def __init__(self, samples: int) -> None:
        self._mix = bytearray(SILENCE) * samples

    def add(self, at: int, samples: bytes) -> None:
        span = slice(2 * at, 2 * at + len(samples))
        silence = int.from_bytes(SILENCE * (len(samples) // 2), "little")
        total = int.from_bytes(self._mix[span], "little") + int.from_bytes(samples, "little")
        self._mix[span] = (total - silence).to_bytes(len(samples), "little")

    def finish(self, copies: int) -> Generator[None, None, bytearray]:
        """Signed samples, each repeated to fill the mixer's higher rate and its channels."""
        out = bytearray(len(self._mix) * copies)
        for start in range(0, len(self._mix), 8 * SLICE):
            piece = self._mix[start : start + 8 * SLICE]
            piece[1::2] = piece[1::2].translate(TO_SIGNED)
            mono, wide = array("h", piece), array("h", bytes(len(piece) * copies))
            for copy in range(copies):
                wide[copy::copies] = mono
            out[start * copies : (start + len(piece)) * copies] = wide.tobytes()
            yield
        return out


def render_sound(sound: Sound, rate: int, semitones: float = 0) -> Generator[None, None, Track]:
    loudest = max(
        sum(other.volume for other in sound if 0 <= tone.delay - other.delay < other.seconds)
        for tone in sound
    )
    shift = 2 ** (semitones / 12)
    track = Track(max(int(tone.delay * rate) + int(tone.seconds * rate) for tone in sound))
    for tone in sound:
        played = tone._replace(pitch=tone.pitch * shift, to=(tone.to or tone.pitch) * shift)
        samples = yield from render_tone(played, rate, EFFECT_PEAK / max(1, loudest))
        track.add(int(tone.delay * rate), samples)
    return track


def note(name: str) -> float:
    """The pitch in Hz of a note such as `A4`, `F#3` or `Bb5`."""
    return float(440 * 2 ** ((semitone(name) + 12 * int(name[-1]) - 57) / 12))


def semitone(name: str) -> int:
    """How far above C a note or a chord's root is."""
    return SEMITONES[name[0]] + name.count("#") - name.count("b")


def render_tone(tone: Tone, rate: int, gain: float) -> Generator[None, None, bytes]:
    table = _table(tone.wave)
    yield
    mask, length = len(table) - 1, int(tone.seconds * rate)
    per_hertz = (NOISE_HOLD if tone.wave == "noise" else TABLE) / rate
    slide = (tone.to or tone.pitch) / tone.pitch
    peak = FULL_SCALE * gain * tone.volume
    samples = array("H")
    phase, level = 0, 0.0
    for start in range(0, length, CHUNK):
        count = min(CHUNK, length - start)
        end = start + count
        swell = min(1, end / rate / tone.attack, (length - end) / rate / RELEASE)
        target = peak * swell * math.exp(-tone.decay * end / length)
        ramp = (target - level) / count
        wobble = 2 ** (tone.vibrato / 12 * math.sin(start / rate * 7 * math.tau))
        stride = math.ceil(tone.pitch * slide ** (start / length) * wobble * per_hertz * 2**FINE)
        phases = range(phase, phase + count * stride, stride)
        wave = [table[at >> FINE & mask] * (level := level + ramp) + 32768.5 for at in phases]
        samples.extend(map(math.trunc, wave))
        phase, level = phases.stop % (len(table) << FINE), target
        if end % SLICE == 0:
            yield
    return samples.tobytes()


@cache
def _table(wave: Wave) -> list[float]:
    if wave == "noise":
        return [byte / 128 - 1 for byte in random.Random(0).randbytes(NOISE_TABLE)]
    if wave == "sine":
        return [math.sin(at / TABLE * math.tau) for at in range(TABLE)]
    cycle = [0.0] * TABLE
    for number, weight in enumerate(HARMONICS[wave], 1):
        if weight:
            overtone = (_table("sine") * number)[::number]
            cycle = [total + weight * part for total, part in zip(cycle, overtone, strict=True)]
    peak = max(cycle)
    return [value / peak for value in cycle]
