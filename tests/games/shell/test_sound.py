"""Measures every sound that the shell and the games define."""

import math
from array import array
from importlib import import_module
from itertools import pairwise

import pygame
import pytest

from games.shell import sounds
from games.shell.sound import audio, synth
from games.shell.sound.synth import Tone, Tune
from games.space.players.work import finish
from tools.headless import GAMES, open_display

RATE = 22050


def defined(kind):
    found = {}

    def collect(name, value):
        if isinstance(value, Tune | Tone):
            return
        members = value.items() if isinstance(value, dict) else enumerate(value)
        for key, member in members:
            visit(f"{name}.{key}", member)

    def visit(name, value):
        if kind(value):
            found.setdefault(value, name)
        elif isinstance(value, dict | tuple | list):
            collect(name, value)

    for package in ("games.shell", *GAMES):
        for name, value in vars(import_module(f"{package}.sounds")).items():
            if name.isupper():
                visit(f"{package}.{name}", value)
    return [pytest.param(value, id=name) for value, name in found.items()]


def is_sound(value):
    return type(value) is tuple and value and all(isinstance(tone, Tone) for tone in value)


def samples(rendering):
    return [value / 32767 for value in array("h", finish(finish(rendering).finish(1)))]


@pytest.mark.parametrize("sound", defined(is_sound))
def test_an_effect_is_audible_and_neither_clips_nor_clicks(sound):
    wave = samples(synth.render_sound(sound, RATE))
    assert 0.02 < max(map(abs, wave)) <= synth.EFFECT_PEAK + 0.001
    assert abs(wave[0]) < 0.002
    assert abs(wave[-1]) < 0.01


@pytest.mark.parametrize(("semitones", "hertz"), [(0, 440), (12, 880)])
def test_a_tone_has_its_pitch_and_no_steps(semitones, hertz):
    wave = samples(synth.render_sound((Tone(synth.note("A4"), 1, decay=1),), RATE, semitones))
    assert sum(a < 0 <= b for a, b in pairwise(wave)) == pytest.approx(hertz, abs=2)
    steepest = synth.EFFECT_PEAK * math.tau * hertz / RATE
    assert max(abs(a - b) for a, b in pairwise(wave)) < 1.1 * steepest


def test_tones_add_exactly():
    low, high = Tone(200, 0.1, volume=0.5), Tone(900, 0.1, "noise", volume=0.5)
    apart = [samples(synth.render_sound((tone,), RATE)) for tone in (low, high)]
    together = samples(synth.render_sound((low, high), RATE))
    assert together == pytest.approx([a + b for a, b in zip(*apart, strict=True)])


def test_sound_waits_for_a_gesture_and_a_pile_of_effects_cannot_clip(catch):
    open_display(sound=True)
    player = catch()
    assert pygame.mixer.get_init() is None
    player.press("X")
    player.wait(2)
    music = pygame.mixer.Channel(0)
    assert music.get_sound().get_volume() == pytest.approx(0.6, abs=0.01)
    player.app.settings.set_volume("effects", 10)
    for _ in range(20):
        player.app.audio.play(sounds.WIN)
        player.wait()
    effects = [pygame.mixer.Channel(audio.MUSIC_CHANNELS + at) for at in range(8)]
    total = sum(channel.get_volume() for channel in effects if channel.get_busy())
    assert 0 < total * synth.EFFECT_PEAK <= 1 - synth.MUSIC_PEAK
    player.press("M")
    assert music.get_sound().get_volume() == 0
    assert not any(channel.get_busy() for channel in effects)


def test_effects_keep_within_their_budget(catch, monkeypatch):
    monkeypatch.setattr(audio, "MOST_BYTES", 100_000)
    open_display(sound=True)
    player = catch()
    player.press("X")
    player.app.audio.learn((Tone(200 + hertz, 0.2),) for hertz in range(20))
    player.wait(60)
    assert 60_000 < player.app.audio.bytes_kept <= 100_000


def test_a_machine_with_no_audio_device_plays_silently(playing):
    playing.until(lambda: playing.status == "Score 1")
    assert pygame.mixer.get_init() is None
