"""The trick table: a card in front of each seat, trumps, and each seat's tricks against its bid."""

from collections.abc import Iterable
from dataclasses import replace

from game.logic.descriptions.base import Description
from game.logic.descriptions.log import logged
from game.logic.descriptions.tricks import refusals, rules_page, scores
from game.logic.descriptions.tricks.phrases import WAYS
from game.logic.english import counted, listed, sentence_case, signed
from game.logic.games.tricks import Tricks, TricksView, events
from game.logic.kernel.cards import Card, card_title
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Table
from game.logic.kernel.telling import Names, in_words
from game.logic.kernel.view import Standings
from game.logic.table.model import Fact, LogLine, Score, TableModel, Zone


@in_words.register
def _showed(event: events.ShowedTrumps, names: Names) -> str:
    return logged(event, names, title=card_title(event.name, event.suit), is_held=event.seat is not None)


@in_words.register
def _shot(event: events.ShotMoon, names: Names) -> str:
    return logged(event, names, who=listed(names[seat] for seat in event.seats), many=len(event.seats) > 1)


class TricksDescription(Description[Tricks, TricksView]):
    def describe(self, view: TricksView, table: Table, standings: Standings) -> TableModel:
        is_gift = view.phase == "giving" and view.seat in view.yet_to_give
        return replace(super().describe(view, table, standings), picks_sets=is_gift)

    def situation(self, view: TricksView, names: Names) -> str:
        rules, trick = self.rules, view.trick
        assert view.turn is not None
        if view.phase == "giving":
            giver = view.seat if view.seat in view.yet_to_give else view.turn
            cards = counted(rules.gift_size(view.hand_sizes[giver]), "card")
            return (
                f"Give {cards} {WAYS[view.passing]}, to {names[rules.rotation.receiver(giver, view.passing)]}"
            )
        if view.phase == "bidding":
            return f"Bid your tricks, from 0 to {view.hand_sizes[view.turn]}"
        if not trick.cards:
            return "Lead to the first trick" if len(view.leaders) == 1 else "Lead a card"
        play = rules.play_with[view.trumps]
        seat, card = play.winning(trick.leader, trick.cards)
        led = sentence_case(play.led(trick.leader, trick.cards))
        return f"{led} led: {names[seat]}'s {self.piece('', card).short} is winning"

    def zones(self, view: TricksView, names: Names) -> Iterable[Zone]:
        rules, plays = self.rules, dict(view.trick.plays(self.rules.seats))
        if view.shown and len(view.leaders) <= 1:
            yield self.zone("shown", "Shown for trumps", [view.shown])
        for seat in view.order:
            yield self.zone("front", f"{names[seat]} played", [plays[seat]] if seat in plays else [], seat)
        for last in view.tricks[-1:]:
            assert last.taker is not None
            zone = self.zone("last", f"Last trick, taken by {names[last.taker]}", last.cards, shape="folded")
            played = zip(zone.pieces, last.plays(rules.seats), strict=True)
            yield replace(zone, pieces=tuple(replace(piece, note=names[at]) for piece, (at, _) in played))

    def facts(self, view: TricksView) -> Iterable[Fact]:
        rules, play = self.rules, self.rules.play_with[view.trumps]
        if view.trumps:
            shown = f" ({self.piece('', view.shown).short})" if view.shown else ""
            yield Fact("trumps", "Trumps", view.trumps + shown, suit=view.trumps)
        elif view.options.trumps != "none":
            yield Fact("trumps", "No trumps")
        if len(view.leaders) <= 1 and (view.passing != "none" or view.options.passing != "none"):
            is_kept = view.passing == "none"
            yield Fact("passing", "No passing") if is_kept else Fact("passing", "Passing", view.passing)
        for waiting in play.waiting if view.phase == "playing" else ():
            suits = (play.trumps,) if waiting == "trumps" else rules.deck.penalty_suits
            state = "broken" if waiting in view.broken else "not broken"
            yield Fact(f"broken_{waiting}", sentence_case(listed(suits)), state)

    def seat_facts(self, view: TricksView, seat: int) -> Iterable[Fact]:
        rules, taken, bid = self.rules, view.taken(seat), view.bids[seat] if view.bids else None
        if bid == 0 and view.options.nil:
            yield Fact("tricks", "Tricks", f"{taken}, bid nil")
        elif bid is not None or view.phase == "playing":
            yield Fact("tricks", "Tricks", str(taken) if bid is None else f"{taken} of {bid}")
        if any(rules.deck.points.values()) and view.phase == "playing":
            cards = (card for trick in view.tricks if trick.taker == seat for card in trick.cards)
            yield Fact("points", "Taken", signed(sum(rules.deck.points[card] for card in cards)))
        if view.bids and view.options.bags:
            bags = view.bags[rules.sides.index(rules.side_of(seat))]
            yield Fact("bags", "Tricks over", f"{bags} of {view.options.bag_limit}")

    def says(self, view: TricksView, seat: int) -> str:
        if view.phase == "giving":
            return "" if seat in view.yet_to_give else "Ready"
        bid = view.bids[seat] if view.bids and not view.pile else None
        return "" if bid is None else "Nil" if bid == 0 and view.options.nil else f"Bid {bid}"

    def card_text(self, card: Card) -> str:
        face = self.faces[card]
        texts = {
            "Always a trump.": face.trump,
            "Leads the first trick.": face.leads,
            f"Scores {signed(face.trick_points)} for whoever takes it.": face.trick_points,
        }
        return " ".join(text for text, holds in texts.items() if holds)

    def log_line(self, event: Event, names: Names) -> LogLine:
        match event:
            case events.SetAside() | events.Received() | events.TookTrick():
                return LogLine(event.tell(names), self.pieces("log", event.cards))
            case events.ShowedTrumps():
                return LogLine(event.tell(names), self.pieces("log", [event.card]))
        return super().log_line(event, names)

    def scores(self, view: TricksView, seat: int) -> Iterable[Score]:
        return scores.scores(self.rules, view, seat)

    def why_not(self, view: TricksView, move: Move) -> str:
        return str(refusals.why_not(self.rules, view, move))

    def page_facts(self) -> dict[str, object]:
        return rules_page.page_facts(self.rules)

    def how_to_play(self) -> list[str]:
        return [paragraph.strip() for paragraph in super().how_to_play()]
