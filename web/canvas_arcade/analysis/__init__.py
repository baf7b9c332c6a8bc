"""Reads an app's code, without running it, for what it will do in a browser."""
