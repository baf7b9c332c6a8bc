"""Whoever flies the saucer: a person's pointer and its autopilot, the solver, and simple plans."""
