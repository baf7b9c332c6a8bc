"""Flying by mouse or finger: point at a cell to see the course and its cost, and press to fly."""

import math

from games.shell.draw.viewport import px
from games.shell.input.controls import MOUSE, Controls, Drag
from games.shell.steps import STEP_RATE
from games.space.players.autopilot import Course, chart
from games.space.rules.moves import Move
from games.space.rules.state import State
from games.space.rules.step import crashes
from games.space.view.grid import Grid

SWIPE = 26
"""Units that a finger travels to make a move."""
DOUBLE_CLICK = STEP_RATE // 3
"""Steps."""


class Pointer:
    """A mouse previews by hovering. A finger previews with one tap and flies with a second, or
    swipes anywhere for one move."""

    def __init__(self, grid: Grid) -> None:
        self.target: int | None = None
        self.is_lost = False
        """The cell that was last pressed has no course."""
        self._grid = grid
        self._charted: tuple[State, dict[int, Course]] | None = None
        self._swiping: set[int] = set()
        """Fingers that may yet swipe or tap."""
        self._spent: int | None = None
        """The cell that was last flown to. Pressing it again only shows the way back."""
        self._spent_steps = 0

    def step(self, controls: Controls, state: State, began: list[Drag]) -> list[Move]:
        """The moves that are asked for. `began` are the new presses that no button took."""
        self._spent_steps += 1
        self._swiping.update(drag.id for drag in began)
        if controls.presses:
            self.forget()
        elif controls.mouse_moved:
            self.target = self._grid.cell_at(controls.mouse)
        for drag in (*controls.drags.values(), *controls.ended):
            if drag.id not in self._swiping:
                continue
            if drag.id != MOUSE and math.dist(drag.start, drag.at) > px(SWIPE):
                self._swiping.remove(drag.id)
                return self._swipe(drag, state)
            if drag in controls.ended:
                self._swiping.remove(drag.id)
                return self._press(drag, state)
        return []

    def forget(self) -> None:
        self.target, self.is_lost, self._spent = None, False, None

    def course(self, state: State) -> Course | None:
        if self.target is None:
            return None
        if self._charted is None or self._charted[0] != state:
            self._charted = state, chart(self._grid.board, state)
        return self._charted[1].get(self.target)

    def _swipe(self, drag: Drag, state: State) -> list[Move]:
        self.forget()
        across, down = drag.at[0] - drag.start[0], drag.at[1] - drag.start[1]
        sideways = Move.RIGHT if across > 0 else Move.LEFT
        heading = sideways if abs(across) > abs(down) else Move.DOWN if down > 0 else Move.UP
        move = self._grid.meant(heading)
        return [] if crashes(self._grid.board, state, move) else [move]

    def _press(self, drag: Drag, state: State) -> list[Move]:
        cell, previewed, spent = self._grid.cell_at(drag.at), self.target, self._spent
        self.forget()
        self.target = cell
        course = self.course(state)
        if course is None:
            self.is_lost = cell not in (None, state.cell, spent)
            return []
        moves, is_mouse = course.moves(state), drag.id == MOUSE
        if cell == spent and (not is_mouse or self._spent_steps < DOUBLE_CLICK):
            return []
        if not (is_mouse or cell == previewed or (len(moves) == 1 and Move.BOMB not in moves)):
            return []
        if not course.aim:
            self._spent, self._spent_steps = cell, 0
            self.target = None
        return moves
