"""The coats and hats that stars open."""

from games.chase import saves
from games.chase.campaign import heists
from games.chase.view.art.coats import Outfit
from games.shell.saves import Saves

COATS = {"": 0, "Smoke": 6, "Snow": 15, "Midnight": 27, "Candy": 42, "Mint": 58, "Gold": 75}
HATS = {"": 0, "Party hat": 3, "Beanie": 10, "Chef": 21, "Top hat": 34, "Pirate": 50, "Crown": 66}
"""The stars that each needs."""


def earned(store: Saves) -> int:
    return heists.total(saves.stars(store))


def outfit(store: Saves) -> Outfit:
    stars, coat, hat = earned(store), store.get(saves.COAT, ""), store.get(saves.HAT, "")
    return Outfit(
        coat if COATS.get(coat, stars + 1) <= stars else "",
        hat if HATS.get(hat, stars + 1) <= stars else "",
    )


def put_on_new(store: Saves, before: int) -> list[str]:
    """Wear what has opened since there were this many stars, and name it."""
    stars, names = earned(store), []
    for key, prices in ((saves.COAT, COATS), (saves.HAT, HATS)):
        for name, price in prices.items():
            if before < price <= stars:
                store.put(key, name)
                names.append(spell(name))
    return names


def spell(name: str) -> str:
    return f"{name} coat" if name in COATS else name if name.endswith("hat") else f"{name} hat"
