"""Measures every tune, and follows one through the stream."""

import math
from array import array
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations

import pytest

from games.shell.jobs import Jobs
from games.shell.sound.bars import BAR, Bars, words
from games.shell.sound.song import Band, Section, arrange
from games.shell.sound.stream import Stream
from games.shell.sound.synth import FULL_SCALE, MUSIC_PEAK, Tune, Voice
from games.shell.sounds import MENU_TUNE
from games.space.players.work import finish
from tools.headless import FOR_EVER, GAMES

RATE = 3000
"""Too low to listen to, but enough for lengths and levels."""
MUSIC = {name: import_module(f"{name}.music") for name in GAMES if find_spec(f"{name}.music")}
TUNES = [
    pytest.param(music.tune(number), id=f"{name}.{number}")
    for name, music in MUSIC.items()
    for number in range(len(music.BANDS))
]


def render(tune, layer):
    bars = Bars(tune, RATE)
    return [bytes(finish(finish(bars.render(at, layer)).finish(1))) for at in range(len(bars))]


def loudness(wave):
    return math.hypot(*wave) / math.sqrt(len(wave)) / FULL_SCALE


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_lasts_a_minute_swells_with_tension_and_neither_clips_nor_clicks(tune):
    bars = [render(tune, layer) for layer in range(3)]
    calm, keen, frantic = layers = [array("h", b"".join(layer)) for layer in bars]
    assert len(calm) == len(keen) == len(frantic) >= 60 * RATE
    assert len(set(bars[0])) > 0.8 * len(bars[0]), "Most bars are heard once in a round"
    mixes = calm, list(map(int.__add__, calm, keen)), list(map(sum, zip(*layers, strict=True)))
    assert 0.015 < loudness(mixes[0]) < loudness(mixes[1]) < loudness(mixes[2])
    assert max(map(abs, mixes[2])) <= MUSIC_PEAK * FULL_SCALE
    ends = [array("h", bar[:2] + bar[-2:]) for layer in bars for bar in layer]
    assert max(abs(sample) for end in ends for sample in end) < 0.01 * FULL_SCALE


def test_the_menu_has_a_minute_of_audible_music():
    wave = array("h", b"".join(render(MENU_TUNE, 0)))
    assert len(wave) >= 60 * RATE
    assert loudness(wave) > 0.015


@pytest.mark.parametrize("music", MUSIC.values(), ids=list(MUSIC))
def test_melodies_fill_their_bars_and_bands_differ_in_key_pace_and_bass_or_lead(music):
    for section in music.SONG:
        lengths = [len(words(bar)) for bar in section.melody.split("|")]
        assert lengths == [BAR] * len(section.chords.split())
    for one, other in combinations(music.BANDS, 2):
        assert one.semitones != other.semitones
        assert one.beats_per_minute != other.beats_per_minute
        assert (one.bass, one.leads) != (other.bass, other.leads)


def test_backing_follows_the_chords_and_leads_take_turns():
    song = Section("F#m", "A4 " * 8), Section("Bb", "D5 " * 8, hushed=True)
    band = Band(200, 0, 1, (Voice(""), Voice("")), Voice("r2 t3 f3 ."), (Voice("C7"),), ())
    first, second, bass, colour = (words(voice.notes) for voice in arrange(song, band).voices)
    assert (first, second) == (["D5"] * 8 + ["."] * 8, ["."] * 8 + ["A4"] * 8)
    assert bass == ["A#2", "D3", "F3", "."] * 2 + ["F#2", "A3", "C#3", "."] * 2
    assert colour == ["."] * 8 + ["C7"] * 8


def test_a_note_that_is_held_over_a_bar_line_goes_on():
    held = b"".join(render(Tune(600, (Voice(". . . . . . A4 - | - - . ."),)), 0))
    whole = b"".join(render(Tune(600, (Voice("A4 - - -"),)), 0))
    assert held.strip(b"\0") == whole.strip(b"\0")


class Clip:
    def __init__(self, samples):
        self.samples, self.volume = bytes(samples), 1

    def set_volume(self, volume):
        self.volume = volume


class Channel:
    """As pygame's, but a clip ends when the test says so."""

    def __init__(self):
        self.playing = self.queued = None

    def get_sound(self):
        return self.playing

    def get_queue(self):
        return self.queued

    def queue(self, clip):
        self.playing, self.queued = (self.playing, clip) if self.playing else (clip, None)

    def stop(self):
        self.playing, self.queued = self.queued, None

    get_busy = get_sound


class Listener:
    def __init__(self, tune):
        def clip(track):
            return Clip((yield from track.finish(1)))

        self.channels, self.jobs = [Channel() for _ in range(3)], Jobs()
        self.stream = Stream(self.channels, RATE, clip, self.jobs)
        self.stream.play(tune)

    def wait(self, *, spare_time=True, tension=0):
        for _ in range(10):
            self.stream.update(0.1, 0.5, tension)
            if spare_time:
                self.jobs.run_until(FOR_EVER)

    def bar(self, **how):
        self.wait(**how)
        heard = self.channels[0].playing.samples
        for channel in self.channels:
            channel.stop()
        assert self.channels[0].playing, "A gap"
        return heard


def test_bars_follow_each_other_round_and_round():
    listener, bars = Listener(MENU_TUNE), render(MENU_TUNE, 0)
    assert [listener.bar() for _ in range(2 * len(bars))] == 2 * bars


def test_a_device_with_no_time_to_spare_repeats_a_bar_and_then_goes_on():
    listener, bars = Listener(MENU_TUNE), render(MENU_TUNE, 0)
    heard = [listener.bar(spare_time=spare) for spare in (True, False, False, False, True, True)]
    assert [bars.index(bar) for bar in heard] == [0, 1, 2, 2, 2, 3]


@pytest.mark.parametrize(
    ("tension", "volumes"), [(0, [0.5, 0, 0]), (0.25, [0.5, 0.25, 0]), (0.75, [0.5, 0.5, 0.25])]
)
def test_layers_come_in_one_after_the_other(tension, volumes):
    listener = Listener(MUSIC["games.pong"].tune(0))
    listener.wait(tension=tension)
    for clips in zip(*((at.playing, at.queued) for at in listener.channels), strict=True):
        assert [clip.volume for clip in clips] == pytest.approx(volumes)


def test_a_new_tune_takes_the_place_of_all_of_the_old_one():
    listener = Listener(MUSIC["games.pong"].tune(0))
    listener.bar()
    listener.stream.play(MENU_TUNE)
    assert listener.bar() == render(MENU_TUNE, 0)[0]
    assert not any(channel.playing for channel in listener.channels[1:])
