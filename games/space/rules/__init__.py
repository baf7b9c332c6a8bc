"""The puzzle's rules. They know no pygame, clock, device or dice."""
