"""Compiles the runtime."""
