"""Screens on which a board is chosen: the star map, the calendar and the editor's shelf."""
