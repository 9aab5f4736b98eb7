"""What the games with action cards show alike: the pile, the direction of play, and what a card does."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from game.logic.descriptions.base import PILE_SHOWN, Description
from game.logic.english import counted, is_plural, listed, sentence_case, with_article
from game.logic.games.shedding import SheddingRules, ViewT
from game.logic.games.shedding.table import DISCARDING, GIVING, TAKING, WILD
from game.logic.kernel.action_text import by_its_id, clauses, describe_abilities
from game.logic.kernel.cards import Ability, Card, Face, card_title
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.targets import BY_HAND_SIZE, TARGETS
from game.logic.kernel.telling import Names
from game.logic.table.model import PEEK, Fact, Zone
from game.logic.wording import Refusal, filled, wording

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
        yield from self.peeked(view, names)

    def peeked(self, view: ViewT, names: Names) -> Iterable[Zone]:
        """What the viewer alone is being shown, if anything."""
        if view.request and view.request.seen:
            other = view.request.other
            title = "Next to be drawn, from the left" if other is None else f"{names[other]} holds"
            yield self.zone(PEEK, title, view.request.seen)

    def asked(self, view: ViewT, names: Names) -> str:
        """What the request that is waiting asks of the seat with the turn."""
        request = view.request
        assert request
        facts = {"count": request.count, "one": request.count == 1, "other": request.other}
        return filled(
            wording("common")["requests"][request.verb], facts | {"is_stock": request.other is None}, names
        )

    def refusal(self, view: ViewT, move: Move) -> str:
        if view.seat != view.turn or {*move.cards} - {*view.hand}:
            return super().refusal(view, move)
        if not view.request:
            is_unasked = move.verb in self.rules.answer_verbs and move.verb not in self.rules.verbs
            return f'No card is asking for "{move.verb}" now.' if is_unasked else super().refusal(view, move)
        example = view.legal_moves[0]
        return str(Refusal("common.request", picks=example.cards, example=example))

    def seat_facts(self, view: ViewT, seat: int) -> Iterable[Fact]:
        if seat in view.missing:
            yield Fact("missing", "Loses", counted(view.missing.count(seat), "turn"))
        if seat in self.rules.shown_seats(view):
            yield Fact("revealed", "Hand", "face up")

    def suit_in_force(self, view: ViewT) -> str:
        return ""

    def facts(self, view: ViewT) -> Iterable[Fact]:
        if suit := self.suit_in_force(view):
            yield Fact("suit", self.rules.pack.suits[suit].kind.title(), suit.title(), suit)
        if view.direction < 0 and self.rules.seats > 2:
            yield Fact("reversed", "Play is reversed")

    def card_text(self, card: Card) -> str:
        face, doing = self.faces[card], describe_abilities(self.rules.abilities[card], self._named)
        return sentence_case("; ".join(filter(None, ["wild" if face.wild else self._rank_text(face), doing])))

    def _named(self, what: str) -> str:
        """A suit or a card, as a condition has it: "hearts", "a 7"."""
        rules = self.rules
        if what in rules.pack.suits or what == WILD:
            return "a wild card" if what == WILD else what
        cards = [card for card, names in rules.known_as.items() if what in names]
        return listed(kinds_among(rules.pack, cards, one=True), "or") or by_its_id(what)

    def page_facts(self) -> dict[str, object]:
        return {
            "effects": "\n".join(self._action_lines()),
            "wilds": self.families_where(lambda face: face.wild),
        }

    def _action_lines(self) -> Iterable[str]:
        rules, words = self.rules, wording("common")["actions"]
        alike = defaultdict[tuple[str, tuple[Ability, ...]], list[Card]](list)
        for card, face in self.faces.items():
            alike[face.family, rules.abilities[card]].append(card)
        for (_, abilities), cards in alike.items():
            for when, text in clauses(abilities, self._named):
                card = kinds_among(rules.pack, cards, one=True)[0]
                yield f"{filled(words['when'][when], {'card': card})}, {text}."
        every = [each for _, abilities in alike for each in abilities]
        effects = [effect for each in every for effect in each.do]
        facts = {
            "has_tests": any(each.conditions for each in every) or any(effect.per for effect in effects),
            "has_standings": any(TARGETS[effect.to].pick in BY_HAND_SIZE for effect in effects),
            "has_drawn": rules.acts_when_drawn,
            "has_reveals": "reveal" in rules.verbs_in_force,
            "has_losses": rules.verbs_in_force & {*DISCARDING, *GIVING, *TAKING},
        }
        yield from filled(words["rules"], facts).splitlines()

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
            does = "swaps no hands" if self.rules.choosers <= self.rules.swaps else "chooses nobody"
            return f"That {does} now, so name no seat."
        seats = listed((str(way.target) for way in ways), "or")
        purpose = " to swap hands with" if ways[0].swaps else ""
        return f"Choose seat {seats}{purpose}, as in {ways[0]}."

    def _rank_text(self, face: Face) -> str:
        """Where ranks are all that matter, how high a card is whose corner does not tell."""
        if self.rules.suits_matter or face.has_own_rank:
            return ""
        lower = [other for other in self.rules.pack.families if other.strength < face.strength]
        below = max(lower, key=lambda other: other.strength, default=None)
        return f"ranks just above {with_article(below.name)}" if below else "the lowest rank"
