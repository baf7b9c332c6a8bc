"""Pong: a game of aim and nerve."""
