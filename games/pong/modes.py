"""The start card's modes and options."""

TEMPOS = {"Relaxed": 0.8, "Normal": 1.0, "Fast": 1.2}
