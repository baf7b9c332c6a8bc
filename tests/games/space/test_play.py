"""The puzzle's screens, played without a window."""

import pygame
import pytest

from games.space import saves
from games.space.boards import codes
from games.space.boards.campaign import CAMPAIGN
from games.space.rules.board import Board
from tests.games.space.flying import (
    KEYS,
    best_cells,
    best_moves,
    land,
    link_to,
    see_results,
    spot,
    start,
    type_moves,
)
from tools.balance.space import endless_board
from tools.headless import SIDEWAYS, UPRIGHT, MemoryHost, saved

BOARD = Board.parse("S..#.B .#XXXX ......")
LINK = codes.link_to(BOARD)
FINALE = CAMPAIGN.levels[-1].board


def test_a_whole_route_typed_within_one_frame_is_not_dropped(player):
    p = start(player, codes.link_to(FINALE))
    for move in best_moves(FINALE):
        p.key_down(KEYS[move])
        p.key_up(KEYS[move])
    p.key_down("Z")
    p.wait(2)
    assert p.status == "Home! Score 44, par 44"
    see_results(p)
    assert p.status == "Perfect flight! Home in 44, on par."


@pytest.mark.parametrize("device", ["click", "tap"])
@pytest.mark.parametrize("level", CAMPAIGN.levels[5::6], ids=lambda level: level.name)
def test_a_pointer_alone_makes_par(player, device, level):
    board = level.board
    p = start(player, codes.link_to(board))
    for cell in best_cells(board, touch=device == "tap"):
        if device == "tap" and cell == p.app.scene._pointer._spent:
            p.tap(spot(p, cell))
        getattr(p, device)(spot(p, cell))
        p.wait(25)
    assert p.status == f"Home! Score {level.par}, par {level.par}"


def test_a_gamepad_alone_makes_par_with_an_undo(player):
    p = start(player, LINK)
    p.pad_press("down", "b", "right", "right", "a", "right", "right", "right")
    assert p.status == "Home! Score 25, par 25"


def test_a_click_flies_to_a_rock_and_only_the_next_click_bombs_it(player):
    p = start(player, LINK)
    p.click(spot(p, 3))
    assert p.status == "Score 2, par 25"
    p.click(spot(p, 3))
    assert p.status == "Score 22, par 25"
    p.choose("Undo", "Undo")
    assert p.status == "Score 0, par 25"


def test_a_finger_sees_a_route_before_it_flies_it(player):
    p = start(player, LINK)
    p.tap((5, 5))
    plain = p.look().copy()
    p.tap(spot(p, 16))
    assert p.app.scene.flight.turns == []
    on_the_way = [round(side) for side in spot(p, 13)]
    assert p.look().get_at(on_the_way)[:3] == (255, 246, 229) != plain.get_at(on_the_way)[:3]
    p.tap(spot(p, 16))
    assert p.status == "Score 6, par 25"


def test_a_crash_can_be_undone_and_redone(player):
    p = start(player, LINK)
    type_moves(p, "rrrd")
    assert p.status == "Crashed! Undo to fly on."
    p.press("Z")
    assert p.status == "Score 2, par 25"
    p.press("X")
    assert p.status == "Crashed! Undo to fly on."
    p.press("R")
    assert p.status == "Score 0, par 25"


def test_undoing_a_bomb_puts_the_picture_back_as_it_was(player):
    p = start(player, LINK, host=MemoryHost(LINK, calm=True))
    type_moves(p, "rr")
    p.wait(120)
    before = pygame.image.tobytes(p.look(), "RGB")
    p.press("A")
    p.wait(120)
    assert p.look().get_at(spot(p, 3)).g > p.look().get_at(spot(p, 3)).r
    p.press("Z")
    p.wait(120)
    assert pygame.image.tobytes(p.look(), "RGB") == before


def test_a_held_key_stops_short_of_a_rock(player):
    p = start(player, LINK)
    p.key_down("RIGHT")
    p.wait(120)
    assert p.status == "Score 2, par 25"


def test_a_hint_marks_the_result_even_after_a_restart_and_a_reload(player):
    storage = {}
    p = start(player, LINK, storage=storage)
    type_moves(p, "dd")
    p.press("H")
    assert p.status == "Hint: undo twice, then follow the gold marks."
    p.press("R")
    p = start(player, LINK, storage=storage)
    land(p, detour="du")
    assert p.status == "So close! Home in 27, 2 over par, with a hint."


def test_the_ghost_flies_the_best_route_and_can_be_skipped(player):
    p = start(player, LINK)
    view = p.app.scene.view
    type_moves(p, "durrbrrr")
    p.until(lambda: view.ghost and view.ghost.state.score > 20)
    assert view.ghost.state.score == 22
    p.press("RETURN")
    assert p.status.startswith("So close!")


def test_a_hint_counts_down_as_it_is_undone_towards(player):
    """The way back passes the cell on which the hint ends."""
    p = start(player, link_to("S......B ........ ........"))
    type_moves(p, "drrrrrurd")
    p.press("H")
    for undos in range(9, 2, -1):
        assert p.status == f"Hint: undo {undos} times, then follow the gold marks."
        p.press("Z")
    p.press("Z", "Z")
    assert p.status == "Hint: follow the gold marks."
    type_moves(p, "rrrrr")
    assert p.status == "Score 5, par 7"


