"""The numbers of the puzzle. Saved scores and shared boards rest on all of them."""

MOVE_COST = 1
BOMB_COST = 20
NEBULA_COST = 5
"""What a move costs if it ends in a nebula."""
TWO_STAR_MARGIN = 10
"""Points over par that still earn two stars."""
LONGEST_RIDE = 30
"""Cells. A ring of currents lets go after this many."""
SMALLEST = (3, 3)
LARGEST = (20, 14)
"""Boards, in columns and rows."""
