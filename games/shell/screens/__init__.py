"""The screens and dialogs that look the same in every game."""
