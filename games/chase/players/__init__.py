"""Who plays: a person's devices, and the programs that play in a person's place."""
