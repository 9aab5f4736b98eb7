"""The items of a side's points in a deal of tricks, in words."""

from collections.abc import Iterator

from game.logic.descriptions.tricks.phrases import haul
from game.logic.games.tricks import Tricks, TricksView
from game.logic.table.model import Score
from game.logic.wording import filled, wording


def scores(rules: Tricks, view: TricksView, seat: int) -> Iterator[Score]:
    scoring, side, record = rules.scoring, rules.side_of(seat), rules.record(view)
    cards = [card for trick in record.tricks if trick.taker in side for card in trick.cards]
    prizes = {card for card, points in rules.deck.points.items() if points > 0}
    taken = scoring.taken(record.tricks)
    for item in scoring.items(record)[rules.sides.index(side)]:
        facts = {
            "count": item.number,
            "book": scoring.book,
            "past": max(0, item.number - scoring.book),
            "cards": haul(rules, cards, prizes if item.kind == "prizes" else rules.deck.penalties),
            "counted": scoring.contract(side, view.bids, taken).counted if view.bids else 0,
        }
        words = wording("tricks")["scores"][item.kind]
        yield Score(words["label"], filled(words["working"], facts), "", item.points)
