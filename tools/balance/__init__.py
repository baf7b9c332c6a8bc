"""Bots that play each game many times, for its balance figures and the benchmark."""
