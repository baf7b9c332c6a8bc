"""Space: fly the saucer home for the lowest score."""