@pytest.mark.parametrize("level", CAMPAIGN.levels[5::6], ids=lambda level: level.name)
def test_hints_alone_lead_home_at_par(player, level):
    p = start(player, codes.link_to(level.board))
    scene = p.app.scene
    while not scene.flight.state.ending:
        p.press("H")
        for before, event, _ in scene._adviser.beats:
            aim = "" if scene.flight.state.facing is before.facing else before.facing
            type_moves(p, event.way.heading if hasattr(event, "way") else f"{aim}b")
    assert p.status == f"Home! Score {level.par}, par {level.par}"


@pytest.mark.parametrize("picture", ["S1.1.B ...... ......", "S=...B ...... ......"])
@pytest.mark.parametrize("device", ["click", "tap"])
def test_a_double_press_on_the_next_cell_is_one_trip(player, picture, device):
    p = start(player, link_to(picture))
    for _ in range(2):
        getattr(p, device)(spot(p, 1))
    assert p.app.scene.flight.turns == ["r"]


def swipe(p, at, across, down):
    p.finger(pygame.FINGERDOWN, at)
    p.wait()
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        p.finger(kind, (at[0] + across, at[1] + down))
        p.wait()


def test_a_swipe_anywhere_makes_one_move_as_the_screen_shows_it_and_never_crashes(player):
    p = start(player, LINK, window=UPRIGHT, touch=True)
    p.wait(40)
    for at in ((20, 700), (400, 120), (400, 700)):
        swipe(p, at, 10, 200)
    assert (p.app.scene.flight.turns, p.status) == (["r", "r"], "Score 2, par 25")


def test_turning_the_phone_keeps_the_flight_and_the_keys_follow_the_screen(player):
    p = start(player, LINK, window=SIDEWAYS)
    p.press("RIGHT")
    p.turn(UPRIGHT)
    p.press("DOWN", "A")
    assert (p.app.scene.flight.turns, p.status) == (["r", "r", "b"], "Score 22, par 25")
    type_moves(p, "rrr")
    p.until(lambda: p.app.scene.view.ghost)
    p.turn(SIDEWAYS)
    see_results(p)


def test_rebinding_the_two_players_leaves_these_keys_alone(player):
    keys = {"keys.one.right": pygame.KSCAN_RIGHT, "keys.two.right": pygame.KSCAN_D}
    p = start(player, LINK, storage=saved(keys))
    p.press("RIGHT", "A")
    assert p.status == "Score 21, par 25"


def test_a_board_too_large_to_solve_is_flown_without_a_par(player):
    """Its base is a long way off, behind more boulders than the solver will look at."""
    board = endless_board().changed({259: "."})
    p = start(player, codes.link_to(board))
    assert p.status.endswith("Score 0, par unknown")
    p.press("H")
    assert "too large to solve" in p.status
    type_moves(p, "d" * 12 + "r" * 19 + "d")
    see_results(p)
    assert p.status == "Home at last. Home in 32."
    assert p.app.scene.results.stars is None


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("space/daily/2027-02-30", "real date"),
        ("space/daily/27-01-02", "real date"),
        ("space/daily/tomorrow", "real date"),
        (LINK[:-1], "cut short"),
        (codes.link_to(Board.parse("SXB .X. .X.")), "no way to its base"),
    ],
)
def test_a_bad_link_opens_the_menu_with_the_cause(player, link, message):
    p = player(link)
    assert message in p.status
    assert p.host.address_bar == ""


def test_in_a_frame_a_board_travels_as_a_code_to_paste(player):
    sender = start(player, LINK, host=MemoryHost(LINK, framed=True))
    sender.choose("Share board")
    assert sender.status == "Board code copied"
    receiver = start(player, "", host=MemoryHost("space/board", framed=True))
    receiver.host.typing.text = sender.host.clipboard[:-2]
    receiver.press("RETURN")
    assert any("cut short" in sentence for sentence in receiver.app.notices.waiting)
    receiver.press("RETURN")
    receiver.host.typing.text = f" {sender.host.clipboard.upper()}. "
    receiver.press("RETURN", "RETURN")
    assert receiver.app.scene.board == BOARD


@pytest.mark.parametrize("link", ["space", "space/daily", "space/editor", "space/free"])
def test_nonsense_in_the_save_is_passed_over(player, link):
    junk = {"First Light": [1], "2027-01-04": {"score": "x"}, "x": None}
    keys = "space.campaign", "space.daily", "space.flights", "space.shelf", "space.opened"
    storage = saved(dict.fromkeys(keys, junk) | {"space.draft": "S?B", "space.level": 7})
    p = start(player, link, storage=storage)
    assert "par" in p.status.lower()
    assert pygame.transform.average_color(p.look())[:3] != (0, 0, 0)


def test_only_the_latest_boards_in_progress_are_kept(player):
    old = {str(number): {} for number in range(saves.MOST_FLIGHTS)}
    p = start(player, LINK, storage=saved({"space.flights": old}))
    p.press("RIGHT")
    assert list(p.app.saves.get("space.flights", {})) == [*old, f"board/{codes.encode(BOARD)}"][1:]
