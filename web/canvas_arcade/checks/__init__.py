"""Reads an app's code, without running it, for what will not work in a browser."""
