"""The space game in real browsers, with real key, mouse and touch events."""

from collections import deque
from datetime import date, datetime

import pygame
import pytest

from games.space.boards import codes
from games.space.missions.levels import LEVELS
from games.space.rules.board import Board
from games.space.rules.moves import HEADINGS, Move
from tests.games.space.flying import best_moves, best_spots, daily_board, spot
from tools import harness
from tools.balance.space import think

PLAY_BUTTON = 970, 636
CODES = {"u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown", "l": "ArrowLeft", "b": "KeyA"}
CLASSIC_BUTTONS = {
    "u": (1090, 420),
    "l": (985, 525),
    "r": (1195, 525),
    "d": (1090, 630),
    "b": (815, 630),
}
CLASSIC_CELL = 72
FINALE = Board.parse(LEVELS[-1].picture)
FINALE_LINK = codes.LINK_PREFIX + codes.encode(FINALE)


def type_moves(page, moves):
    page.press(*(CODES[move] for move in moves))


def red_cells(page, inset):
    """The classic's cells that show red further than `inset` pixels from their sides."""
    canvas, side = page.canvas(), CLASSIC_CELL - 2 * inset
    return {
        (x, y)
        for x in range(10)
        for y in range(10)
        for patch in [(x * CLASSIC_CELL + inset, y * CLASSIC_CELL + inset, side, side)]
        if pygame.mask.from_threshold(canvas.subsurface(patch), "red", (130, 40, 40)).count()
    }


def classic_route(page, goals):
    """Presses that lead into a goal, bombing any other red cell that lies dead ahead."""
    risky = red_cells(page, inset=9)
    routes, waiting = {((0, 0), Move.RIGHT): ""}, deque([((0, 0), Move.RIGHT)])
    while True:
        cell, facing = here = waiting.popleft()
        for heading, (across, down) in HEADINGS.items():
            ahead = cell[0] + across, cell[1] + down
            if ahead in goals:
                return routes[here] + heading
            is_open = ahead != (9, 9) and (ahead not in risky or heading is facing)
            if is_open and min(ahead) >= 0 and max(ahead) < 10 and (ahead, heading) not in routes:
                routes[ahead, heading] = routes[here] + "b" * (ahead in risky) + heading
                waiting.append((ahead, heading))


def start(page, opening):
    page.wait_status("Press Enter")
    page.press("Enter")
    page.wait_status(opening)
    page.advance(25)


@pytest.mark.browsers("chromium", "firefox")
def test_the_classic_is_played_to_both_endings(arcade):
    page = arcade("space/classic", held=True)
    start(page, "^Score 0$")
    assert page.pixel(684, 684) == pygame.Color("blue")
    route = classic_route(page, {(9, 9)})
    type_moves(page, route)
    page.wait_status(f"You made it to home base. Score {len(route) + 19 * route.count('b')}$")
    page.advance(70)
    page.press("Enter")
    page.wait_status("^Score 0$")
    page.advance(25)
    type_moves(page, classic_route(page, red_cells(page, inset=16)))
    page.wait_status("Game over! You hit an asteroid.")


@pytest.mark.screen(harness.PHONE)
def test_the_classic_is_finished_by_touch_alone(arcade):
    page = arcade("space/classic", held=True)
    page.wait_status("Press Enter")
    page.tap(*PLAY_BUTTON)
    page.wait_status("^Score 0$")
    page.advance(25)
    for move in classic_route(page, {(9, 9)}):
        page.tap(*CLASSIC_BUTTONS[move])
    page.wait_status("You made it to home base")


@pytest.mark.browsers("chromium", "firefox")
def test_the_daily_board_is_flown_at_par_by_keys_across_a_reload(arcade):
    moves = best_moves(daily_board(date(2027, 1, 2)))
    page = arcade("space/daily", held=True, date=datetime(2027, 1, 2, 23, 30))
    start(page, "^2 Jan 2027. Score 0, par 47")
    type_moves(page, moves[:9])
    midway = page.status
    page.reload()
    start(page, f"^2 Jan 2027. {midway}")
    for move in moves[9:]:
        page.key_down(CODES[move])
        page.key_up(CODES[move])
    page.wait_status("Perfect flight! Home in 47, on par. Streak: 1 day.")


def test_a_linked_board_is_flown_at_par_by_mouse(arcade):
    page = arcade(f"{FINALE_LINK.upper()}%20.", held=True)
    start(page, "Score 0, par 46")
    beside = [round(side) for side in spot(FINALE, FINALE.start + FINALE.width)]
    page.mouse_move(*spot(FINALE, FINALE.start + 2 * FINALE.width))
    page.advance(3)
    assert page.pixel(*beside)[:3] == (255, 246, 229)
    for at in best_spots(FINALE, touch=False):
        page.click(*at)
    page.wait_status("Perfect flight! Home in 46, on par.")


@pytest.mark.screen(harness.PHONE)
def test_a_linked_board_is_flown_at_par_by_touch(arcade):
    page = arcade(FINALE_LINK, held=True)
    page.wait_status("Press Enter")
    page.tap(*PLAY_BUTTON)
    page.wait_status("Score 0, par 46")
    for at in best_spots(FINALE, touch=True):
        page.tap(*at)
    page.wait_status("Perfect flight! Home in 46, on par.")


def test_a_code_is_pasted_and_a_cut_link_is_refused(arcade):
    page = arcade(FINALE_LINK[:-3], held=True)
    page.wait_status("cut short or altered")
    page.goto(page.js("location.href.split('#')[0]") + "#space/board")
    start(page, "Paste")
    page.cdp("Input.insertText", text=f" {FINALE_LINK}. ")
    page.press("Enter")
    start(page, "Score 0, par 46")


@pytest.mark.browsers("chromium", "firefox")
def test_the_browser_and_the_desktop_make_and_solve_the_same_boards(page, app_url):
    main = "from tools.balance.space import think\nprint('digest', think())"
    files = {
        "games": harness.ROOT / "games",
        "tools/balance/space.py": harness.ROOT / "tools/balance/space.py",
    }
    page.open(app_url({"main.py": main, **files}), wait=False)
    assert page.wait_console("^digest ") == f"digest {think()}"
