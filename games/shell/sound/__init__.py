"""The synthesiser and the mixer."""
