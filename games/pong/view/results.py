"""What goes on the results card."""

from collections.abc import Sequence

import pygame

from games.pong import saves as records
from games.pong.rules.state import LEFT, RIGHT, State
from games.pong.view.art.faces import Mood, draw_face
from games.pong.view.cast import Contestant
from games.shell.draw.pen import clear_surface
from games.shell.saves import Saves
from games.shell.screens.results import Results

PIXELS_PER_KMH = 10
FACE_SIZES = {Mood.GLAD: 150, Mood.SAD: 96}


def match_results(state: State, cast: Sequence[Contestant], saves: Saves) -> Results:
    left_won = state.winner == LEFT
    winner, (left, right) = cast[LEFT if left_won else RIGHT], cast
    wins, losses = records.tally(saves, left.name, right.name)
    return Results(
        f"{winner.name} wins!",
        f"{max(state.scores)} to {min(state.scores)}.",
        stats=(
            ("Longest rally", str(state.longest_rally)),
            _fastest_ball(state),
            (f"{left.name} v {right.name}", f"{wins} - {losses}"),
        ),
        cheer=winner.rival is None,
        picture=_faces(cast, glad=(left_won, not left_won)),
    )


def solo_results(state: State, cast: Sequence[Contestant], old_record: int) -> Results:
    rally = state.rally
    return Results(
        "New record!" if rally > old_record else "Rally over",
        f"{rally} {'return' if rally == 1 else 'returns'}.",
        stats=(("Best rally", str(max(rally, old_record))), _fastest_ball(state)),
        cheer=rally > old_record,
        picture=_faces(cast, glad=[rally > old_record]),
    )


def _fastest_ball(state: State) -> tuple[str, str]:
    return "Fastest ball", f"{state.fastest_ball / PIXELS_PER_KMH:.0f} km/h"


def _faces(cast: Sequence[Contestant], *, glad: Sequence[bool]) -> pygame.Surface:
    """Side by side on one floor, the winner the larger."""
    moods = [Mood.GLAD if pleased else Mood.SAD for pleased in glad]
    sizes = [FACE_SIZES[mood] for mood in moods]
    picture, left = clear_surface((sum(sizes), max(sizes))), 0
    for contestant, mood, size in zip(cast, moods, sizes, strict=True):
        at = left + size / 2, picture.height - size / 2
        draw_face(picture, contestant.face, at, size, mood, (0, 0.6))
        left += size
    return picture
