"""Reads an app folder: its settings, files, code, dependencies and fonts."""
