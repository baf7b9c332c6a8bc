"""Keys, mouse, fingers and gamepads."""
