"""Which of pygame-ce's tests cannot pass in a browser, and why."""

LEFT_OUT = {
    "A page has no camera or MIDI device that SDL can reach": ["camera_test", "midi_test"],
    "They test the documentation that pip installs": ["docs_test"],
    "They need numpy, and do not run on our desktop either": ["sndarray_test", "surfarray_test"],
    "It starts another process with an OpenGL window": ["image__save_gl_surface_test"],
}
"""Modules that are not run, by reason."""

CAUSES: dict[str, list[str]] = {}
"""Patterns of the tests that fail, by cause."""
