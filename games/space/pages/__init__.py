"""Screens on which a board is chosen: the star map and the calendar."""
