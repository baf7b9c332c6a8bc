"""The space puzzle's pictures. Each is drawn once for a cell size, in pixels, and cached."""
