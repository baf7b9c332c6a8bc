"""Fish Heist and Cat's Revenge: rounds against a friend or a bot."""

from functools import partial

import pygame

from games.chase import options, saves, words
from games.chase.campaign import rewards
from games.chase.person import Person
from games.chase.players.bot import Bot
from games.chase.rules.events import Deed
from games.chase.rules.state import Phase
from games.chase.rules.step import new_match, step
from games.chase.scene import RoomPlay, lone_player, uses_thumbs
from games.chase.view.panels import Banner, controls_card
from games.chase.view.score import SEAT_COLOURS, MatchView
from games.shell.app import App
from games.shell.commands import KEY_SETS
from games.shell.game import Hint, Setup
from games.shell.screens.results import Results

LAST_LOOK, REPLAY_TIME = 0.5, 1.7
"""Seconds from the deciding moment to its replay, and the replay's length."""


class ChaseMatch(RoomPlay):
    def __init__(self, app: App, setup: Setup) -> None:
        seed, self._skill = app.seed(), options.bot_skill(setup)
        state = new_match(options.rules_for(setup, seed), seed)
        view = MatchView(state, rewards.outfit(app.saves), thumbs=uses_thumbs(app))
        if self._skill:
            bot, name = Bot(1, self._skill, seed), f"{self._skill.name} bot"
            super().__init__(app, setup, view, step, lone_player(app), [bot], name)
        else:
            mouse = [partial(options.has_mouse, setup, seat) for seat in (0, 1)]
            people = [Person(seat, app.controls, alone=False, mouse=mouse[seat]) for seat in (0, 1)]
            super().__init__(app, setup, view, step, people)

    def banner(self) -> Banner | None:
        state, alone = self.state, self._skill is not None
        if state.phase is Phase.READY:
            task = words.task(state, None if alone else self.names)
            pictures = () if alone else self._controls()
            return Banner(words.round_title(state), task, state.room.hint, pictures)
        if state.phase is Phase.CHEER:
            winner = words.round_winner(state, self.names, alone=alone)
            return Banner(words.outcome(state), f"{winner}. {self._standing()} Now swap!")
        return None

    def conclude(self) -> None:
        state = self.state
        winner = words.round_winner(state, self.names, alone=self._skill is not None)
        self.announce(f"{words.outcome(state)} {winner}")
        if state.phase is Phase.OVER:
            if self._skill and state.wins[0] > state.wins[1]:
                key = saves.wins_key(self.setup.mode.link, self._skill.name)
                self.app.saves.update(key, 0, lambda wins: wins + 1)
            caption = words.outcome(state)
            self.after(LAST_LOOK, partial(self.replay, caption, self._finish, seconds=REPLAY_TIME))

    def _standing(self) -> str:
        (first, second), wins = self.names, self.state.wins
        return f"{first}: {wins[0]}, {second}: {wins[1]}."

    def _controls(self) -> tuple[pygame.Surface, ...]:
        """What each player has in this round, since the mouse may have changed hands."""
        app, state = self.app, self.state
        if app.controls.device != "keys":
            return ()
        cards = []
        for seat, keys in enumerate(KEY_SETS):
            by_mouse = options.has_mouse(self.setup, seat, state) and app.controls.has_mouse
            hints = [Hint("", keys.moves), Hint("", [keys.action])]
            shown = [Hint("", mouse="move")] if by_mouse else hints
            pictures = filter(None, map(self.picture_of, shown))
            cards.append(controls_card(self.names[seat], SEAT_COLOURS[seat], *pictures))
        return tuple(cards)

    def _finish(self) -> None:
        """Every pair of numbers reads as the score bar does: the first seat, then the second."""
        state, names = self.state, self.names
        winner = state.seat_of(state.round_winner.kind)

        def tally(deed: Deed, *, done_to: bool = False) -> str:
            return f"{self.deeds[deed, int(done_to)]} to {self.deeds[deed, int(not done_to)]}"

        self.finish(
            Results(
                f"{names[winner]} wins the match!",
                self._standing(),
                (
                    (f"{words.treats(state).capitalize()} stolen", tally(Deed.STOLE)),
                    ("Catches", tally(Deed.CAUGHT, done_to=True)),
                    ("Leaps", tally(Deed.LEAPT)),
                    ("Belly flops", tally(Deed.SPRAWLED)),
                ),
                cheer=winner < len(self.people),
            )
        )
