"""The abilities in force at a table, and what their words mean there: whom they reach and what they count."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.logic.games.sorcery.options import SorceryOptions
from game.logic.games.sorcery.state import PLAYERS, Boards, Duellist, Minion, Ritual, SorceryState, Target
from game.logic.kernel.cards import Ability, Card, Effect, Face
from game.logic.kernel.pronouns import choices_in, readings
from game.logic.kernel.targets import TARGETS, Selector
from game.logic.kernel.vocabulary import TRIGGERS, summoned


class AbilityIndex:
    """Sorted by card and by `when`, so that play only has to look them up."""

    def __init__(self, faces: Mapping[Card, Face], options: SorceryOptions) -> None:
        self.faces, self.options = faces, options
        self.abilities: dict[str, dict[Card, tuple[Ability, ...]]] = {when: {} for when in TRIGGERS}
        self._neighbourly: set[Card] = set()
        for card, face in faces.items():
            for ability in (reading.ability for reading in readings(face.type, face.abilities)):
                if not ability.option or getattr(options, ability.option):
                    found = self.abilities[ability.when]
                    found[card] = (*found.get(card, ()), ability)
                    if face.type == "minion" and any(effect.to == "neighbours" for effect in ability.do):
                        self._neighbourly.add(card)

    def with_summoned(self, cards: Iterable[Card]) -> set[Card]:
        """These cards, and all that they could bring into play."""
        found, new = set[Card](), set(cards)
        while new:
            found |= new
            new = {each for card in new for each in summoned(self.faces[card])} - found
        return found

    def minds_its_place(self, card: Card) -> bool:
        """Whether it is a minion whose player says where it stands, since it acts on its neighbours.

        A move has one aim, so a minion that is aimed at a target goes on the right like any other.
        """
        return card in self._neighbourly and not choices_in(self.of_card(card, "played"))

    def of_card(self, card: Card, when: str) -> tuple[Ability, ...]:
        return self.abilities[when].get(card, ())

    def of(self, piece: Minion | Ritual, when: str) -> tuple[Ability, ...]:
        """A minion has its own abilities and then those of its enchantments, silenced or not."""
        by_card = self.abilities[when]
        found = by_card.get(piece.card, ())
        if isinstance(piece, Minion):
            for card in piece.enchantments:
                found += by_card.get(card, ())
        return found


MOST_TIMES = 99
"""What `per` counts up to, so that magic per magic cannot grow beyond all bounds."""


class Cause(NamedTuple):
    """Whose ability is resolving, and what `self` and `it` stand for."""

    seat: int
    source: Minion | Ritual | None = None
    it: Target | None = None
    boards: Boards = ()
    """As they stood when it was set off, which tells who was beside a minion that has left since."""


def fits(piece: Target, target: Selector, cause: Cause) -> bool:
    if piece.kind not in target.kinds:
        return False
    if target.side and (piece.seat == cause.seat) != (target.side == "friendly"):
        return False
    if target.other or target.pick == "self":
        source = cause.source
        return target.other != (
            not isinstance(piece, Duellist) and source is not None and piece.id == source.id
        )
    return True


def candidates(state: SorceryState, target: Selector, cause: Cause) -> list[Target]:
    pieces: list[Target] = list(state.minions) if "minion" in target.kinds else []
    if "ritual" in target.kinds:
        pieces += filter(None, state.rituals)
    if "player" in target.kinds:
        pieces += PLAYERS[cause.seat], PLAYERS[1 - cause.seat]
    return [piece for piece in pieces if fits(piece, target, cause)]


def targets_of(state: SorceryState, effect: Effect, cause: Cause) -> list[Target]:
    """Everything that the effect reaches, or for a random one, everything that it might."""
    target = TARGETS[effect.to]
    match target.pick:
        case "self" | "it" | "chosen":
            piece = state.now(cause.source if target.pick == "self" else cause.it)
            return [piece] if piece else []
        case "its owner":
            return [PLAYERS[cause.it.seat]] if cause.it else []
        case "neighbours" | "its neighbours":
            return _beside(state, cause.source if target.pick == "neighbours" else cause.it, cause.boards)
    return candidates(state, target, cause)


def _beside(state: SorceryState, piece: Target | None, earlier: Boards) -> list[Target]:
    if isinstance(piece, Minion):
        for board in (*state.boards, *earlier):
            for place, minion in enumerate(board):
                if minion.id == piece.id:
                    either_side = board[:place][-1:] + board[place + 1 :][:1]
                    return list(filter(None, map(state.now, either_side)))
    return []


def choice_in(abilities: Sequence[Ability]) -> Selector | None:
    """What the player must aim at, if anything."""
    return next(iter(choices_in(abilities)), None)


def count(state: SorceryState, what: str, cause: Cause) -> int:
    seat = cause.seat
    match what:
        case "its attack":
            it = state.now(cause.it) or cause.it
            return it.attack if isinstance(it, Minion) else 0
        case "friendly minions":
            return len(state.boards[seat])
        case "enemy minions":
            return len(state.boards[1 - seat])
        case "cards in hand":
            return len(state.hands[seat])
        case "fallen minions":
            return len(state.graveyards[seat])
        case "charges":
            return ritual.charges if (ritual := state.rituals[seat]) else 0
        case "magic":
            return state.magic[seat]
    return max(0, state.life[seat])


def times(state: SorceryState, effect: Effect, cause: Cause) -> int:
    return min(count(state, effect.per, cause), MOST_TIMES) if effect.per else 1


def holds(state: SorceryState, ability: Ability, cause: Cause) -> bool:
    return all(condition.is_met_by(count(state, condition.count, cause)) for condition in ability.conditions)
