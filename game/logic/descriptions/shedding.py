"""What the games with action cards show alike: the pile, the direction of play, and what a card does."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from game.logic.descriptions.base import PILE_SHOWN, Description
from game.logic.english import is_plural, listed, sentence_case, with_article
from game.logic.games.shedding import SheddingRules, ViewT
from game.logic.kernel.action_text import describe_effects
from game.logic.kernel.cards import Card, Effect, Face, card_title
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.telling import Names
from game.logic.table.model import Fact, Zone

RulesT = TypeVar("RulesT", bound=SheddingRules[Any, Any, Any])


def kinds_among(pack: Pack, cards: Collection[Card], *, one: bool = False) -> list[str]:
    """These cards by family: "7s", "Jacks of spades and clubs". Or any `one` of each: "a 7"."""
    families: dict[str, list[Face]] = defaultdict(list)
    for face in pack.faces.values():
        families[face.family].append(face)
    kinds = []
    for faces in families.values():
        if among := [face for face in faces if face.card in cards]:
            suits = "" if among == faces else listed((face.suit for face in among), "or" if one else "and")
            name = among[0].name
            several = f"{name} cards" if is_plural(name) else among[0].plural
            title = card_title(name if one else several, suits)
            kinds.append(with_article(title) if one else title)
    return kinds


class SheddingDescription(Description[RulesT, ViewT]):
    def zones(self, view: ViewT, names: Names) -> Iterable[Zone]:
        yield Zone("stock", "Stock", face_down=view.stock_size)
        yield self.zone("pile", "Pile", view.pile[view.swept :][-PILE_SHOWN:], shape="pile")

    def suit_in_force(self, view: ViewT) -> str:
        return ""

    def facts(self, view: ViewT) -> Iterable[Fact]:
        if suit := self.suit_in_force(view):
            yield Fact("suit", self.rules.pack.suits[suit].kind.title(), suit.title(), suit)
        if view.direction < 0 and self.rules.seats > 2:
            yield Fact("reversed", "Play is reversed")

    def card_text(self, card: Card) -> str:
        face = self.faces[card]
        traits = ["wild" if face.wild else self._rank_text(face), describe_effects(self.rules.effects[card])]
        return sentence_case("; ".join(filter(None, traits)))

    def page_facts(self) -> dict[str, object]:
        rules, alike = self.rules, defaultdict[tuple[str, tuple[Effect, ...]], list[Card]](list)
        for card, face in self.faces.items():
            alike[face.family, rules.effects[card]].append(card)
        lines = (
            f"When you play {kinds_among(rules.pack, cards, one=True)[0]}, {describe_effects(effects)}."
            for (_, effects), cards in alike.items()
            if effects
        )
        return {"effects": "\n".join(lines), "wilds": self.families_where(lambda face: face.wild)}

    def families_where(self, test: Callable[[Face], object]) -> str:
        """The cards with some trait: "7s and 8s"."""
        return listed(kinds_among(self.rules.pack, [card for card, face in self.faces.items() if test(face)]))

    def wrong_seat(self, view: ViewT, move: Move) -> str:
        """Why a move is refused if only the seat it names is wrong; otherwise ""."""
        likeness = self.rules.likeness(replace(move, target=None))
        ways = [way for way in view.legal_moves if self.rules.likeness(replace(way, target=None)) == likeness]
        if not ways:
            return ""
        if ways[0].target is None:
            return "That swaps no hands now, so name no seat."
        seats = listed((str(way.target) for way in ways), "or")
        return f"Choose seat {seats} to swap hands with, as in {ways[0]}."

    def _rank_text(self, face: Face) -> str:
        """Where ranks are all that matter, how high a card is whose corner does not tell."""
        if self.rules.suits_matter or face.has_own_rank:
            return ""
        lower = [other for other in self.rules.pack.families if other.strength < face.strength]
        below = max(lower, key=lambda other: other.strength, default=None)
        return f"ranks just above {with_article(below.name)}" if below else "the lowest rank"
