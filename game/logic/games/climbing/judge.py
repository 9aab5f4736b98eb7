"""The half of the climbing rules that says what a seat may play, and what a typed move means."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.logic.errors import SetupError
from game.logic.games.climbing import typed
from game.logic.games.climbing.beating import beats
from game.logic.games.climbing.ladder import EIGHT, Ladder
from game.logic.games.climbing.listing import Lister
from game.logic.games.climbing.options import ClimbingOptions
from game.logic.games.climbing.plays import Play, Shape, Shapes
from game.logic.games.climbing.state import ClimbingState, ClimbingView, Position
from game.logic.games.shedding import SheddingRules
from game.logic.games.shedding.state import Step
from game.logic.games.shedding.steps import Moment
from game.logic.games.shedding.table import Top
from game.logic.kernel.cards import Ability, Card, Cards, Effect, Face
from game.logic.kernel.game import Game
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.notation import words_of
from game.logic.kernel.pack import Pack
from game.logic.kernel.telling import Gist


class Judge(SheddingRules[ClimbingOptions, ClimbingState, ClimbingView]):
    suits_matter = False  # for sorting a hand and typing ranks alone: `heeds_suits` is what the rules go by

    def __init__(self, game: Game, seats: int, options: ClimbingOptions, pack: Pack) -> None:
        self.ladder = Ladder(pack.faces, options)
        super().__init__(game, seats, options, pack)
        self._ranks = {face.rank.casefold() for face in self.faces.values()}
        if options.wild_rank and options.wild_rank.casefold() not in self._ranks:
            raise SetupError(
                f'wild_rank is a rank of the deck, such as 7 or K, and not "{options.wild_rank}"'
            )
        traits = {(f.family, _traits(f), self.abilities[card]) for card, f in self.faces.items()}
        is_ruled = any(own.heeds_suits for own in self.seat_options)
        self.heeds_suits = len(traits) > len(pack.families) or is_ruled or self._cards_ask_for_suits()
        """Whether cards of one rank may behave differently."""
        shapes = {each: Shapes(self.faces, self.ladder, each) for each in {*self.seat_options}}
        listers = {each: Lister(shapes[each], self.in_order, self.kind_of) for each in shapes}
        self.shapes = [shapes[each] for each in self.seat_options]
        self._listers = [listers[each] for each in self.seat_options]

    def in_force(self, face: Face) -> tuple[Ability, ...]:
        """Where the game's file has not said what an 8 does, `eight_clears` does."""
        if self.options.eight_clears and face.rank == EIGHT and not face.abilities:
            return (Ability("played", (Effect("clear"),)),)
        return super().in_force(face)

    def _cards_ask_for_suits(self) -> bool:
        """Whether a condition tells apart the cards of one rank."""
        conditions = (test for own in self.abilities.values() for each in own for test in each.conditions)
        asked = {what for condition in conditions for what in condition.what}
        fits = (
            (face.family, *sorted(asked & {face.suit, *self.known_as[card]}))
            for card, face in self.faces.items()
        )
        return bool(asked) and len({*fits}) > len(self.pack.families)

    def sort_key(self, face: Face) -> tuple[object, ...]:
        return face.wild, face.strength, self.ladder.suit_height(face.suit), super().sort_key(face)

    def kind_of(self, card: Card) -> str:
        return card if self.heeds_suits else super().kind_of(card)

    # What may be played.

    def legal_moves(self, state: ClimbingState, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        if state.request:
            return self.answers(state, seat)
        hand = state.hands[seat]
        if state.debts:
            gifts = self._listers[seat].choices(tuple(self.in_order(hand)), state.debts[0].count)
            return tuple(map(self._gift, gifts))
        plays = self.allowed(state, seat, hand, self.plays(seat, hand, state.upside_down))
        moves = self.moves_of(state, seat, hand, plays)
        return (*moves, PASS) if state.trick else tuple(moves)

    def _gift(self, cards: Cards) -> Move:
        key = "climbing.give_cards" if self.heeds_suits else "climbing.give"
        faces = (self.faces[card] for card in cards)
        names = tuple(face.short if self.heeds_suits and face.suit else face.name for face in faces)
        return Move("give", cards, gist=Gist(key, names))

    def plays(self, seat: int, hand: Iterable[Card], upside_down: bool) -> list[Play]:
        """All that the seat could lead from this hand."""
        return self._listers[seat].plays(hand, upside_down)

    def allowed(self, table: Position, seat: int, hand: Sequence[Card], plays: list[Play]) -> list[Play]:
        """Those that open the deal as they must, or beat the pile."""
        if table.must_open:
            kind = self.kind_of(self.opening_card(hand))
            return [play for play in plays if kind in map(self.kind_of, play.cards)]
        if top := self.top(table):
            lock, ladder, options = table.suit_lock, self.ladder, self.seat_options[seat]
            return [play for play in plays if beats(play, top, lock, ladder, options)]
        return plays

    def opening_card(self, cards: Iterable[Card]) -> Card:
        """One that `leads`, or else the lowest."""
        return min(
            self.in_order(cards), key=lambda card: (not self.faces[card].leads, self.faces[card].trump)
        )

    def top(self, table: Position) -> Play | None:
        """The play to beat."""
        if table.last_player is None:
            return None
        return self.shapes[table.last_player].read(table.trick[-1], table.reading, table.upside_down)

    def acting(self, play: Play) -> Cards:
        """Those of its cards whose effects happen."""
        return play.cards if play.shape is Shape.SET or not self.options.only_sets_act else ()

    def parts_of(self, moment: Moment) -> list[list[Step]]:
        """Cards of one family act once between them."""
        cards, choice = moment.move.cards, moment.move.choice
        acting = self.acting(self.shapes[moment.seat].read(cards, choice, False))
        return moment.played(tuple({(self.faces[c].family, self.abilities[c]): c for c in acting}.values()))

    def moves_of(self, table: Position, seat: int, hand: Sequence[Card], plays: Iterable[Play]) -> list[Move]:
        """A play that chooses a player is a move for each seat that it may choose."""
        if not self.choosers:
            return [play.move for play in plays]
        return [move for play in plays for move in self.aimed(table, seat, hand, [play.move])]

    # The table as its cards see it.

    def is_in(self, table: Position, seat: int) -> bool:
        return not table.places[seat]

    def next_player(self, table: Position, seat: int) -> int:
        """One who is out of the trick is passed over."""
        others = self.others(table, seat)
        return next((other for other in others if other not in table.locked), next(iter(others), seat))

    def top_of(self, table: Position) -> Top:
        cards = table.trick[-1] if table.trick else ()
        return Top(cards, tuple(self.faces[card].suit for card in cards), sum(map(len, table.trick)))

    # What a player means.

    def parse(self, text: str, hand: Sequence[Card]) -> Move:
        words = words_of(text)
        if reading := [word for word in words[1:] if typed.is_reading(word, self._ranks)]:
            text = " ".join(word for word in words if word not in reading)
        move = super().parse(text, hand)
        choice = "-".join(reading) or move.choice
        if self.heeds_suits and sorted(super().parse(text, hand[::-1]).cards) != sorted(move.cards):
            return typed.ByRank(move.verb, move.cards, choice, move.target, text=text)
        return replace(move, choice=choice)

    def listed(self, move: Move, legal: Sequence[Move]) -> Move | None:
        """Of several readings it is the first, which is the strongest."""
        move = typed.meant(move, legal, super().parse)
        kinds = sorted(map(self.kind_of, move.cards))
        ways = [
            way
            for way in legal
            if (way.verb, len(way.cards)) == (move.verb, len(kinds))
            and sorted(map(self.kind_of, way.cards)) == kinds
            and typed.names_reading(move.choice, way.choice)
            and move.target in (None, way.target)
        ]
        return ways[0] if len({way.target for way in ways}) == 1 else None

    def check(self, view: ClimbingView, move: Move) -> Move | None:
        """A play is judged by itself, since a huge hand has more of them than its view lists."""
        move = typed.meant(move, view.legal_moves, super().parse)
        if view.seat is None or not view.legal_moves or Counter(move.cards) - Counter(view.hand):
            return None
        if move.verb == "play" and not (view.debts or view.request):
            plays = self.allowed(view, view.seat, view.hand, self.readings(view, move))
            way = self.listed(replace(move, choice=""), self.moves_of(view, view.seat, view.hand, plays))
        else:
            way = self.listed(move, view.legal_moves)
        return way and replace(way, cards=tuple(self.in_order(move.cards)))

    def readings(self, view: ClimbingView, move: Move) -> list[Play]:
        """What the view's seat may mean by a play, whether or not it beats the pile."""
        assert view.seat is not None
        plays = self.shapes[view.seat].readings(tuple(self.in_order(move.cards)), view.upside_down)
        return [play for play in plays if typed.names_reading(move.choice, play.word)]


def _traits(face: Face) -> tuple[object, ...]:
    return face.strength, face.wild, face.trump, face.beats_joker, face.leads
