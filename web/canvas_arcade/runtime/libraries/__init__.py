"""What only some games need, and how it gets into their sites. See docs/libraries.md."""
