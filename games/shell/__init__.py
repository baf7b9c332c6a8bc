"""What every game shares: the loop, menus, input, sound, effects and saves."""
