"""The campaign, the dailies and free flight: what they open, and what they save."""

import json
from datetime import date

import pytest

from games.shell import daily
from games.space import progress
from games.space.boards import codes, mazes
from games.space.boards.archive import ARCHIVE
from games.space.boards.campaign import CAMPAIGN
from games.space.players.work import finish
from tests.games.space.flying import best_moves, daily_board, land, start, type_moves
from tools.headless import saved

# As the first release wrote them.
RELEASED = {
    "space.campaign": {
        "First Light": {"score": 6, "par": 6, "undos": 0, "hinted": False},
        "Knock Knock": {"score": 34, "par": 32, "undos": 1, "hinted": True},
    },
    "space.level": "The Long Way",
    "space.daily": {
        "2027-01-02": {"score": 47, "par": 47, "undos": 1, "hinted": True, "on_time": True}
    },
}
TWO_MOVES = {"turns": "l l", "undone": "", "undos": 0, "hinted": False}


@pytest.fixture(autouse=True)
def today(monkeypatch):
    def set_today(*day):
        monkeypatch.setattr(daily, "today", lambda: date(*day))

    set_today(2027, 1, 4)
    return set_today


def flown(levels, over=0):
    return {
        level.name: {"score": level.par + over, "hinted": False, "undos": 0, "par": level.par}
        for level in levels
    }


def half_fly(p):
    type_moves(p, best_moves(p.app.scene.board)[:3])
    return p.app.scene.flight.turns


def test_a_board_in_progress_survives_a_reload_with_its_undo_and_redo(player):
    storage = {}
    p = start(player, "space", storage=storage)
    land(p)
    p.choose("Next")
    type_moves(p, "uld")
    p.press("Z")
    p = start(player, "space", storage=storage)
    assert p.status == "2. Fire in the Hole. Score 2, par 26"
    p.press("X")
    assert p.status == "Score 3, par 26"
    p.press("Z", "Z", "Z")
    assert p.status == "Score 0, par 26"


@pytest.mark.parametrize(("touch", "words"), [(False, "Use the arrow keys"), (True, "Swipe")])
def test_the_first_board_says_how_to_steer(player, touch, words):
    assert start(player, "space", touch=touch).app.scene._caption()[0].startswith(words)


def test_the_star_map_opens_two_boards_ahead_and_keeps_the_best_result(player):
    p = player("space", storage=saved({"space.campaign": flown(CAMPAIGN.levels[:1], 2)}))
    p.choose("Star map")
    assert p.status == "Campaign. 2. Fire in the Hole: par 26"
    p.press("RIGHT")
    assert p.status == "3. Elbow Room: par 9"
    p.press("RIGHT", "RETURN")
    assert "That board is locked until more are flown." in p.status
    p.choose("1. ")
    land(p)
    p.choose("Again")
    land(p, detour="lr")
    assert p.app.saves.get("space.campaign", {}) == flown(CAMPAIGN.levels[:1])
    p.choose("Star map")
    assert p.status.endswith("Campaign. 1. Lift Off: par 7, your best 7")


def test_results_on_released_boards_are_shown_and_those_boards_can_be_flown(player):
    p = player("space", storage=saved(RELEASED))
    assert p.games[-1].next_up(p.app).progress == "First voyage: 5 stars"
    p.choose("Star map", "First voyage")
    labels = [widget.label for widget in p.app.scene.form.widgets]
    assert labels[1] == "2. Knock Knock: par 32, your best 34, with a hint"
    p.choose("3. The Long Way")
    land(p)
    assert p.app.saves.get("space.campaign", {}) == RELEASED["space.campaign"] | flown(
        ARCHIVE.levels[2:3]
    )


def test_flights_that_the_first_release_left_go_on(player):
    boards = (
        ARCHIVE.levels[2].board,
        daily_board(date(2027, 1, 4)),
        finish(mazes.generate(5, mazes.EASY)),
    )
    turns = [" ".join(best_moves(board)[:2]) for board in boards]
    flights = {
        codes.encode(board): TWO_MOVES | {"turns": words}
        for board, words in zip(boards, turns, strict=True)
    }
    storage = saved(RELEASED | {"space.flights": flights, "space.seed.easy": 5})
    for link, board, words in zip(
        ("space", "space/daily", "space/free"), boards, turns, strict=True
    ):
        flight = start(player, link, storage=storage).app.scene.flight
        assert (flight.board, flight.turns) == (board, words.split())


@pytest.mark.parametrize(
    ("values", "link", "label"),
    [
        ({}, "space/campaign", "Learn to play"),
        ({"space.campaign": flown(CAMPAIGN.levels[:6])}, "space/campaign", "Play board 7"),
        ({"space.campaign": flown(CAMPAIGN.levels)}, "space/daily", "Play the daily"),
        (
            {
                "space.campaign": flown(CAMPAIGN.levels),
                "space.daily": {"2027-01-04": RELEASED["space.daily"]["2027-01-02"]},
            },
            "space/free",
            "Free flight",
        ),
    ],
)
def test_the_card_plays_what_comes_next(player, values, link, label):
    coming = progress.next_up(player(storage=saved(values)).app)
    stars = 3 * len(values.get("space.campaign", ()))
    assert coming[:4] == (link, label, f"{stars} of 108 stars" if stars else "", stars / 108)


