"""The classic space game, with its plain look."""
