"""One night in one house: its heists, the map of them, and what their stars open."""