def test_the_daily_counts_the_first_landing_and_builds_a_streak(player, today):
    storage = {}
    land(start(player, "space/daily", storage=storage))
    today(2027, 1, 5)
    p = start(player, "space/daily", storage=storage)
    assert p.app.scene.board == daily_board(date(2027, 1, 5))
    p.press("A", "Z")
    land(p)
    assert p.status.endswith("Streak: 2 days.")
    p.choose("Again")
    land(p, detour="b")
    p.choose("Copy result")
    assert p.host.clipboard == (
        "Canvas Arcade Space 2027-01-05 \u2605\u2605\u2605 on par, 1 undo, streak 2"
        " https://example.org/arcade/#space/daily/2027-01-05"
    )
    first = {"score": 34, "hinted": False, "undos": 0, "par": 34, "on_time": True}
    assert p.app.saves.get("space.daily", {})["2027-01-04"] == first
    assert progress.daily_result(first) == "3 stars, on par"


def test_a_past_day_can_be_flown_but_mends_no_streak(player, today):
    today(2027, 1, 5)
    p = start(player, "space/daily/2027-1-4")
    land(p)
    assert p.status == "Perfect flight! Home in 34, on par."


def test_a_daily_opened_before_midnight_is_on_time_after_a_reload(player, today):
    p = start(player, "space/daily")
    today(2027, 1, 5)
    p = start(player, p.host.address_bar, storage=p.host.storage)
    land(p)
    assert p.status == "Perfect flight! Home in 34, on par. Streak: 1 day."


def test_a_daily_and_its_own_shared_link_are_two_flights(player):
    p = start(player, "space/daily")
    turns = half_fly(p)
    p.choose("Share board")
    shared = start(player, p.host.clipboard, storage=p.host.storage)
    assert shared.app.scene.flight.turns == []
    land(shared)
    assert start(player, "space/daily", storage=p.host.storage).app.scene.flight.turns == turns


def test_the_second_of_two_tabs_to_land_is_practice(player):
    storage = {}
    first, second = (start(player, "space/daily", storage=storage) for _ in range(2))
    land(first, detour="b")
    land(second)
    assert second.status == (
        "Practice flight. Home in 34, on par. Your first landing stands: 20 over par."
    )


def test_the_calendar_shows_results_and_opens_earlier_and_half_flown_days(player):
    p = start(player, "space/daily/2027-01-20", storage=saved(RELEASED))
    turns = half_fly(p)
    p = player("space/daily", storage=p.host.storage)
    p.choose("Calendar")
    assert [widget.label for widget in p.app.scene.form.widgets][:5] == [
        "1 Jan 2027, medium. Not flown yet.",
        "2 Jan 2027, hard. Flown: on par.",
        "3 Jan 2027, hard. Not flown yet.",
        "4 Jan 2027, easy. Not flown yet.",
        "20 Jan 2027, medium. Half flown.",
    ]
    p.choose("20 Jan")
    assert p.app.scene.flight.turns == turns
    p.press("P")
    p.choose("Calendar", "Earlier month", "28 Dec 2026")
    assert p.app.scene.board == daily_board(date(2026, 12, 28))


@pytest.mark.parametrize(("day", "turn"), [("0001-01-01", "Earlier"), ("9999-12-31", "Later")])
def test_the_calendar_stops_at_the_ends_of_time(player, day, turn):
    p = player(f"space/daily/{day}")
    p.choose("Calendar", turn)
    assert p.app.scene.title.endswith(str(int(day[:4])))


def test_a_dated_link_leads_on_to_today(player):
    p = player("space/daily/2027-01-02")
    p.choose("Daily", "Play")
    assert p.status.startswith("4 Jan 2027")


def test_free_flight_keeps_its_board_until_a_new_one_is_asked_for(player):
    storage = {}
    board = start(player, "space/free", storage=storage).app.scene.board
    p = start(player, "space/free", storage=storage, seed=2)
    assert p.app.scene.board == board
    p.choose("New board")
    second = p.app.scene.board
    land(p)
    assert len({board, second, start(player, "space/free", storage=storage).app.scene.board}) == 3


def test_a_new_board_can_be_undone_even_after_a_reload(player):
    p = start(player, "space/free")
    board, turns = p.app.scene.board, half_fly(p)
    p.choose("New board", "New board")
    p = start(player, "space/free", storage=p.host.storage)
    p.choose("Undo", "Undo")
    assert (p.app.scene.board, p.app.scene.flight.turns) == (board, turns)


def test_a_merge_keeps_the_lower_scores_and_both_drawings():
    first, second = CAMPAIGN.levels[:2]
    ours = {
        "space.campaign": flown([first], 4) | flown([second]),
        "space.classic.best": 40,
        "space.draft": "S.B",
        "space.free.easy": 1,
    }
    theirs = {
        "space.campaign": flown([first]) | flown([second], 4) | {"junk": 1},
        "space.classic.best": 30,
        "space.draft": "B.S",
        "space.shelf": ["S#B", [], "B.S"],
        "space.free.easy": 2,
    }
    assert json.loads(json.dumps(progress.merge(ours, theirs))) == {
        "space.campaign": flown([first, second]) | {"junk": 1},
        "space.classic.best": 30,
        "space.shelf": ["B.S", "S#B"],
        "space.free.easy": 1,
    }
    junk = {key: [None] for key in (*ours, *theirs, "space.flights")}
    assert progress.merge(ours, junk) == {"space.free.easy": 1, "space.shelf": []}
