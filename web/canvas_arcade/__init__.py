"""Turns a pygbag app folder into a static site. Nothing here is shipped as Python."""
