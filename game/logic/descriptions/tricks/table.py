"""The trick table: a card in front of each seat, trumps, and each seat's tricks against its bid."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from game.logic.descriptions.base import Description
from game.logic.descriptions.log import logged
from game.logic.descriptions.tricks import counts, examples, refusals, rules_page, scores
from game.logic.descriptions.tricks.phrases import WAYS
from game.logic.english import counted, listed, sentence_case, signed
from game.logic.games.tricks import Tricks, TricksView, events
from game.logic.kernel.cards import Card, Face, card_title
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Table
from game.logic.kernel.telling import Names, in_words
from game.logic.kernel.view import Standings
from game.logic.table.model import Fact, Illustration, LogLine, Offer, Piece, Score, TableModel, Zone
from game.logic.wording import filled, wording

_TO_SEE_A_TRICK = 1.5


@in_words.register
def _showed(event: events.ShowedTrumps, names: Names) -> str:
    return logged(event, names, title=card_title(event.name, event.suit), is_held=event.seat is not None)


@in_words.register
def _shot(event: events.ShotMoon, names: Names) -> str:
    return logged(event, names, who=listed(names[seat] for seat in event.seats), many=len(event.seats) > 1)


class TricksDescription(Description[Tricks, TricksView]):
    def describe(self, view: TricksView, table: Table, standings: Standings) -> TableModel:
        is_gift = view.phase == "giving" and view.seat in view.yet_to_give
        model, sides = (
            super().describe(view, table, standings),
            counts.of_sides(self.rules, view, table.names),
        )
        return replace(model, picks_sets=is_gift, facts=(*model.facts, *sides))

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
        _, card = play.winning(trick.leader, trick.cards)
        led = sentence_case(play.led(trick.leader, trick.cards))
        return f"{led} led, and {self.piece('', card).short} is winning"

    def hand(self, view: TricksView) -> tuple[Piece, ...]:
        """A suit at a time. The cards that were given are marked until the first trick is taken."""
        pieces, new = [], [*view.received] if len(view.leaders) <= 1 else []
        for piece in sorted(super().hand(view), key=lambda piece: self.suit_place(self.faces[piece.card])):
            if piece.card in new:
                new.remove(piece.card)
                piece = replace(piece, tag="New")
            pieces.append(piece)
        return tuple(pieces)

    def suit_place(self, face: Face) -> int:
        """In a hand, where the cards that are always trumps come last."""
        suits = self._suits_in_hand
        return suits.index(face.suit) if face.suit in suits and not face.trump else len(suits)

    @cached_property
    def _suits_in_hand(self) -> list[str]:
        """The colours take turns, so that no two suits run together."""
        by_colour: dict[str, list[str]] = {}
        for suit in self.rules.deck.suits:
            by_colour.setdefault(self.rules.pack.suits[suit].colour, []).append(suit)
        return [suit for suits in zip_longest(*by_colour.values()) for suit in suits if suit]

    def offer(self, view: TricksView, move: Move, names: Names) -> Offer:
        offer = super().offer(view, move, names)
        if move.verb == "give":
            return replace(offer, label=f"Give {listed(self.faces[card].short for card in move.cards)}")
        is_nil = move.choice == "0" and view.options.nil
        return replace(offer, key="Nil" if is_nil else move.choice)

    def zones(self, view: TricksView, names: Names) -> Iterable[Zone]:
        if view.shown and len(view.leaders) <= 1:
            yield self.zone("shown", "Shown for trumps", [view.shown])
        yield from self._trick(view, names) if view.phase == "playing" else self._gifts(view, names)
        for last in view.tricks[-1:]:
            assert last.taker is not None
            seats = tuple(seat for seat, _ in last.plays(self.rules.seats))
            zone = self.zone("last", f"Last trick, to {names[last.taker]}", last.cards, shape="folded")
            played = zip(zone.pieces, seats, strict=True)
            pieces = tuple(replace(piece, tag="won" if at == last.taker else "") for piece, at in played)
            yield replace(zone, pieces=pieces, played_by=seats, taker=last.taker)

    def _trick(self, view: TricksView, names: Names) -> Iterator[Zone]:
        leader, cards, _ = trick = view.trick
        plays = dict(trick.plays(self.rules.seats))
        winning = self.rules.play_with[view.trumps].winning(leader, cards)[0] if cards else None
        for seat in view.order:
            lying = self.pieces(f"front {seat}", [plays[seat]] if seat in plays else [])
            pieces = tuple(replace(piece, tag="winning" if seat == winning else "") for piece in lying)
            yield Zone("front", names[seat], pieces, seat=seat, shape="trick")

    def _gifts(self, view: TricksView, names: Names) -> Iterator[Zone]:
        """Each waits face down before the seat that it is for."""
        size = self.rules.gift_size(max(view.hand_sizes))
        for seat in view.order:
            waits = view.yet_to_give and self.rules.rotation.giver(seat, view.passing) not in view.yet_to_give
            yield Zone("gift", f"Cards for {names[seat]}", (), size if waits else 0, seat, "trick")

    def facts(self, view: TricksView) -> Iterable[Fact]:
        rules, play = self.rules, self.rules.play_with[view.trumps]
        if view.trumps:
            shown = f" ({self.piece('', view.shown).short})" if view.shown else ""
            yield Fact("trumps", "Trumps:", view.trumps + shown, suit=view.trumps)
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
        return counts.of_seat(self.rules, view, seat)

    def says(self, view: TricksView, seat: int) -> str:
        bid = view.bids[seat] if view.bids and not view.pile else None
        return "" if bid is None else "Nil" if bid == 0 and view.options.nil else f"Bid {bid}"

    def beat_after(self, event: Event) -> float:
        return _TO_SEE_A_TRICK if isinstance(event, events.TookTrick) else 0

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

    @property
    def examples(self) -> str:
        options, cards = self.rules.options, self.rules.in_order(self.faces)
        facts = {
            "cards": ", ".join(dict.fromkeys([cards[len(cards) // 3], cards[-1]])),
            "bids": options.bidding != "none",
            "gift": " ".join(cards[: options.pass_size]) if options.passing != "none" else "",
        }
        return filled(wording("tricks")["examples"], facts)

    def page_facts(self) -> dict[str, object]:
        return rules_page.page_facts(self.rules)

    def illustrations(self) -> Iterable[Illustration]:
        return examples.illustrations(self.rules)

    def how_to_play(self) -> list[str]:
        return [paragraph.strip() for paragraph in super().how_to_play()]
