"""The space game in real browsers, with real key, mouse and touch events."""

from collections import deque
from datetime import date, datetime

import pygame
import pytest

from games.shell.draw.palette import CREAM
from games.space.boards import codes
from games.space.boards.campaign import CAMPAIGN
from games.space.rules.moves import HEADINGS, Move
from tests.browser.twin import choose, shape, twin
from tests.games.space.flying import best_cells, best_moves, daily_board, spot
from tools import harness

CODES = {"u": "ArrowUp", "r": "ArrowRight", "d": "ArrowDown", "l": "ArrowLeft", "b": "KeyA"}
UPRIGHT = harness.Screen(390, 844, ratio=2, touch=True)
LEVEL = CAMPAIGN.levels[15]
LINK = codes.link_to(LEVEL.board)
PERFECT = f"Perfect flight! Home in {LEVEL.par}, on par."


def start(page, opening):
    page.wait_status("Press Enter")
    page.advance(40)
    page.press("Enter")
    page.wait_status(opening, frames=6000)
    page.advance(40)


def type_moves(page, moves):
    page.press(*(CODES[move] for move in moves))


def swipe(page, at, heading):
    across, down = HEADINGS[heading]
    page.touch_down(*at)
    page.touch_move(at[0] + 120 * across, at[1] + 120 * down)
    page.advance(2)
    page.touch_up()
    page.advance(2)


def red_cells(page, field, inset):
    """The classic's cells that show red further than this part of a cell from their sides."""
    canvas, cell = page.canvas().subsurface(field), field.width / 10
    side = cell * (1 - 2 * inset)
    return {
        (x, y)
        for x in range(10)
        for y in range(10)
        for patch in [((x + inset) * cell, (y + inset) * cell, side, side)]
        if pygame.mask.from_threshold(canvas.subsurface(patch), "red", (130, 40, 40)).count()
    }


def classic_route(page, field, goals):
    """Presses that lead into a goal, bombing any other red cell that lies dead ahead."""
    risky = red_cells(page, field, 0.125)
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


@pytest.mark.browsers("chromium", "firefox")
def test_the_classic_is_played_to_both_endings(arcade):
    page = arcade("space/classic", held=True)
    start(page, "^Score 0$")
    double = twin(page, "space/classic")
    double.choose("Play")
    field = double.app.scene.view.field
    assert page.pixel(field.right - 20, field.bottom - 20) == pygame.Color("blue")
    route = classic_route(page, field, {(9, 9)})
    type_moves(page, route)
    page.wait_status(f"You made it to home base. Score {len(route) + 19 * route.count('b')}$")
    page.advance(100)
    page.press("Enter")
    page.wait_status("^Score 0$")
    page.advance(40)
    type_moves(page, classic_route(page, field, red_cells(page, field, 0.22)))
    page.wait_status("Game over! You hit an asteroid.")


@pytest.mark.screen(UPRIGHT)
def test_the_classic_is_finished_by_touch_alone(arcade):
    page = arcade("space/classic", held=True)
    double = twin(page, "space/classic")
    page.wait_status("Tap Play")
    choose(page, double, "Play")
    page.wait_status("^Score 0$")
    page.advance(40)
    scene = double.app.scene
    for move in classic_route(page, scene.view.field, {(9, 9)}):
        page.tap(*scene.buttons[move].centre)
    page.wait_status("You made it to home base")


@pytest.mark.browsers("chromium", "firefox")
def test_a_new_daily_is_flown_at_par_by_keys_across_a_reload(arcade):
    moves = best_moves(daily_board(date(2027, 3, 1)))
    page = arcade("space/daily", held=True, date=datetime(2027, 3, 1, 23, 30))
    start(page, "^1 Mar 2027. Score 0, par 32")
    type_moves(page, moves[:6])
    midway = page.status
    assert page.js("location.hash") == "#space/daily/2027-03-01"
    page.reload()
    start(page, f"^1 Mar 2027. {midway}")
    for move in moves[6:]:
        page.key_down(CODES[move])
        page.key_up(CODES[move])
    page.wait_status("Perfect flight! Home in 32, on par. Streak: 1 day.")


def test_a_linked_board_is_flown_at_par_by_mouse(arcade):
    page = arcade(f"{LINK.upper()}%20.", held=True)
    start(page, f"Score 0, par {LEVEL.par}")
    double = twin(page, LINK)
    double.choose("Play")
    on_the_way, far = (spot(double, LEVEL.board.start + step) for step in (1, -6))
    page.mouse_move(*far)
    page.advance(3)
    assert CREAM in (page.pixel(*map(round, at))[:3] for at in (on_the_way, far))
    for cell in best_cells(LEVEL.board, touch=False):
        page.click(*spot(double, cell))
    page.wait_status(PERFECT)


@pytest.mark.screen(UPRIGHT)
def test_a_board_is_swiped_upright_and_finished_after_turning_the_phone(arcade):
    page = arcade(LINK, held=True)
    double = twin(page, LINK)
    page.wait_status("Tap Play")
    choose(page, double, "Play")
    page.wait_status(f"Score 0, par {LEVEL.par}")
    page.advance(40)
    for count, move in enumerate(best_moves(LEVEL.board)):
        if count == 6:
            page.set_screen(harness.Screen(844, 390, ratio=2, touch=True))
            double.turn(shape(page))
            page.advance(60)
        if move is Move.BOMB:
            page.tap(*double.find("Bomb"))
        else:
            swipe(page, (300, 400), double.app.scene.view.grid.shown(move))
    page.wait_status(PERFECT)


@pytest.mark.screen(UPRIGHT)
def test_two_fingers_draw_at_once_in_the_editor(arcade):
    page = arcade("space/editor", held=True)
    double = twin(page, "space/editor")
    page.wait_status("Tap Play")
    choose(page, double, "Play")
    page.wait_status("Par 22")
    choose(page, double, "Iron")
    for touch, cells in ((page.touch_down, (3, 69)), (page.touch_move, (36, 47))):
        for finger, cell in enumerate(cells):
            touch(*spot(double, cell), finger=finger)
        page.advance(3)
    page.wait_status("There is no way to the base.")


def test_a_code_is_pasted_and_a_cut_link_is_refused(arcade):
    page = arcade(LINK[:-3], held=True)
    page.wait_status("cut short or altered")
    page.goto(page.js("location.href.split('#')[0]") + "#space/board")
    start(page, "Paste")
    page.cdp("Input.insertText", text=f" {LINK}. ")
    page.press("Enter")
    start(page, f"Score 0, par {LEVEL.par}")
