"""The puzzle's screens, played without a window."""

import json
from datetime import date

import pygame
import pytest

from games.space import saves as progress
from games.space.boards import codes, days
from games.space.missions.levels import LEVELS
from games.space.missions.starmap import StarMap
from games.space.rules.board import Board
from tests.games.space.flying import KEYS, best_moves, best_spots, daily_board, spot
from tools.headless import MemoryHost

BOARD = Board.parse("S..#.B .#XXXX ......")
LINK = codes.LINK_PREFIX + codes.encode(BOARD)
FINALE = Board.parse(LEVELS[-1].picture)


def start(player, link=LINK, **options):
    p = player(link, **options)
    p.press("RETURN")
    return p


def type_moves(p, letters):
    p.press(*(KEYS[letter] for letter in letters))


def see_results(p):
    p.until(lambda: p.status.startswith(("Perfect", "So close", "Home at last")), frames=2000)
    p.wait(30)


def land(p, detour=""):
    type_moves(p, [*detour, *best_moves(p.app.scene.board)])
    see_results(p)


def saved(**values):
    return {"save": json.dumps({"version": 1, "values": values})}


@pytest.fixture
def today(monkeypatch):
    def set_today(*day):
        monkeypatch.setattr(days, "today", lambda: date(*day))

    set_today(2027, 1, 4)
    return set_today


def test_a_whole_route_typed_within_one_frame_is_not_dropped(player):
    p = start(player, codes.LINK_PREFIX + codes.encode(FINALE))
    for move in best_moves(FINALE):
        p.key_down(KEYS[move])
        p.key_up(KEYS[move])
    p.key_down("Z")
    p.wait(2)
    assert p.status == "Home! Score 46, par 46"
    see_results(p)
    assert p.status == "Perfect flight! Home in 46, on par."


@pytest.mark.parametrize("device", ["click", "tap"])
@pytest.mark.parametrize("level", LEVELS[5::6], ids=lambda level: level.name)
def test_a_pointer_alone_makes_par(player, device, level):
    board = Board.parse(level.picture)
    p = start(player, codes.LINK_PREFIX + codes.encode(board))
    for at in best_spots(board, touch=device == "tap"):
        getattr(p, device)(at)
    assert p.status == f"Home! Score {level.par}, par {level.par}"


def test_a_gamepad_alone_makes_par_with_an_undo(player):
    p = start(player)
    p.pad_press("down", "b", "right", "right", "a", "right", "right", "right")
    assert p.status == "Home! Score 25, par 25"


def test_a_click_flies_to_a_rock_and_only_the_next_click_bombs_it(player):
    p = start(player)
    p.click(spot(BOARD, 3))
    assert p.status == "Score 2, par 25"
    p.click(spot(BOARD, 3))
    assert p.status == "Score 22, par 25"
    p.choose("Undo", "Undo")
    assert p.status == "Score 0, par 25"


def test_a_finger_sees_a_route_before_it_flies_it(player):
    p = start(player)
    p.tap((5, 5))
    plain = p.look().copy()
    p.tap(spot(BOARD, 16))
    assert p.app.scene.flight.turns == []
    on_the_way = [round(side) for side in spot(BOARD, 13)]
    assert p.look().get_at(on_the_way)[:3] == (255, 246, 229) != plain.get_at(on_the_way)[:3]
    p.tap(spot(BOARD, 16))
    assert p.status == "Score 6, par 25"


def test_a_crash_can_be_undone_and_redone(player):
    p = start(player)
    type_moves(p, "rrrd")
    assert p.status == "Crashed! Undo to fly on."
    p.press("Z")
    assert p.status == "Score 2, par 25"
    p.press("X")
    assert p.status == "Crashed! Undo to fly on."
    p.press("R")
    assert p.status == "Score 0, par 25"


def test_undoing_a_bomb_puts_the_picture_back_as_it_was(player):
    p = start(player, host=MemoryHost(LINK, calm=True))
    type_moves(p, "rr")
    p.wait(120)
    before = pygame.image.tobytes(p.look(), "RGB")
    p.press("A")
    p.wait(120)
    assert p.look().get_at(spot(BOARD, 3)).g > p.look().get_at(spot(BOARD, 3)).r
    p.press("Z")
    p.wait(120)
    assert pygame.image.tobytes(p.look(), "RGB") == before


def test_a_held_key_stops_short_of_a_rock(player):
    p = start(player)
    p.key_down("RIGHT")
    p.wait(120)
    assert p.status == "Score 2, par 25"


def test_a_hint_marks_the_result_even_after_a_restart_and_a_reload(player):
    storage = {}
    p = start(player, storage=storage)
    type_moves(p, "dd")
    p.press("H")
    assert p.status == "Hint: undo 2 times, then follow the gold arrows."
    p.press("R")
    p = start(player, storage=storage)
    land(p, detour="du")
    assert p.status == "So close! Home in 27, 2 over par, with a hint."


