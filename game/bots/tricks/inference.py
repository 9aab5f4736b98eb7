"""Guesses the hidden hands in a deal of tricks, from the cards that they must and cannot hold."""

from collections import Counter
from random import Random

from game.bots.tricks.position import Position
from game.logic.games.tricks import Tricks, TricksView
from game.logic.kernel.cards import Card

_TRIES = 20


def ruled_out(rules: Tricks, view: TricksView, cards: set[Card]) -> list[set[Card]]:
    """For each seat, those of the cards that it cannot hold, since it would have had to play one of them."""
    barred: list[set[Card]] = [set() for _ in view.order]
    position = Position(rules, view, view.leaders[0], view.bids)
    for played in view.pile:
        own = barred[position.turn]
        own |= {card for card in cards - own if played not in position.allowed([played, card])}
        position.add(played)
    return barred


class Hands:
    """For a view in which the play has begun."""

    def __init__(self, rules: Tricks, view: TricksView) -> None:
        assert view.seat is not None
        self._known, stock = rules.known_cards(view)
        self._known[view.seat] = list(view.hand)
        placed = Counter([*view.pile, *stock, *(card for hand in self._known for card in hand)])
        unseen = list((Counter(rules.pack.cards) - placed).elements())
        self._room = [size - len(hand) for size, hand in zip(view.hand_sizes, self._known, strict=True)]
        self._room.append(len(unseen) - sum(self._room))  # the last place is the stock
        barred = [*ruled_out(rules, view, set(unseen)), set()]
        places = [at for at, room in enumerate(self._room) if room > 0]
        self._unseen = [(card, [at for at in places if card not in barred[at]]) for card in unseen]

    def guess(self, random: Random) -> list[list[Card]] | None:
        """None if no deal that fits was found."""
        return next(filter(None, (self._deal(random) for _ in range(_TRIES))), None)

    def _deal(self, random: Random) -> list[list[Card]] | None:
        hands, room = [*map(list, self._known), []], [*self._room]
        random.shuffle(self._unseen)
        for card, places in sorted(self._unseen, key=lambda each: len(each[1])):
            if not any(weights := [room[at] for at in places]):
                return None
            [place] = random.choices(places, weights)
            hands[place].append(card)
            room[place] -= 1
        return None if any(room) else hands[:-1]
