"""CPython's and pygame-ce's own tests, run in the browser."""
