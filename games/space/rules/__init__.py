"""The rules. They know no pygame, clock, device or global generator."""
