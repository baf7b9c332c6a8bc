"""Pong's sprites, faces and courts."""
