"""The two classic rule sets, with their plain looks."""
