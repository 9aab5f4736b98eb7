"""What can truly be said for a move in a game of tricks, from the view alone, most telling first."""

from collections import Counter
from collections.abc import Iterator

from game.bots.reasons import Reason
from game.bots.tricks.card_play import CardChoice
from game.bots.tricks.position import Position
from game.bots.tricks.valuation import Valuation
from game.logic.games.tricks import Tricks, TricksView
from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import Move


def reasons_for(rules: Tricks, view: TricksView, move: Move) -> Iterator[Reason]:
    assert view.seat is not None
    position = Position.of(rules, view)
    if move.verb == "give":
        return _for_gift(rules, view, move.cards)
    if move.verb == "bid":
        return _for_bid(Valuation(position, view.seat, view.hand), int(move.choice))
    card = CardReasons(position, move.cards[0])
    return card.for_following() if position.led else card.for_leading()


def _for_gift(rules: Tricks, view: TricksView, gift: Cards) -> Iterator[Reason]:
    faces, kept = rules.faces, Counter(view.hand) - Counter(gift)
    if cost := -sum(min(0, rules.deck.points[card]) for card in gift):
        yield Reason("gives_penalties", cost=cost)
    for suit in (faces[card].suit for card in gift):
        if suit and all(faces[card].suit != suit for card in kept):
            yield Reason("gives_suit", suit=suit)
    given, others = ([faces[card].strength for card in cards] for cards in (gift, kept))
    if rules.counts_down and others and sum(given) / len(given) > sum(others) / len(others):
        yield Reason("gives_high")


def _for_bid(valuation: Valuation, bid: int) -> Iterator[Reason]:
    choice = valuation.choice
    if bid == 0 and valuation.rules.options.nil:
        if all(map(choice.above, valuation.hand)):
            yield Reason("bids_nil")
    elif abs(bid - round(valuation.tricks)) <= 1:
        trumps = sum(choice.suits[card] == choice.trumps for card in valuation.hand)
        yield Reason("bids_tricks", tricks=round(valuation.tricks), trumps=trumps)


class CardReasons:
    def __init__(self, position: Position, card: Card) -> None:
        rules, view = position.rules, position.view
        self.position, self.card, self.choice = position, card, CardChoice(position, view.hand)
        self.suit, self.cost = self.choice.suits[card], -rules.deck.points[card]
        unseen, play, led = rules.unseen(view), position.play, position.led or self.suit
        self.power = play.power(position.turn, card, led)
        threats = [
            play.suits[seat][other]
            for seat in position.yet_to_play
            for other in unseen
            if play.suits[seat][other] not in position.voids[seat]
            and play.power(seat, other, led) > self.power
        ]
        self.is_sure = self.power > position.best and not threats
        self.tops_suit = self.suit not in threats
        self.unseen_in_suit = [play.powers[0][other] for other in unseen if play.suits[0][other] == self.suit]
        self.own_in_suit = [
            self.choice.powers[own] for own in view.hand if self.choice.suits[own] == self.suit
        ]

    def for_leading(self) -> Iterator[Reason]:
        choice, voids = self.choice, self.position.voids
        higher = sum(power > self.power for power in self.unseen_in_suit)
        if not choice.wants_trick():
            if higher and higher * 2 >= len(self.unseen_in_suit):
                yield Reason("leads_low", higher=higher, suit=self.suit)
        elif self.is_sure:
            yield Reason("sure_trick")
        elif self.suit == choice.trumps and self.unseen_in_suit:
            yield Reason("draws_trumps", unseen=len(self.unseen_in_suit))
        elif not higher:
            yield Reason("top_of_suit", suit=self.suit)
        elif any(self.suit in voids[at] and choice.trumps not in voids[at] for at in choice.side):
            if choice.others(choice.trumps):
                yield Reason("partner_may_trump", suit=self.suit)
        elif len(self.own_in_suit) == max(Counter(map(choice.suits.get, choice.hand)).values()) > 1:
            yield Reason("longest_suit", held=len(self.own_in_suit))
        if len(self.own_in_suit) == 1:
            yield Reason("last_of_suit", suit=self.suit)
        elif self.power == min(self.own_in_suit):
            yield Reason("leads_lowest", suit=self.suit)

    def for_following(self) -> Iterator[Reason]:
        position, choice = self.position, self.choice
        is_ours, is_on_nil = position.winner in choice.side, choice.is_on_nil(position.winner)
        if self.power <= position.best:
            yield from self._for_losing(is_ours, is_on_nil)
        elif is_ours and is_on_nil:
            yield Reason("covers_nil")
        elif choice.wants_trick():
            if self.is_sure:
                yield Reason("sure_trick")
            elif self.suit != position.led:
                yield Reason("trumps_trick")
            yield Reason("top_of_suit", suit=self.suit) if self.tops_suit else Reason("forces_higher")
        elif not position.yet_to_play and position.points == self.cost == 0 and position.penalties_left:
            yield Reason("clean_trick")
        elif len(position.leaders) == 1 and position.points == self.cost == 0 and self._is_first_trick_clean:
            yield Reason("first_trick_is_safe")
        elif self.choice.powers[self.card] == min(self.own_in_suit) and not self.tops_suit:
            yield Reason("may_be_overtaken")

    @property
    def _is_first_trick_clean(self) -> bool:
        rules = self.position.rules
        return rules.counts_down and all(own.clean_first_trick for own in rules.seat_options)

    def _for_losing(self, is_ours: bool, is_on_nil: bool) -> Iterator[Reason]:
        choice = self.choice
        if self.cost > 0 and not is_ours:
            yield Reason("sheds_penalty", cost=self.cost)
        if is_on_nil and not is_ours:
            yield Reason("under_nil")
        if not choice.wants_trick():
            yield Reason("keeps_nil" if choice.is_on_nil(choice.seat) else "ducks")
        if is_ours and not is_on_nil:
            yield Reason("partner_on_top")
        if choice.powers[self.card] == min(self.own_in_suit):
            yield Reason("lowest_of_suit", suit=self.suit)
