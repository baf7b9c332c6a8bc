"""The `serve` command: a local server, and the edit loop that keeps its page up to date."""
