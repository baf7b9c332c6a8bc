"""One heist, from its briefing to its stars."""

from collections.abc import Callable

from games.chase import saves, words
from games.chase.campaign import heists, lessons, rewards
from games.chase.options import RETRY
from games.chase.rules.events import Deed, Did, Event
from games.chase.rules.heist import Heist
from games.chase.rules.heist_step import can_leave, goals, new_heist, step
from games.chase.rules.state import Phase, State
from games.chase.scene import RoomPlay, lone_player, uses_thumbs
from games.chase.view.heist import HeistView
from games.chase.view.panels import Banner
from games.shell.app import App
from games.shell.game import Run, Setup
from games.shell.input.controls import Controls
from games.shell.screens.dialog import Action
from games.shell.screens.results import Results
from games.shell.settings import at_speed
from games.shell.status import times

LAST_LOOK = 0.6
"""Seconds from the end to its results."""
PENALTY = 5
"""Seconds added to a score for each catch, or as the hunter for each fish lost."""


class HeistPlay(RoomPlay):
    restart_label = "Retry"
    view: HeistView

    def __init__(
        self,
        app: App,
        setup: Setup,
        key: str,
        open_map: Callable[[str], object],
        view: HeistView | None = None,
    ) -> None:
        """A retry brings the last try's `view`, with its room already painted."""
        self._key, self._open_map = key, open_map
        self._heist = heist = heists.heist(key)
        outfit = rewards.outfit(app.saves)
        view = view or HeistView(new_heist(heist), heist, outfit, thumbs=uses_thumbs(app))
        view.state, view.outfit = new_heist(heist), outfit
        setup, rival = setup._replace(tail=key, argument=key), heist.posts[0].rival.name
        super().__init__(app, setup, view, step, lone_player(app), rival=rival)
        self._advised = ""

    def enter(self) -> None:
        if not self.setup.challenge:
            self.app.set_link(self.setup.link)
        super().enter()

    def restart(self) -> None:
        self.app.show(HeistPlay(self.app, self.setup, self._key, self._open_map, self.view))

    def quit(self) -> None:
        self._open_map(self._key)

    def play(self, controls: Controls) -> None:
        if controls.pressed(RETRY) and self.state.phase is Phase.PLAY:
            self.restart()
        else:
            super().play(controls)

    def banner(self) -> Banner | None:
        state, heist, view, title = self.state, self._heist, self.view, heists.title(self._key)
        if heist.lesson and state.phase is not Phase.OVER:
            advice = lessons.advice(heist.lesson, state, heist.exit)
            picture = advice.control and self.picture_of(advice.control)
            view.target, view.prompt = advice.target, picture if advice.now else None
            if advice.words != self._advised and state.phase is Phase.PLAY:
                self.announce(advice.words)
            self._advised = advice.words
            return Banner(title, advice.words, pictures=(picture,) if picture else ())
        if state.phase is Phase.READY:
            return Banner(title, task(heist, state), heist.room.hint)
        return None

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Did):
            mind = self.state.animals[event.who].mind
            if mind and event.deed is Deed.SPOTTED:
                self.announce(f"{mind.post.rival.name} has seen you!")
            elif event.deed in (Deed.STOLE, Deed.LIFTED) and can_leave(self.state):
                self.announce("You have it all. Get to the hatch!")

    def conclude(self) -> None:
        results = self._win() if goals(self.state).won else self._loss()
        self.announce(results.headline)
        self.after(LAST_LOOK, lambda: self.finish(results))

    def _loss(self) -> Results:
        state, heist = self.state, self._heist
        rivals = [(it, it.mind.post.rival) for it in state.animals if it.mind]
        me = state.animal_in(0)
        _, rival = min(rivals, key=lambda pair: abs(pair[0].x - me.x) + abs(pair[0].y - me.y))
        return Results(
            f"{rival.name} ate the lot" if heist.hunting else f"{rival.name} got you",
            f"{rival.name} {rival.tell}.",
            cheer=False,
            actions=(Action("Retry", self.restart),),
            tip=heist.room.hint,
        )

    def _win(self) -> Results:
        store, state, heist, key = self.app.saves, self.state, self._heist, self._key
        met, before = goals(state), rewards.earned(store)
        flaws = state.stolen if heist.hunting else state.catches
        score, time_key = (
            round(state.played + PENALTY * flaws, 1),
            self.record_key(saves.TIME + key),
        )
        tip, actions = "", [Action("Retry", self.restart)]
        if heists.is_open(key, saves.stars(store)):
            saves.record_stars(store, key, sum(met))
            store.record(time_key, score, lowest=True)
            if opened := rewards.put_on_new(store, before):
                tip = f"You have won the {' and the '.join(opened)}!"
            actions[:0] = [Action("Next", self._next)] if self._following() else []
        else:
            tip = "Its stars will count once you reach it on the map."
        flaw = "fish lost" if heist.hunting else "catch"
        detail = f"With {PENALTY} seconds for each {flaw}, you score {score:.1f}." if flaws else ""
        if not self._following():
            detail = f"{detail} The sun is up, and the house is yours.".strip()
        clean = ("No fish lost" if heist.hunting else "Uncaught", "Yes" if met.clean else "No")
        return Results(
            "Caught red-handed!"
            if heist.hunting
            else "A clean getaway!"
            if met.clean
            else "You got out!",
            detail,
            (
                clean,
                (f"Under {heist.par} s", f"{state.played:.1f} s"),
                (f"Best{at_speed(self.slowest)}", f"{store.get(time_key, score):.1f} s"),
            ),
            stars=sum(met),
            actions=actions,
            tip=tip,
            run=Run(score, 0, self.path.pack()),
        )

    def _following(self) -> list[str]:
        keys = heists.order()
        return keys[keys.index(self._key) + 1 :]

    def _next(self) -> None:
        key, setup = self._following()[0], self.setup._replace(challenge=None)
        if heists.is_open(key, saves.stars(self.app.saves)):
            self.app.show(HeistPlay(self.app, setup, key, self._open_map))
        else:
            self.quit()


def task(heist: Heist, state: State) -> str:
    """All three goals."""
    if heist.hunting:
        name, catches = heist.posts[0].rival.name, times(heist.lives)
        return (
            f"Lunge at {name} {catches}. For more stars, lose no fish and beat {heist.par} seconds."
        )
    loot = f"{state.goal} {words.treats(state, state.goal)}"
    return f"Get out with {loot}. For more stars, stay uncaught and beat {heist.par} seconds."
