"""Brings a match of version 2, whose game did not say which rules it has, to version 3."""

from game.logic.kernel.codec import Json
from game.logic.upgrades.version2 import climbing, matching
from game.logic.upgrades.version2.suits import with_suits


def snapshot(old: Json) -> Json:
    old = climbing.snapshot(old)
    old = matching.snapshot(old)
    old = old | {"pack": with_suits(old["pack"])}
    game = old["game"] | {"options": list(old["options"])}
    if "uno" in (game["id"], *game.get("based_on", ())):  # any other is at home in its engine's room
        game["room"] = "rooftop"
    return old | {"game": game}


def steps(old: list[Json], opening: Json) -> list[Json]:
    return matching.steps(climbing.steps(old, opening), opening)
