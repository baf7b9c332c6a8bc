"""Compiles the libraries that only some games need. Their recipes are in libraries/."""
