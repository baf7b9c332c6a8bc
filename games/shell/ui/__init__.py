"""Widgets, and what lays them out."""