def test_the_ghost_flies_the_best_route_and_can_be_skipped(player):
    p = start(player)
    view = p.app.scene.view
    type_moves(p, "durrbrrr")
    p.until(lambda: view.ghost and view.ghost.state.dust)
    assert view.ghost.state.score == 22
    p.press("RETURN")
    assert p.status.startswith("So close!")


def test_a_board_in_progress_survives_a_reload_with_its_undo_and_redo(player):
    storage = {}
    p = start(player, "space", storage=storage)
    land(p)
    p.choose("Next")
    type_moves(p, "rdd")
    p.press("Z")
    p = start(player, "space", storage=storage)
    assert p.status == "2. Knock Knock. Score 2, par 32"
    p.press("X")
    assert p.status == "Score 3, par 32"
    p.press("Z", "Z", "Z")
    assert p.status == "Score 0, par 32"


def test_the_star_map_opens_two_boards_ahead_and_keeps_the_best_result(player):
    first = {"score": 8, "hinted": False, "undos": 0, "par": 6}
    p = start(player, "space", storage=saved(**{"space.campaign": {"First Light": first}}))
    assert p.status == "Star map. 2. Knock Knock: par 32"
    p.press("RIGHT", "RIGHT", "RETURN")
    assert p.status == "That board is locked until more are flown."
    p.choose("1. ")
    land(p)
    p.choose("Again")
    land(p, detour="lr")
    assert p.app.saves.get("space.campaign", {}) == {"First Light": first | {"score": 6}}
    p.choose("Star map")
    assert isinstance(p.app.scene, StarMap)
    assert p.status == "Star map. 1. First Light: par 6, your best 6"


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
        "Canvas Arcade Space 2027-01-05 ★★★ on par, 1 undo, streak 2"
        " https://example.org/arcade/#space/daily/2027-01-05"
    )
    first = {"score": 34, "hinted": False, "undos": 0, "par": 34, "on_time": True}
    assert p.app.saves.get("space.daily", {})["2027-01-04"] == first


def test_a_past_day_can_be_flown_but_mends_no_streak(player, today):
    today(2027, 1, 5)
    p = start(player, "space/daily/2027-1-4")
    land(p)
    assert p.status == "Perfect flight! Home in 34, on par."


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("space/daily/2027-02-30", "real date"),
        ("space/daily/27-01-02", "real date"),
        ("space/daily/tomorrow", "real date"),
        (LINK[:-1], "cut short"),
        (codes.LINK_PREFIX + codes.encode(Board.parse("SXB .X. .X.")), "no way to its base"),
    ],
)
def test_a_bad_link_opens_the_menu_with_the_cause(player, link, message):
    p = player(link)
    assert message in p.status
    assert p.host.address_bar == ""


def test_free_flight_keeps_its_board_until_a_new_one_is_asked_for(player):
    storage = {}
    board = start(player, "space/free", storage=storage).app.scene.board
    p = start(player, "space/free", storage=storage, seed=2)
    assert p.app.scene.board == board
    p.choose("New board")
    second = p.app.scene.board
    land(p)
    assert len({board, second, start(player, "space/free", storage=storage).app.scene.board}) == 3


def test_in_a_frame_a_board_travels_as_a_code_to_paste(player):
    sender = start(player, host=MemoryHost(LINK, framed=True))
    sender.choose("Share board")
    assert sender.status == "Board code copied"
    receiver = start(player, host=MemoryHost("space/board", framed=True))
    receiver.host.typing.text = sender.host.clipboard[:-2]
    receiver.press("RETURN")
    assert any("cut short" in sentence for sentence in receiver.app.notices.waiting)
    receiver.press("RETURN")
    receiver.host.typing.text = f" {sender.host.clipboard.upper()}. "
    receiver.press("RETURN", "RETURN")
    assert receiver.app.scene.board == BOARD


@pytest.mark.parametrize("link", ["space", "space/daily", "space/editor", "space/free"])
def test_nonsense_in_the_save_is_passed_over(player, today, link):
    junk = {"First Light": [1], "2027-01-04": {"score": "x"}, "x": None}
    keys = "space.campaign", "space.daily", "space.flights"
    storage = saved(**dict.fromkeys(keys, junk), **{"space.draft": "S?B", "space.level": 7})
    p = start(player, link, storage=storage)
    assert "par" in p.status.lower()
    assert pygame.transform.average_color(p.look())[:3] != (0, 0, 0)


def test_only_the_latest_boards_in_progress_are_kept(player):
    old = {str(number): {} for number in range(progress.MOST_FLIGHTS)}
    p = start(player, storage=saved(**{"space.flights": old}))
    p.press("RIGHT")
    assert list(p.app.saves.get("space.flights", {})) == [*old, codes.encode(BOARD)][1:]
