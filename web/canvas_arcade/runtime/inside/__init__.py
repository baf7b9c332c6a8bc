"""Modules that run inside the runtime, at build time."""
