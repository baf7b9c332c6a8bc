import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.shell import challenges
from games.shell.game import Challenge, LinkError, Score
from games.shell.ghost import MOST_BYTES, Ghost, Recorder
from games.shell.links import resolve
from tests.games.shell.touring import MODES, REAL_GAMES, drop, start
from tools.fuzz import damage
from tools.headless import MemoryHost, saved

SEEDED = settings(derandomize=True, deadline=None, database=None)
ZOE = Challenge("red/solo", {"sky": "Night"}, 77, Score("Zoë", 3, 100), None, b"\0\1\2\n\4\5")
RELEASED = (
    "challenge/12rfch76qrp48t24jj9ctk788jt5grjeb2r49d6vgtb48m36b1h60o5qb3ee"
    "lm6on8a000g42g40kdvd1eq/red/solo"
)
"""Format 1, which must open in every later release."""
SCORED = [link for link, mode in MODES.items() if mode.scoring and mode.listed]


def decode(link):
    return challenges.decode(link.removeprefix("challenge/"))


def test_format_1_stays_readable():
    assert decode(RELEASED) == ZOE


def test_a_run_goes_to_a_friend_who_plays_the_same_set_up_and_answers(trio):
    zoe = trio("red", storage=saved({"choice.red.solo.sky": "Night"}))
    start(zoe)
    zoe.until(lambda: zoe.status == "Score 1")
    second_star = zoe.app.scene.simulation.state.x
    drop(zoe)
    zoe.choose("Challenge")
    zoe.host.typing.text = "<b>Zoë"
    zoe.choose("OK")
    words, _, address = zoe.host.clipboard.partition(" https://")
    assert words == "Red, Solo. <b>Zoë: 1 stars. Can you beat it?"

    kit = trio(address.partition("#")[2], seed=9, storage=saved({"settings.name.0": "Kit"}))
    assert kit.status == "Red: Solo. A challenge. <b>Zoë: 1 stars. Press Enter to play."
    assert "Sky" not in kit.labels
    assert start(kit).setup.picks == {"sky": "Night"}
    drop(kit)
    assert kit.status.endswith("<b>Zoë's 1 stars stands.")
    kit.challenge()
    assert "Kit: 0 stars. <b>Zoë: 1 stars. <b>Zoë stays ahead. https" in kit.host.clipboard
    kit.choose("Rematch")
    kit.until(lambda: kit.status == "Score 1")
    assert kit.app.scene.simulation.state.x == second_star
    drop(kit)
    assert kit.status.endswith("Level with <b>Zoë's 1 stars.")
    assert "Kit: 1 stars. <b>Zoë: 1 stars." in trio(kit.challenge()).status
    assert "choice.red.solo.sky" not in kit.host.storage["save"]


def test_inside_a_frame_it_travels_as_a_code(trio):
    named = saved({"settings.name.0": "Zoë", "settings.speed": 50})
    zoe = trio(host=MemoryHost("red/daily", named, framed=True, sheet=[], touch=True))
    start(zoe)
    drop(zoe)
    zoe.choose("Challenge")
    [message] = zoe.host.sheet
    assert "http" not in message
    kit = trio(host=MemoryHost(framed=True))
    kit.choose("Enter a code")
    kit.host.typing.text = f"{message.upper()} Good luck!"
    kit.choose("OK")
    assert "Zoë: 0 stars at 50% speed." in kit.status
    assert kit.app.scene.setup.link == "red/daily/2027-01-02"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (RELEASED[:40], "damaged or cut short"),
        (RELEASED.replace("red/", "blue/"), "damaged or cut short"),
        (RELEASED.replace("/1", "/2", 1), "newer version"),
        (challenges.encode(ZOE._replace(picks={"sky": "Fog"})), "sky is unknown"),
        (challenges.encode(ZOE._replace(picks={"sky": []})), "sky is unknown"),
        (challenges.encode(ZOE._replace(link="")), "damaged"),
        (challenges.encode(ZOE._replace(link=RELEASED)), "damaged"),
        (challenges.encode(ZOE._replace(score=Score("", math.nan, 100))), "damaged"),
        (challenges.encode(ZOE._replace(score=Score("", 1, 0))), "damaged"),
    ],
    ids=range(9),
)
def test_a_bad_challenge_opens_the_menu_with_its_cause(trio, link, cause):
    status = trio(link).status
    assert cause in status
    assert status.endswith("Choose a game")


def test_a_challenge_may_bring_what_is_still_locked(trio):
    player = trio(challenges.encode(ZOE._replace(picks={"sky": "Storm"})))
    assert start(player).setup.picks == {"sky": "Storm"}


@SEEDED
@given(st.text(max_size=12), st.integers(0, 10**6), st.binary(max_size=MOST_BYTES))
def test_any_challenge_comes_back_whole_from_under_2000_characters(name, score, ghost):
    name = challenges.tidy_name(name) or "李" * 12
    sent = ZOE._replace(score=Score(name, score, 75), answered=Score("😀" * 12, 0.5, 50))
    link = challenges.encode(sent := sent._replace(ghost=ghost))
    assert len(link) <= 1800
    assert decode(link) == sent


def test_damage_is_always_noticed():
    chance = random.Random(1)
    for _ in range(2000):
        try:
            read = decode(damage(RELEASED, chance).encode(errors="replace").decode())
        except LinkError:
            read = ZOE
        assert read == ZOE


@pytest.mark.parametrize("link", SCORED)
def test_every_scored_mode_plays_a_challenge_with_any_ghost_and_score(player, link):
    chance = random.Random(link)
    for ghost, score in ((chance.randbytes(900), -1e9), (b"\xff", 0.25)):
        sent = Challenge(link, {}, 2**64 - 1, Score("李明", score, 100), None, ghost)
        assert resolve(challenges.encode(sent), REAL_GAMES).challenge == sent
        visitor = player(challenges.encode(sent))
        visitor.look()
        start(visitor)
        visitor.wait(240)
        visitor.look()
        assert visitor.app.scenes[0].setup.challenge == sent


def wander(step):
    return 0.5 + 0.4 * math.sin(step / 70), 0.5 + 0.3 * math.sin(step / 45) * math.cos(step / 300)


def test_two_minutes_of_a_ghost_stay_close_to_the_run():
    recorder = Recorder()
    for step in range(7200):
        recorder.add(*wander(step))
    packed = recorder.pack()
    ghost = Ghost(packed)
    assert len(packed) <= MOST_BYTES
    assert max(math.dist(ghost.at(step), wander(step)) for step in range(7190)) < 0.02
    assert ghost.at(7200) is None


@pytest.mark.parametrize("steps", [0, 1, 4, 200_000])
def test_a_run_of_any_length_fits(steps):
    recorder = Recorder()
    for step in range(steps):
        recorder.add(step % 7 - 3, 0.5)
    assert len(recorder.pack(300)) <= 300


@SEEDED
@given(st.binary(max_size=30), st.floats(-10, 3000))
def test_any_bytes_are_a_ghost_within_the_field(packed, step):
    assert all(-1e-9 <= side <= 1 + 1e-9 for side in Ghost(packed).at(step) or ())
