"""pygame-ce's own tests and examples, taken from its source package at run time."""
