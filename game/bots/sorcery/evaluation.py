"""How good a position is for a seat, in units of one point of attack or defence."""

import math
from functools import lru_cache

from game.logic.games.sorcery import Minion, Sorcery, SorceryState
from game.logic.games.sorcery.options import FULL_HAND
from game.logic.kernel.cards import Ability, Card, Effect
from game.logic.kernel.pronouns import PARTINGS
from game.logic.kernel.targets import TARGETS

ODDS_PER_POINT = 0.12
"""What a point adds to the logarithm of the odds on a win."""
_CARD = 0.6
_LIFE = 5.5
"""Times the square root of life, so that the last points count for most."""
_MAGIC, _HOARDING = 1.6, 0.85
"""What the first point of unspent magic is worth, and each further point beside the one before."""
_DOOMED = 30
_HUGE = 99
_KEYWORDS = {"guard": 0.5, "drain": 1.0, "venom": 2.0}
_SHIELD = 1.2, 0.5
"""What a shield is worth, and what each point of attack adds, since its minion may fight once for nothing."""
_LOST_TURN = 0.6
"""For each point of attack that misses its next chance."""
_IDLE_ARM = 0.6
"""Taken off each point of attack that can only strike back."""
_HELPS = {
    "damage": -0.8, "heal": 0.4, "gain": 0.9, "give": 0.7, "actions": 1.5, "multiply": 1, "surcharge": -0.2,
    "silence": -1, "destroy": -4, "return": -2, "disenchant": -0.5, "take control": -6, "transform": -3,
    "summon": 2.5, "revive": 3, "draw": _CARD, "discard": -_CARD, "magic": _MAGIC, "charge": 0.7,
    "freeze": -1.5, "exile": -4,
}  # fmt: skip
"""How much one unit of each effect does for whoever it reaches."""
_USES = {
    "activated": 1.0, "enters": 1.2, "leaves": 1.0, "turn starts": 1.6, "turn ends": 1.8, "dies": 0.9,
    "attacks": 1.3, "is damaged": 1.3, "survives damage": 0.8, "spell is played": 1.0,
}  # fmt: skip
"""How often a minion's ability can be expected to go off. What `always` does shows in the numbers."""


def effect_worth(effect: Effect, ability: Ability) -> float:
    target = TARGETS[effect.to]
    helps = _HELPS[effect.verb] * (effect.amount + effect.defence) * (2 if effect.per else 1)
    if target.pick == "chosen":
        return abs(helps) * 1.3
    if effect.verb == "return" and ability.when in PARTINGS and target.pick in ("self", "it"):
        helps = 3 * _CARD  # it comes back from the graveyard, and not off the board
    side = "friendly" if target.pick in ("self", "neighbours") else target.side
    if target.pick in ("it", "its owner", "its neighbours"):
        is_anyones = ability.who.startswith(("any", "other m"))
        side = "enemy" if "enemy" in ability.who else "" if is_anyones else "friendly"
    if not side:
        return abs(helps) * 0.25  # it falls on both, but its owner knows that it is coming
    return helps * (1 if side == "friendly" else -1) * (2 if target.pick == "all" else 1)


def ability_worth(ability: Ability) -> float:
    """Of one use."""
    worth = sum(effect_worth(effect, ability) for effect in ability.do) * (0.6 if ability.conditions else 1)
    return max(0.5, worth - 0.8 * ability.cost) if ability.when == "activated" else worth


class Evaluator:
    def __init__(self, rules: Sorcery) -> None:
        self._index = rules.index
        self.talent = lru_cache(maxsize=None)(self._talent_of)
        self.rite = lru_cache(maxsize=None)(self._rite_of)

    def odds(self, state: SorceryState, seat: int) -> float:
        """Their logarithm, as if the seat now sent every ready minion at the enemy and ended its turn."""
        mine, theirs = state.boards[seat], state.boards[1 - seat]
        left = state.life[1 - seat] - (0 if guarding(theirs) else ready_attack(mine))
        threat = sum(minion.attack * attacks_to_come(minion) for minion in theirs) - guarding(mine)
        doomed = left > 0 and threat >= state.life[seat]
        lives = _LIFE * (math.sqrt(state.life[seat]) - math.sqrt(max(0, left)))
        worth = lives + self._means(state, seat) - self._means(state, 1 - seat)
        return ODDS_PER_POINT * (worth - _DOOMED if doomed else worth)

    def _means(self, state: SorceryState, seat: int) -> float:
        held = len(state.hands[seat])
        misses_a_draw = held == FULL_HAND and state.decks[seat]
        total = _CARD * (FULL_HAND - 2 if misses_a_draw else held)
        total += _MAGIC * (1 - _HOARDING ** state.magic[seat]) / (1 - _HOARDING)
        for minion in state.boards[seat]:
            attack = min(minion.attack, _HUGE) * max(1, minion.allowance)
            total += 0.6 + 1.1 * attack + 0.8 * min(minion.defence, _HUGE)
            for word in minion.keywords:
                total += _KEYWORDS.get(word, 0)
            if "shield" in minion.keywords:
                total += _SHIELD[0] + _SHIELD[1] * min(minion.attack, 6)
            if "pacifism" in minion.keywords:
                total -= _IDLE_ARM * attack
            elif minion.frozen or minion.next_actions:
                missed = max(1, minion.allowance) - attacks_to_come(minion, seat == state.turn)
                total -= _LOST_TURN * min(minion.attack, _HUGE) * missed
            if not minion.silenced:
                total += self.talent(minion.card) + sum(map(self.talent, minion.enchantments))
                for price in minion.prices:
                    total -= 0.1 * price
        if ritual := state.rituals[seat]:
            total += self.rite(ritual.card) * min(ritual.charges, 8)
        return total

    def _talent_of(self, card: Card) -> float:
        return sum(
            uses * ability_worth(ability)
            for when, uses in _USES.items()
            for ability in self._index.of_card(card, when)
        )

    def _rite_of(self, card: Card) -> float:
        """Of one charge."""
        triggers = (ability for when in _USES for ability in self._index.of_card(card, when))
        best = max((ability_worth(ability) / (ability.cost or 1) for ability in triggers), default=0.3)
        return 0.8 * best


def attacks_to_come(minion: Minion, has_turn: bool = False) -> int:
    """In its next turn. One that is frozen with an action in hand thaws as its present turn ends."""
    if "pacifism" in minion.keywords or (minion.frozen and not (has_turn and minion.actions)):
        return 0
    return max(0, max(1, minion.allowance) + minion.next_actions)


def ready_attack(board: tuple[Minion, ...]) -> int:
    return sum([minion.attack * minion.attacks_left for minion in board])


def guarding(board: tuple[Minion, ...]) -> int:
    """The defence that an attacker must get through first."""
    return sum([minion.defence for minion in board if "guard" in minion.keywords])


def onslaught(state: SorceryState, seat: int) -> tuple[int, int]:
    """The damage that the seat's ready minions could do to the other player now, and the life they drain."""
    dealt = drained = 0
    for minion in state.boards[seat]:
        if blows := minion.attack * minion.attacks_left:
            dealt += blows
            if "drain" in minion.keywords:
                drained += blows
    if dealt and any("guard" in minion.keywords for minion in state.boards[1 - seat]):
        return 0, 0
    return dealt, drained


@lru_cache(maxsize=16)
def evaluator(rules: Sorcery) -> Evaluator:
    return Evaluator(rules)
