"""The modes of the puzzle. Each gives the one play scene a board, and takes its result."""
