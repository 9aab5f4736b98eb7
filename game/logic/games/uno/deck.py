"""Sorts a pack into the kinds of card that the rules speak of, going only by what each card does."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.logic.games.shedding import HAND_MOVES, ways_to_play
from game.logic.games.uno.events import ColourNamed
from game.logic.kernel.cards import Card, Effect, Face
from game.logic.kernel.events import Event, Played
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.telling import Gist

_CARD = "uno.card"


def is_penalty(effect: Effect) -> bool:
    return effect.verb == "draw" and effect.to == "next player"


class UnoDeck:
    """Worked out once for a table, so that listing moves is a matter of looking things up."""

    def __init__(self, faces: Mapping[Card, Face], effects: Mapping[Card, tuple[Effect, ...]]) -> None:
        self.colours = tuple(dict.fromkeys(face.suit for face in faces.values() if face.suit))
        self.plays = {card: ways_to_play(_CARD, face, self.colours) for card, face in faces.items()}
        self.bare_plays = {card: ways_to_play(_CARD, face) for card, face in faces.items()}
        """For when no colour is worth naming."""
        self.penalties = {card: sum(e.amount for e in effects[card] if is_penalty(e)) for card in faces}
        """How many cards each makes the next seat draw."""

        self.wilds = frozenset(card for card in faces if faces[card].wild)
        self.wild_draws = frozenset(card for card in self.wilds if self.penalties[card])
        """The cards that are honest only from a hand without the colour in force."""
        verbs = {card: {effect.verb for effect in effects[card]} for card in faces}
        self.swaps = frozenset(card for card in faces if "swap hands" in verbs[card])
        self.draws_for_itself = frozenset(
            card
            for card in faces
            if any(e.verb == "draw" and TARGETS[e.to].may_be_you for e in effects[card])
        )
        self.fresh_leads = frozenset(
            card
            for card in faces
            if "clear" in verbs[card] and "discard colour" not in verbs[card] and not self.penalties[card]
        )
        """The cards after which their player is sure to lead, if it holds another."""
        varying = self.swaps | (self.wilds & self.fresh_leads)
        self.fixed_plays = {card: plays for card, plays in self.plays.items() if card not in varying}
        """The ways to play those cards for which the table makes no difference, unless they are the last."""
        self.links = frozenset(card for card in faces if verbs[card].issubset(HAND_MOVES))
        """The cards after which a chain may go on: those that leave the order of play alone."""

        plain = [face for face in faces.values() if not face.wild]
        self.of_colour = {
            colour: frozenset(face.card for face in plain if face.suit == colour) for colour in self.colours
        }
        self.of_rank = {
            rank: frozenset(face.card for face in faces.values() if face.rank == rank)
            for rank in {"", *(face.rank for face in faces.values())}
        }
        self.matching = {
            (colour, card): self.of_colour[colour] | self.of_rank[faces[card].rank] | self.wilds
            for card in faces
            for colour in (self.colours if card in self.wilds else [faces[card].suit])
        }
        """For the colour in force and the top card, what may be played on them."""

        self._faces = faces
        self.announce = cache(self._announce)  # events are frozen, and making them is much of a move's cost

    def holds_colour(self, hand: Iterable[Card], colour: str) -> bool:
        return not self.of_colour[colour].isdisjoint(hand)

    def _announce(self, seat: int, card: Card, named: str) -> tuple[Event, ...]:
        face, kind = self._faces[card], "wild draw" if card in self.wild_draws else ""
        played = Played(seat, (card,), Gist(_CARD, (face.name,), face.suit), named, kind)
        return (played, ColourNamed(seat, named)) if named else (played,)
