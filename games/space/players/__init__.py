"""The programs that fly the saucer: the autopilot, the solver, and simple plans."""
