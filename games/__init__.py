"""All that a player runs."""
