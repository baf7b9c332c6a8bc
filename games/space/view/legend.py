"""What each tile does, in a sentence."""

from games.space.rules.tiles import BOULDER, CARGO, CURRENTS, ICE, ICEBERG, IRON, NEBULA, SWITCH
from games.space.rules.tuning import NEBULA_COST

LEGEND = {
    IRON: "Iron: no bomb can break it.",
    NEBULA: f"Nebula: a move that ends in it costs {NEBULA_COST}.",
    ICE: "Ice: you slide on until something stops you, all for one move.",
    BOULDER: "Boulder: fly into it to push it. It stops a slide, and no bomb breaks it.",
    ICEBERG: "Iceberg: it stops a slide, until a bomb melts it into ice.",
    SWITCH: "Switch: whatever lands on it turns every current round.",
    CARGO: "Cargo: the base stays shut until all of it is aboard.",
    **dict.fromkeys(CURRENTS, "Current: it carries you for nothing, but only its own way."),
    **{
        tile: f"{name} wormhole: it leads to its twin."
        for tile, name in (("1", "Ring"), ("2", "Triangle"), ("3", "Square"))
    },
    **{
        tile: f"{name} crystal: one bomb breaks all of its kind."
        for tile, name in (("a", "Gold"), ("b", "Green"), ("c", "Violet"))
    },
}
