"""A position as numbers for the networks. Cards count for what they say they do, never by name."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.bots.network import Floats
from game.bots.sorcery.evaluation import ability_worth, attacks_to_come, effect_worth, evaluator, onslaught
from game.logic.games.sorcery import Minion, Sorcery, SorceryState
from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND, LIFE, MAGIC, MOST_REFILL
from game.logic.kernel.cards import Ability, Card, Cards, Effect
from game.logic.kernel.targets import TARGETS

_WHENS = ("played", "activated", "enters", "leaves", "turn starts", "turn ends", "always")
_NEAREST = {
    "dies": "leaves", "is damaged": "leaves", "survives damage": "leaves", "attacks": "turn starts",
    "spell is played": "enters",
}  # fmt: skip
"""For each trigger that the networks never met, the one that it counts as."""
_TRIGGERS = (*_WHENS, *_NEAREST)
_DEEDS = {
    "heal": "heal", "gain": "boost", "give": "boost", "multiply": "boost", "actions": "actions",
    "destroy": "removal", "transform": "removal", "take control": "removal", "return": "return",
    "summon": "summon", "revive": "summon", "draw": "cards", "discard": "cards", "magic": "magic",
    "damage": "damage", "charge": "other", "surcharge": "other", "silence": "other", "disenchant": "other",
    "exile": "removal", "freeze": "other",
}  # fmt: skip
_TEXT = (*_WHENS, *dict.fromkeys(_DEEDS.values()), "burn", "sweeps", "scales")
_BODY = ("attack", "defence", "guard", "drain", "venom")
_CARD = (*_TEXT, *_BODY, "rush", "minion", "spell", "enchantment", "ritual", "cost", "dear")
_MINION = (*_TEXT, *_BODY, "count", "talent", "bulk", "frail", "slight", "harmless", "wounds", "invested")
_RITUAL = (*_TEXT, "charged", "charges", "rite")
_DECK = ("burn", "removal", "damage", "heal", "attack", "defence", "guard", "rush", "cost")
_PLAYER = (
    "life", "root life", "under 10", "under 5", "magic", "hoard", "2 magic", "4 magic", "held", "full hand",
    "no hand", "deck", "no deck", "fallen", "last fallen", "full board", "no board", "pressure", "lethal",
    "reach", "lethal reach", "spending", "best buy", "kills", "clean kills", "strongest", "turn",
)  # fmt: skip
_PARTS = {"player": _PLAYER, "board": _MINION, "hand": _CARD, "ritual": _RITUAL, "deck": _DECK}
NAMES = [f"{side} {part} {name}" for side in ("my", "their") for part in _PARTS for name in _PARTS[part]]
_MOST = 15
"""Numbers are cut off here, so that a modded giant stays near what the network has met."""
_REMEMBERED = 4096


class _Board(NamedTuple):
    vector: Floats
    attack: int
    guard: int
    fighters: list[tuple[int, int]]
    """The deadliness and defence of each minion."""


class _Hand(NamedTuple):
    vector: Floats
    costs: list[int]
    burns: list[tuple[int, float]]
    """The cost of each card that could hurt the other player at once, and by how much."""


def _vector(names: Iterable[str], amounts: Mapping[str, float], scale: float = 1) -> Floats:
    return np.array([max(-_MOST, min(amounts.get(name, 0), _MOST)) * scale for name in names], np.float32)


def _burn(effect: Effect) -> float:
    target = TARGETS[effect.to]
    hurts = effect.verb == "damage" and "player" in target.kinds and target.side != "friendly"
    return effect.amount * (3 if effect.per else 1) if hurts and target.pick != "it" else 0


def _text(abilities: Iterable[Ability]) -> dict[str, float]:
    amounts = dict.fromkeys(_TEXT, 0.0)
    for ability in abilities:
        amounts[_NEAREST.get(ability.when, ability.when)] += ability_worth(ability) / 2
        for effect in ability.do:
            amounts[_DEEDS[effect.verb]] += effect_worth(effect, ability) / 2
            amounts["burn"] += _burn(effect) / 2
            amounts["sweeps"] += TARGETS[effect.to].pick == "all"
            amounts["scales"] += bool(effect.per)
    return amounts


class SorceryFeatures:
    def __init__(self, rules: Sorcery) -> None:
        self._rules, self._evaluator = rules, evaluator(rules)
        remembered = lru_cache(maxsize=_REMEMBERED)
        self._card, self._hand = remembered(self._card_of), remembered(self._hand_of)
        self._minion, self._ritual = remembered(self._minion_of), remembered(self._ritual_of)
        self._decks = [self._deck_of(deck) for deck in rules.decks]

    def of(self, state: SorceryState, seat: int) -> Floats:
        """In the order of NAMES, as if the ready minions now attacked the player and the turn ended."""
        dealt, drained = onslaught(state, seat)
        life = state.life.copy()
        life[seat], life[1 - seat] = min(LIFE, life[seat] + drained), life[1 - seat] - dealt
        boards = self._board(state.boards[0]), self._board(state.boards[1])
        parts: list[Floats | list[float]] = []
        for side in (seat, 1 - seat):
            hand, ritual = self._hand(tuple(sorted(state.hands[side]))), state.rituals[side]
            parts += (
                self._player(state, side, life[side], hand)
                + self._threats(state, side, max(1, life[1 - side]), hand, boards[side], boards[1 - side]),
                boards[side].vector,
                hand.vector,
                self._ritual(ritual.card, ritual.charges) if ritual else self._ritual("", 0),
                self._decks[side],
            )
        return np.concatenate(parts, dtype=np.float32)

    def _next_magic(self, state: SorceryState, seat: int) -> int:
        if self._rules.options.refill:
            return min(_MOST, max(state.magic[seat], min(MAGIC + state.turns[seat], MOST_REFILL)))
        return min(_MOST, state.magic[seat] + 1)

    def _player(self, state: SorceryState, seat: int, life: int, hand: _Hand) -> list[float]:
        life, magic, held = max(0, life), self._next_magic(state, seat), len(hand.costs)
        deck, fallen, standing = len(state.decks[seat]), state.graveyards[seat], len(state.boards[seat])
        return [
            life / 10 - 1.5, math.sqrt(life) - 4, max(0, 10 - life) / 5, max(0, 5 - life) / 3,
            magic / 4, 2 - 2 * 0.85 ** (magic - 1), magic >= 2, magic >= 4,
            held / 2 - 1.5, held >= FULL_HAND and deck > 0, not held, min(deck, _MOST) / 10 - 1, not deck,
            min(len(fallen), 8) / 4, min(self._rules.faces[fallen[-1]].cost, 6) / 3 if fallen else 0,
            standing >= FULL_BOARD, not standing,
        ]  # fmt: skip

    def _threats(
        self, state: SorceryState, seat: int, enemy_life: int, hand: _Hand, own: _Board, other: _Board
    ) -> list[float]:
        """What the seat could do with its next turn."""
        magic = purse = self._next_magic(state, seat)
        through = max(0, own.attack - other.guard)
        reach: float = through
        for cost, burn in hand.burns:
            if cost <= purse:
                purse, reach = purse - cost, reach + burn
        kills = clean_kills = 0
        for attack, defence in other.fighters:
            killers = [own_defence for blow, own_defence in own.fighters if blow >= defence]
            if killers:
                kills = max(kills, attack + defence)
                clean_kills = max(clean_kills, attack + defence if max(killers) > attack else 0)
        return [
            min(1.5, through / enemy_life), through >= enemy_life,
            min(1.5, reach / enemy_life), reach >= enemy_life,
            min(magic, sum(hand.costs)) / 3, max([0] + [cost for cost in hand.costs if cost <= magic]) / 3,
            kills / 5, clean_kills / 5, max(own.fighters, default=(0, 0))[0] / 4,
            min(state.turns[seat], 2 * _MOST) / 10,
        ]  # fmt: skip

    def _board(self, board: tuple[Minion, ...]) -> _Board:
        vector, attack, guard, fighters = _NO_MINIONS, 0, 0, []
        for minion in board:
            blows, defence = minion.attack * (minion.allowance or 1), min(minion.defence, _MOST)
            vector = vector + self._minion(
                minion.card, minion.enchantments, minion.silenced, minion.keywords,
                blows, defence, minion.full_defence,
            )  # fmt: skip
            attack += minion.attack * attacks_to_come(minion)
            guard += defence if "guard" in minion.keywords else 0
            venomous = minion.attack and "venom" in minion.keywords
            fighters.append((min(max(minion.attack, 7 if venomous else 0), _MOST), defence))
        return _Board(vector, min(attack, 99), guard, fighters)

    def _abilities(self, cards: Iterable[Card], whens: Iterable[str]) -> list[Ability]:
        return [each for when in whens for card in cards for each in self._rules.index.of_card(card, when)]

    def _minion_of(
        self, card: Card, enchantments: Cards, silenced: bool, keywords: tuple[str, ...],
        attack: int, defence: int, full_defence: int,
    ) -> Floats:  # fmt: skip
        cards, attack = (card, *enchantments), min(attack, 2 * _MOST)
        amounts = _text(self._abilities(cards, ("always",) if silenced else _TRIGGERS[1:]))
        amounts |= dict.fromkeys(keywords, 1) | {
            "attack": attack / 3,
            "defence": defence / 3,
            "count": 0.5,
            "talent": 0 if silenced else sum(map(self._evaluator.talent, cards)) / 3,
            "bulk": math.sqrt(attack * max(0, defence)) / 3,
            "frail": (defence <= 1) / 2,
            "slight": (defence <= 2) / 2,
            "harmless": (not attack) / 2,
            "wounds": (min(full_defence, _MOST) - defence) / 3,
            "invested": len(enchantments) / 2,
        }
        return _vector(_MINION, amounts)

    def _card_of(self, card: Card) -> dict[str, float]:
        face = self._rules.faces[card]
        numbers = {"attack": face.attack / 3, "defence": face.defence / 3, "cost": face.cost / 3}
        traits = dict.fromkeys((face.type, *face.keywords), 1.0) | {"dear": face.cost >= 4}
        return _text(self._abilities([card], _TRIGGERS)) | numbers | traits

    def _hand_of(self, cards: Cards) -> _Hand:
        if len(cards) > 1:
            first, rest = self._hand(cards[:1]), self._hand(cards[1:])
            return _Hand(
                first.vector + rest.vector, first.costs + rest.costs, sorted(first.burns + rest.burns)
            )
        if not cards:
            return _Hand(_vector(_CARD, {}), [], [])
        face = self._rules.faces[cards[0]]
        effects = (effect for each in self._abilities(cards, ("played", "turn ends")) for effect in each.do)
        burn = sum(map(_burn, effects)) + (face.attack if "rush" in face.keywords else 0)
        burns = [(face.cost, burn)] if burn else []
        return _Hand(_vector(_CARD, self._card(cards[0]), 0.5), [face.cost], burns)

    def _ritual_of(self, card: Card, charges: int) -> Floats:
        if not card:
            return _vector(_RITUAL, {})
        charges = min(charges, 8)
        text = {
            name: amount * charges / 3 for name, amount in _text(self._abilities([card], _TRIGGERS)).items()
        }
        rite = self._evaluator.rite(card) * charges / 3
        return _vector(_RITUAL, text | {"charged": charges > 0, "charges": charges / 4, "rite": rite})

    def _deck_of(self, deck: Cards) -> Floats:
        """Its average card, which says what kind of duel this is."""
        means = {name: sum(self._card(card).get(name, 0) for card in deck) / len(deck) for name in _DECK}
        return _vector(_DECK, {name: max(-1, min(mean, 1)) for name, mean in means.items()}, 2)


_NO_MINIONS = _vector(_MINION, {})


@lru_cache(maxsize=64)
def features(rules: Sorcery) -> SorceryFeatures:
    return SorceryFeatures(rules)
