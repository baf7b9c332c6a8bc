"""What each tile does, in a sentence."""

from games.space.rules.board import CURRENTS, ICE, IRON, NEBULA, NEBULA_COST

LEGEND = {
    IRON: "Iron: no bomb can break it.",
    NEBULA: f"Nebula: a move that ends in it costs {NEBULA_COST}.",
    ICE: "Ice: you slide on until something stops you, all for one move.",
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
