"""The keys and gamepad buttons that the space game reads."""

import pygame

from games.shell.commands import Command
from games.space.rules.moves import Move

UP = Command("space.up", "Up", pygame.KSCAN_UP, "up")
LEFT = Command("space.left", "Left", pygame.KSCAN_LEFT, "left")
DOWN = Command("space.down", "Down", pygame.KSCAN_DOWN, "down")
RIGHT = Command("space.right", "Right", pygame.KSCAN_RIGHT, "right")
BOMB = Command("space.bomb", "Bomb", pygame.KSCAN_A, "a")
UNDO = Command("space.undo", "Undo", pygame.KSCAN_Z, "b")
REDO = Command("space.redo", "Redo", pygame.KSCAN_X, "x")
HINT = Command("space.hint", "Hint", pygame.KSCAN_H, "y")
RESTART = Command("space.restart", "Restart", pygame.KSCAN_R, "lb")
TOOLS = Command("space.tools", "Editor tools", pygame.KSCAN_T, "rb")
DEBUG = Command("space.debug", "Classic debug", pygame.KSCAN_D, "y")

STEERING = {UP: Move.UP, LEFT: Move.LEFT, DOWN: Move.DOWN, RIGHT: Move.RIGHT}
MOVES = {**STEERING, BOMB: Move.BOMB}
