"""Plays what the synth makes. Silent until the first gesture, and where there is no device."""

import random
from collections.abc import Generator, Iterable, Iterator
from time import perf_counter
from typing import TYPE_CHECKING

import pygame

from games.shell.jobs import Jobs
from games.shell.settings import VOLUME_STEPS, Settings
from games.shell.sound.synth import EFFECT_PEAK, MUSIC_PEAK, Sound, Track, Tune, render_sound

if TYPE_CHECKING:
    from games.shell.sound.stream import Stream

RATE = 44100
BUFFER = 1024
OVERSAMPLE = 2
"""The synth runs at half the mixer's rate."""
MUSIC_CHANNELS, EFFECT_CHANNELS = 3, 8
HEADROOM = (1 - MUSIC_PEAK) / EFFECT_PEAK
"""The most that the volumes of the effects now playing may add up to without clipping."""
DETUNES = -0.3, 0.0, 0.3
"""Semitones, so that a repeated effect is never quite the same."""
TOO_LATE = 0.15
"""Seconds. An effect that took longer to make is not played after all."""
MOST_BYTES = 3_500_000
"""Of effects kept ready, each at all the pitches asked for so far. That holds any one game's."""


class Audio:
    def __init__(self, settings: Settings, jobs: Jobs) -> None:
        self.tension = 0.0
        """0 to 1: how much of the tune's tense voices is heard."""
        self.asleep = False
        """The window is out of focus."""
        self._settings = settings
        self._jobs = jobs
        self._tried = False
        self._rate = 0
        self._copies = 0
        self._channels: list[pygame.mixer.Channel] = []
        self._sounds: dict[Sound, dict[float, pygame.mixer.Sound | None]] = {}
        self._tune: Tune | None = None
        self._stream: Stream | None = None

    @property
    def bytes_kept(self) -> int:
        """Of the effects that are ready."""
        clips = (clip for made in self._sounds.values() for clip in made.values() if clip)
        return round(sum(clip.get_length() for clip in clips) * self._rate * self._copies * 2)

    def wake(self) -> None:
        """Open the device. Browsers allow that only after a gesture."""
        if self._tried:
            return
        self._tried = True
        try:
            pygame.mixer.init(RATE, -16, 1, BUFFER, None, pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
        except pygame.error:
            return
        opened = pygame.mixer.get_init()
        assert opened
        rate, _, speakers = opened
        self._rate, self._copies = rate // OVERSAMPLE, speakers * OVERSAMPLE
        pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
        channels = list(map(pygame.mixer.Channel, range(MUSIC_CHANNELS + EFFECT_CHANNELS)))
        self._channels = channels[MUSIC_CHANNELS:]
        from games.shell.sound.stream import Stream  # The first frame has no need of it.

        self._stream = Stream(channels[:MUSIC_CHANNELS], self._rate, self._clip, self._jobs)
        self._stream.play(self._tune)
        self.learn(tuple(self._sounds))

    def learn(self, sounds: Iterable[Sound]) -> None:
        """Make effects ahead of their first use."""
        for sound in sounds:
            self._request(sound, 0.0)

    def play(self, sound: Sound, *, semitones: int = 0, volume: float = 1.0) -> None:
        volume *= self._gain("effects")
        if not self._rate or not volume:
            return
        pitch = semitones + random.choice(DETUNES)
        made = self._sounds.get(sound, {})
        ready = {at: clip for at, clip in made.items() if clip and abs(at - pitch) < 1.5}
        if ready:
            self._start(ready[min(ready, key=lambda at: abs(at - pitch))], volume)
        self._request(sound, pitch, volume=0 if ready else volume)

    def music(self, tune: Tune | None) -> None:
        """Loop a tune, or stop. Asking for the one that is playing leaves it playing."""
        self.tension = 0.0
        if tune != self._tune:
            self._tune = tune
            if self._stream:
                self._stream.play(tune)

    def update(self, seconds: float) -> None:
        if self._stream:
            self._stream.update(seconds, self._gain("music"), self.tension)
        if not self._gain("effects"):
            for channel in self._channels:
                channel.stop()

    def _gain(self, kind: str) -> float:
        silent = self.asleep or self._settings.muted
        return 0.0 if silent else self._settings.volume(kind) / VOLUME_STEPS

    def _start(self, clip: pygame.mixer.Sound, volume: float) -> None:
        free = [channel for channel in self._channels if not channel.get_busy()]
        used = sum(channel.get_volume() for channel in self._channels if channel not in free)
        # Taking at most half of what is left keeps room for the next effect.
        volume = min(volume, 1, (HEADROOM - used) / 2)
        if free and volume > 0:
            free[0].play(clip)
            free[0].set_volume(volume)

    def _request(self, sound: Sound, pitch: float, *, volume: float = 0) -> None:
        made = self._sounds[sound] = self._sounds.pop(sound, {})
        if self._rate and pitch not in made:
            made[pitch] = None
            self._jobs.start(self._make(sound, pitch, volume, perf_counter() + TOO_LATE))

    def _make(self, sound: Sound, pitch: float, volume: float, deadline: float) -> Iterator[None]:
        track = yield from render_sound(sound, self._rate, pitch)
        clip = yield from self._clip(track)
        self._sounds.get(sound, {})[pitch] = clip
        while len(self._sounds) > 1 and self.bytes_kept > MOST_BYTES:
            del self._sounds[next(iter(self._sounds))]
        if volume and perf_counter() < deadline:
            self._start(clip, volume)

    def _clip(self, track: Track) -> Generator[None, None, pygame.mixer.Sound]:
        samples = yield from track.finish(self._copies)
        return pygame.mixer.Sound(buffer=samples)
