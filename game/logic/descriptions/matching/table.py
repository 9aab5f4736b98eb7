"""The table of a matching game: the suit in force, a mounting penalty, and who has called."""

from collections.abc import Iterable
from dataclasses import replace

from game.logic.descriptions.base import WINNER
from game.logic.descriptions.log import logged
from game.logic.descriptions.matching import page, prompts
from game.logic.descriptions.matching.refusals import Refusals
from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import is_plural, listed, ordinal, sentence_case
from game.logic.games.matching import Matching, MatchingView, events, scoring
from game.logic.kernel.cards import Card, card_title
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Table
from game.logic.kernel.telling import Names, in_words
from game.logic.kernel.view import Standings
from game.logic.table.model import Fact, Illustration, LogLine, Role, TableModel

KNOCKED_OUT = Role("knocked out", "Knocked out")


class MatchingDescription(SheddingDescription[Matching, MatchingView]):
    @property
    def typing_advice(self) -> str:  # type: ignore[override]
        in_order = " Cards go down in the order typed." if self._has_sets else ""
        return f"Letter case does not matter.{in_order}"

    @property
    def _has_sets(self) -> bool:
        return any(own.sets for own in self.rules.seat_options)

    def describe(self, view: MatchingView, table: Table, standings: Standings) -> TableModel:
        has_sets = view.seat is not None and not view.request and self.rules.seat_options[view.seat].sets
        return replace(super().describe(view, table, standings), picks_sets=has_sets, picks_in_order=has_sets)

    def situation(self, view: MatchingView, names: Names) -> str:
        return self.asked(view, names) if view.request else prompts.situation(self.rules, view, names)

    def suit_in_force(self, view: MatchingView) -> str:
        return view.suit

    def facts(self, view: MatchingView) -> Iterable[Fact]:
        rules, options = self.rules, view.options
        yield from super().facts(view)
        if view.penalty:
            yield Fact("penalty", "Penalty", f"+{view.penalty}")
        own_wilds = rules.wilds if view.seat is None else rules.wilds_of[view.seat]
        # A card with no suit is plainly wild, but one with a suit looks like any other.
        if wilds := self.families_where(lambda face: face.card in own_wilds and face.suit):
            yield Fact("wilds", f"{wilds} are wild")
        if rules.hand_limit:
            yield Fact("limit", "Out at", str(rules.hand_limit))
        if rules.seats == 1 or (options.first_out_wins and not options.penalty_scoring):
            yield Fact("prize", "Prize", str(scoring.prize(rules, view.cards_drawn)))
        if options.lowest_total_wins and view.hand and not view.outcome:
            yield Fact("total", "Your total", str(scoring.total(rules, view.hand)))

    def role(self, view: MatchingView, seat: int) -> Role:
        if seat in view.knocked_out:
            return KNOCKED_OUT
        if not view.outcome:
            return Role("out", ordinal(view.out.index(seat) + 1)) if seat in view.out else Role()
        if self.rules.seats == 1:
            return WINNER if view.out else Role()
        return super().role(view, seat) if view.options.first_out_wins else Role()

    def says(self, view: MatchingView, seat: int) -> str:
        return f"{view.options.call_words}!" if seat in view.called else ""

    def card_text(self, card: Card) -> str:
        rules, face = self.rules, self.faces[card]
        bars = listed((other.plural for other in rules.pack.families if other.family in face.not_on), "or")
        traits = [
            "wild" if card in rules.wilds and not face.wild else "",
            super().card_text(card),
            f"not on {bars}" if bars else "",
            "not as a last card" if face.not_last and not rules.options.any_last_card else "",
        ]
        return sentence_case("; ".join(trait[:1].lower() + trait[1:] for trait in traits if trait))

    def log_line(self, event: Event, names: Names) -> LogLine:
        if isinstance(event, events.KnockedOut):
            return LogLine(event.tell(names), weight="major")
        return super().log_line(event, names)

    def notes(self, view: MatchingView, names: Names) -> Iterable[str]:
        match ending := view.history[-1]:
            case events.RanDry(totals) if totals:
                ranked = sorted(range(len(totals)), key=totals.__getitem__)
                held = (f"{totals[seat]} for {names[seat]}" for seat in ranked if view.hand_sizes[seat])
                yield f"The stock ran out, and the totals were {listed(held)}."
            case events.RanDry() | events.Stalled():
                yield f"{ending.tell(names)}."

    def refusal(self, view: MatchingView, move: Move) -> str:
        """A shout that fails deserves a better answer than that it is not your turn."""
        is_shout = view.turn not in (None, view.seat) and not view.request
        return self.why_not(view, move) if is_shout else super().refusal(view, move)

    def why_not_now(self, view: MatchingView) -> str:
        is_out = not view.outcome and view.seat in (*view.out, *view.knocked_out)
        return "You are out of this deal." if is_out else super().why_not_now(view)

    def why_not(self, view: MatchingView, move: Move) -> str:
        return Refusals(self, view).why_not(move)

    @property
    def examples(self) -> str:
        rules, options, suits = self.rules, self.rules.options, self.rules.suits[-1:]
        plain = [face for face in self.faces.values() if face.card not in rules.wilds]
        face = next((face for face in plain if not rules.abilities[face.card]), None)
        twins = [other.card for other in plain if face and other.rank == face.rank]
        wilds = [card for card in self.faces if card in rules.wilds]
        moves = [
            *twins[:1],
            " ".join(twins[:2]) if self._has_sets and twins[1:] else "",
            " ".join([*wilds[:1], *suits]) if wilds else "",
            "draw",
            "pass" if options.play_drawn_card or options.chains else "",
            "accept" if rules.penalties.answerable else "",
            "challenge" if options.challenge else "",
            *(("call", "catch") if options.calling else ()),
            f"colour {suits[0]}" if suits and (options.opening_card_acts or rules.roulettes) else "",
        ]
        return ", ".join(filter(None, moves))

    def page_facts(self) -> dict[str, object]:
        return super().page_facts() | page.page_facts(self.rules)

    def illustrations(self) -> Iterable[Illustration]:
        return page.illustrations(self.rules)


@in_words.register
def _tell(event: events.Buried, names: Names) -> str:
    return logged(event, names, title=card_title(event.name, event.suit))


@in_words.register
def _tell_suit(event: events.SuitNamed, names: Names) -> str:
    return logged(event, names, kind="suit" if is_plural(event.suit) else "colour")
