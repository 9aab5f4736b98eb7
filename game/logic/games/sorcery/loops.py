"""Finds the cards whose triggers set each other off without end, by playing them."""

from collections.abc import Iterator, Mapping
from itertools import product

from game.logic.english import listed
from game.logic.games.sorcery.abilities import AbilityIndex
from game.logic.games.sorcery.effects import run_triggers
from game.logic.games.sorcery.events import TriggersDropped
from game.logic.games.sorcery.options import MAGIC, MOST_REPEATS, SorceryOptions
from game.logic.games.sorcery.resolver import Resolver
from game.logic.games.sorcery.state import SorceryState
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.pronouns import PARTINGS

_BYSTANDER = Face(card="", family="", name="", rank="", type="minion", defence=4, charges=4)
"""It stands in for any other card, so that each count has something to count."""
_HURTS = ("is damaged", "survives damage")
_FUEL = {*product(("enters", *PARTINGS, *_HURTS), ("summon", "revive")), *product(_HURTS, ("damage",))}
"""A loop needs fresh minions or fresh damage, from a trigger that an effect can set off."""


class LoopFinder:
    def __init__(self, faces: Mapping[Card, Face], options: SorceryOptions) -> None:
        self._index = AbilityIndex({**faces, _BYSTANDER.card: _BYSTANDER}, options)

    def flaws_of(self, face: Face) -> Iterator[str]:
        """It is tried alone, and then beside a twin. A loop that needs an unrelated card is not sought."""
        if _FUEL.isdisjoint((each.when, effect.verb) for each in face.abilities for effect in each.do):
            return
        for seats in ((0,), (0, 0), (0, 1)):
            for resolver in self._upsets(face, seats):
                run_triggers(resolver)
                if resolver.events and isinstance(cut := resolver.events[-1], TriggersDropped):
                    yield _told([name for name in cut.culprits if name not in (face.name, "")], len(seats))
                    return

    def _upsets(self, face: Face, seats: tuple[int, ...]) -> Iterator[Resolver]:
        """Tables with the card in play, at each of which one thing has just happened."""
        arrival = self._arrival(face, seats)
        table = arrival.state.copy()
        yield arrival
        for seat in (0, 1):
            (resolver := Resolver(table.copy(), self._index)).enter(seat, _BYSTANDER.card, "summoned")
            yield resolver
        for minion in table.minions:
            (resolver := Resolver(table.copy(), self._index)).damage(minion, 1)
            yield resolver
            (resolver := Resolver(table.copy(), self._index)).leave([minion], "destroyed")
            yield resolver

    def _arrival(self, face: Face, seats: tuple[int, ...]) -> Resolver:
        state = SorceryState.dealt(Dice(0), first=0, decks=[[_BYSTANDER.card] * 2] * 2, magic=[MAGIC] * 2)
        state.graveyards = [(_BYSTANDER.card,)] * 2
        resolver = Resolver(state, self._index)
        for seat in (0, 1):
            resolver.enter(seat, _BYSTANDER.card, "played")
            resolver.begin_ritual(seat, _BYSTANDER.card)
        for seat in seats:
            if face.type == "ritual":
                resolver.begin_ritual(seat, face.card)
            elif face.type == "minion":
                resolver.enter(seat, face.card, "played")
            else:
                resolver.enchant(resolver.enter(seat, _BYSTANDER.card, "played"), face.card)
        return resolver


def _told(others: list[str], copies: int) -> str:
    whose = f"its triggers and those of {listed(others)}" if others else "its triggers"
    return (
        f"{whose} fire again and again{' once two are in play' if copies > 1 else ''}, until they are cut "
        f'off after {MOST_REPEATS} repeats; narrow a "who", add an "if", or summon a minion that does less'
    )
