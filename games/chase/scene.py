"""What every mode but the classic does on the screen: seats people, plays sounds, keeps a ghost."""

import math
from collections import Counter
from collections.abc import Callable, Sequence

import pygame

from games.chase import music, sounds, words
from games.chase.person import Person
from games.chase.rules.events import Deed, Did, Event, Powered
from games.chase.rules.room import HEIGHT, WIDTH
from games.chase.rules.sheets import LOOKS
from games.chase.rules.state import Alert, Intent, Phase, State
from games.chase.view.ghost import GhostRunner
from games.chase.view.panels import Banner
from games.chase.view.score import MatchView
from games.shell.app import App
from games.shell.draw.viewport import Viewport, px
from games.shell.game import Hint, Setup
from games.shell.ghost import Recorder
from games.shell.input.controls import Controls
from games.shell.jobs import Job
from games.shell.match import Match
from games.shell.status import sentences
from games.shell.steps import Simulation, clamp
from games.shell.ui.pictures import hint_picture

CLOSE, FAR = 120, 420
"""Pixels between the animals at which the music is at its tensest, and at its calmest."""
BUTTON_RADIUS, STICK_ROOM = 29, 45
"""Units."""
TICKING = 5
"""Seconds on the clock."""


class RoomPlay(Match[State, Intent, Event]):
    """Subclasses give `banner` and `conclude`."""

    sounds = sounds.ALL
    view: MatchView

    def __init__(
        self,
        app: App,
        setup: Setup,
        view: MatchView,
        rules: Callable[[State, Sequence[Intent]], list[Event]],
        people: Sequence[Person],
        bots: Sequence[Callable[[State], Intent]] = (),
        rival: str = "",
    ) -> None:
        """It starts from the view's state. `rival` names whoever has the second seat, if no
        person does."""
        super().__init__(app, setup, Simulation(view.state, rules, [*people, *bots]), view)
        self.people = people
        self.touch_controls = [one.button for one in people] + [one.thumb for one in people]
        self.deeds: Counter[tuple[Deed, int]] = Counter()
        """By seat."""
        self.path = Recorder()
        """The first seat's."""
        self._rival = rival
        self._pictures: dict[object, pygame.Surface | None] = {}
        self._rehearsal: Job | None = None
        if (challenge := setup.challenge) and setup.mode.scoring:
            name, kind = challenge.score.name, view.state.animal_in(0).kind
            view.ghost = GhostRunner(name, challenge.ghost, kind)
            view.to_beat = (
                name,
                setup.mode.scoring.spell(challenge.score.value).replace(" seconds", " s"),
            )

    @property
    def state(self) -> State:
        return self.simulation.state

    @property
    def names(self) -> tuple[str, str]:
        return self.setup.names[0], self._rival or self.setup.names[1]

    def banner(self) -> Banner | None:
        """What is shown now in place of the score."""
        raise NotImplementedError

    def conclude(self) -> None:
        """A round has just ended."""
        raise NotImplementedError

    def picture_of(self, control: Hint) -> pygame.Surface | None:
        """The same surface each time, so that a banner that shows it is drawn only once."""
        key = control._replace(keys=tuple(control.keys)), self.app.controls.device
        if key not in self._pictures:
            self._pictures[key] = hint_picture(self.app, control)
        return self._pictures[key]

    def lay_out(self, viewport: Viewport) -> None:
        """Thumbs rest in the bottom corners, and steer from anywhere. Two have half each."""
        layout, safe, radius = self.view.layout, viewport.safe, px(BUTTON_RADIUS)
        floor, reach = layout.floor, radius + px(2)
        right, y = safe.right - reach - px(6), safe.bottom - reach
        if safe.bottom - floor.bottom < 2 * radius:
            right = max(min(right, floor.right + reach + px(20)), safe.right - reach)
            y -= px(30)
        left = safe.left + safe.right - right
        for seat, person in enumerate(self.people):
            person.layout, zone = layout, viewport.area
            if len(self.people) == 1:
                rest = max(left - px(8), px(STICK_ROOM)), min(y + px(10), zone.h - px(STICK_ROOM))
                person.thumb.place(zone, rest)
                person.button.place((right, y), radius)
            else:
                person.thumb.place(zone.move((seat - 0.5) * zone.width, 0).clip(zone))
                person.button.place((right if seat else left, y), radius)
        self._brief()
        self._rehearse()

    def enter(self) -> None:
        self.setup = self.setup._replace(names=self.app.settings.names)
        self.view.names = self.names
        self._brief()
        super().enter()

    def leave(self) -> None:
        super().leave()
        if self._rehearsal:
            self._rehearsal.cancel()

    def play(self, controls: Controls) -> None:
        super().play(controls)
        state, before, view = self.state, self.simulation.before, self.view
        view.banner = self.banner()
        view.pointers = [person.pointer for person in self.people if person.pointer]
        if state.played > before.played:
            me = state.animal_in(0)
            self.path.add(me.x / WIDTH, me.y / HEIGHT)
        if state.phase is Phase.PLAY:
            self.app.audio.tension = 1 if 0 < state.clock < view.hurry else _tension(state)
            if state.clock < TICKING and int(state.clock) < int(before.clock):
                self.app.audio.play(sounds.TICK)

    def react(self, event: Event) -> None:
        state, audio = self.state, self.app.audio
        if isinstance(event, Did):
            kind = state.animals[event.who].kind
            self.deeds[event.deed, state.seat_of(kind)] += 1
            audio.play(sounds.DEEDS[event.deed][kind])
            if event.deed in (Deed.STOLE, Deed.CAUGHT):
                self.announce(words.tally(state))
        elif isinstance(event, Powered):
            audio.play(sounds.POWERS[event.power])
        elif event.phase is Phase.READY:
            self._brief()
            self.announce(self.opening)
            audio.music(self.tune)
            self._rehearse()
        elif event.phase is Phase.PLAY:
            audio.play(sounds.GO)
            self.announce(f"Go! {words.tally(state)}")
        else:
            audio.tension = 0
            audio.play(sounds.ROUND_OVER)
            self.conclude()

    def _brief(self) -> None:
        self._pictures.clear()
        self.view.banner = banner = self.banner()
        self.tune = music.tune(LOOKS.index(self.state.room.look))
        if banner and self.state.phase is Phase.READY:
            self.opening = sentences(banner.title, banner.detail)

    def _rehearse(self) -> None:
        if self._rehearsal:
            self._rehearsal.cancel()
        self._rehearsal = self.app.jobs.start(self.view.rehearse())


def lone_player(app: App) -> list[Person]:
    return [Person(0, app.controls, alone=True, mouse=lambda state: True)]


def uses_thumbs(app: App) -> bool:
    return app.controls.device == "touch" or not app.controls.has_mouse


def _tension(state: State) -> float:
    thief, most = state.thief, 0.0
    for hunter in state.animals:
        if hunter is not thief:
            near = clamp(
                (FAR - math.hypot(thief.x - hunter.x, thief.y - hunter.y)) / (FAR - CLOSE), 0, 1
            )
            chasing = hunter.mind is None or hunter.mind.alert is Alert.CHASING
            most = max(most, near if chasing else near / 2)
    return most
