"""Feeds a tune to the mixer bar by bar, with a channel for each layer of tension."""

from collections.abc import Callable, Generator, Iterator, Sequence

from pygame.mixer import Channel, Sound

from games.shell.jobs import Job, Jobs
from games.shell.sound.bars import Bars
from games.shell.sound.synth import Track, Tune
from games.shell.steps import clamp

FADE_SECONDS = 0.25
TENSION_RATE = 1.2
"""Change per second."""

Clips = list[Sound]
"""One bar: a clip for each layer."""


class Stream:
    """One bar plays, one is queued behind it, and one more is made in the frames' spare time."""

    def __init__(
        self,
        channels: Sequence[Channel],
        rate: int,
        clip: Callable[[Track], Generator[None, None, Sound]],
        jobs: Jobs,
    ) -> None:
        self._channels = channels
        self._rate = rate
        self._clip = clip
        self._jobs = jobs
        self._tune: Tune | None = None
        self._bars: Bars | None = None
        self._bar = 0
        self._making: Job | None = None
        self._made: Clips = []
        self._newest: Clips = []
        """The bar that the mixer was given last."""
        self._fade = 0.0
        """What is left of the tune before this one, from 1 to 0."""
        self._tension = 0.0
        self._volumes = [0.0] * len(channels)

    def play(self, tune: Tune | None) -> None:
        if self._making:
            self._making.cancel()
        if self._newest:
            self._fade = 1.0
        self._tune, self._bars, self._bar = tune, None, 0
        self._making, self._made, self._newest = None, [], []

    def update(self, seconds: float, gain: float, tension: float) -> None:
        """At no `gain` the tune waits where it is, and costs nothing."""
        change = TENSION_RATE * seconds
        self._tension += clamp(clamp(tension, 0, 1) - self._tension, -change, change)
        if self._fade:
            self._fade = max(self._fade - seconds / FADE_SECONDS, 0)
            self._set_volumes(gain * self._fade)
            if not self._fade:
                self._stop()
        else:
            self._set_volumes(gain)
            if gain:
                self._feed()
        if self._tune and gain and not (self._made or self._making):
            self._making = self._jobs.start(self._make(self._tune))

    def _make(self, tune: Tune) -> Iterator[None]:
        bars = self._bars = self._bars or Bars(tune, self._rate)
        clips = []
        for layer in range(1 + max(voice.tense for voice in tune.voices)):
            track = yield from bars.render(self._bar, layer)
            clips.append((yield from self._clip(track)))
        self._making, self._made, self._bar = None, clips, (self._bar + 1) % len(bars)

    def _feed(self) -> None:
        """A device that is too slow to have the next bar ready repeats this one, with no gap."""
        for channel, clip in zip(self._channels, self._newest, strict=False):
            if channel.get_sound() not in (None, clip):
                return
        if self._made:
            self._newest, self._made = self._made, []
        elif self._channels[0].get_queue():
            return
        for channel, clip, volume in zip(self._channels, self._newest, self._volumes, strict=False):
            clip.set_volume(volume)
            channel.queue(clip)

    def _set_volumes(self, gain: float) -> None:
        """On the clips, as pygame resets a channel's own volume when it plays."""
        volumes = [gain, *(gain * clamp(2 * self._tension - past, 0, 1) for past in (0, 1))]
        if volumes != self._volumes:
            self._volumes = volumes
            for channel, volume in zip(self._channels, volumes, strict=True):
                for clip in filter(None, (channel.get_queue(), channel.get_sound())):
                    clip.set_volume(volume)

    def _stop(self) -> None:
        for channel in self._channels:
            while channel.get_busy():  # Stopping a clip may start the one that is queued.
                channel.stop()
