"""The classic Cat and Dog: two discs on a white field."""
