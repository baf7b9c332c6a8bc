"""The benchmark: `./build.sh bench`. docs/performance.md gives its method and its figures."""

GAMES = ("chase", "pong", "space")
"""Each has a module here, with `busiest`, `think` and `balance`."""
