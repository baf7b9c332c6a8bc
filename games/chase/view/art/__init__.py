"""The drawing code: the two animals, the things they pick up and the rooms they run through."""
