"""Sending a run as a challenge, and telling how a run compares with one."""

from games.shell.app import App
from games.shell.game import Challenge, Score, Scoring, Setup
from games.shell.screens.dialog import Action
from games.shell.screens.entry import ask_name
from games.shell.screens.results import Results
from games.shell.screens.sharing import share
from games.shell.settings import at_speed
from games.shell.status import sentences

BY_CODE = 'In Canvas Arcade, choose "Enter a code" and paste:'


def with_challenge(app: App, setup: Setup, results: Results, speed: int) -> Results:
    """With a button that sends the run, and the verdict if it answers a challenge."""
    run, scoring = results.run, setup.mode.scoring
    if run is None or scoring is None:
        return results
    theirs = setup.challenge and setup.challenge.score

    def send() -> None:
        from games.shell.challenges import encode

        mine = Score(app.settings.name(0), run.score, speed)
        link, picks = run.link or setup.link, setup.picks
        challenge = Challenge(link, picks, run.seed, mine, theirs, run.ghost)
        words = f"{setup.game.title}, {setup.mode.title}. {dare(challenge, scoring)}"
        code = encode(challenge)
        where = app.host.address(code) or f"{BY_CODE} #{code}"
        share(app, f"{words} {where}", "Challenge")

    def sign_and_send() -> None:
        if app.settings.has_name(0):
            send()
        else:
            ask_name(app, 0, "Who is it from?", send)

    button = Action("Answer" if theirs else "Challenge", sign_and_send)
    tip = sentences(_verdict(run.score, theirs, scoring), results.tip) if theirs else results.tip
    return results._replace(actions=(*results.actions, button), tip=tip)


def standing(challenge: Challenge, scoring: Scoring) -> str:
    scores = filter(None, (challenge.score, challenge.answered))
    return " ".join(f"{score.name}: {_spell(score, scoring)}." for score in scores)


def dare(challenge: Challenge, scoring: Scoring) -> str:
    """The scores, and what they ask of the receiver."""
    first = challenge.answered
    beaten = first and _beats(first.value, challenge.score.value, scoring)
    remark = f"{first.name} stays ahead." if first and beaten else "Can you beat it?"
    return f"{standing(challenge, scoring)} {remark}"


def _beats(score: float, other: float, scoring: Scoring) -> bool:
    return score < other if scoring.lowest else score > other


def _verdict(mine: float, theirs: Score, scoring: Scoring) -> str:
    mark = f"{theirs.name}'s {_spell(theirs, scoring)}"
    if mine == theirs.value:
        return f"Level with {mark}."
    return f"You beat {mark}!" if _beats(mine, theirs.value, scoring) else f"{mark} stands."


def _spell(score: Score, scoring: Scoring) -> str:
    return scoring.spell(score.value) + at_speed(score.speed)
