"""Finds the cards whose triggers set each other off without end, by playing them."""

from collections.abc import Iterator, Mapping

from game.logic.english import listed
from game.logic.games.sorcery.abilities import AbilityIndex
from game.logic.games.sorcery.effects import run_triggers
from game.logic.games.sorcery.events import TriggersDropped
from game.logic.games.sorcery.options import MAGIC, MOST_REPEATS, SorceryOptions
from game.logic.games.sorcery.resolver import Resolver
from game.logic.games.sorcery.state import SorceryState
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.pronouns import PARTINGS, REMOVALS

_BYSTANDER = Face(card="", family="", name="", rank="", type="minion", defence=4)
_ECHOES = ("enters", *PARTINGS, "is damaged", "survives damage")
"""The triggers that an effect can set off."""
_STIRRING = (*REMOVALS, "summon", "revive", "damage", "gain", "transform", "disenchant", "take control")
"""The effects that can set one off, if only by ending what kept a minion alive."""


class LoopFinder:
    def __init__(self, faces: Mapping[Card, Face], options: SorceryOptions) -> None:
        self._index = AbilityIndex({**faces, _BYSTANDER.card: _BYSTANDER}, options)

    def flaws_of(self, face: Face) -> Iterator[str]:
        """It is tried alone, and then beside a twin. A loop that needs an unrelated card is not sought."""
        echoes = (effect for each in face.abilities if each.when in _ECHOES for effect in each.do)
        if not any(effect.verb in _STIRRING for effect in echoes):
            return
        for seats in ((0,), (0, 0), (0, 1)):
            for resolver in self._upsets(face, seats):
                run_triggers(resolver)
                if resolver.events and isinstance(cut := resolver.events[-1], TriggersDropped):
                    yield (
                        f"the triggers of {listed(cut.culprits)} set each other off again and again"
                        f"{' once two are in play' if len(seats) > 1 else ''}, and are cut off after "
                        f'{MOST_REPEATS} repeats; narrow a "who", add an "if", or summon another minion'
                    )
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
        state = SorceryState.dealt(Dice(0), first=0, decks=[[], []], magic=[MAGIC, MAGIC])
        resolver = Resolver(state, self._index)
        for seat in (0, 1):
            resolver.enter(seat, _BYSTANDER.card, "played")
        for seat in seats:
            if face.type == "ritual":
                resolver.begin_ritual(seat, face.card)
            elif face.type == "minion":
                resolver.enter(seat, face.card, "played")
            else:
                resolver.enchant(resolver.enter(seat, _BYSTANDER.card, "played"), face.card)
        return resolver
