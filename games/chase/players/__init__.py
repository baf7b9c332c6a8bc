"""The programs that play in a person's place."""
