"""Positions in the climbing games, with the other seats filled in."""

from game.logic import Match
from tests.games import GAMES
from tests.positions import play


def table(game, *hands, rules=None, content=None, **setup):
    """Any seat that is not given holds two Queens of clubs."""
    hands = (*hands, *["QC QC"] * (GAMES.get(game, GAMES["president"]).seats[0] - len(hands)))
    return Match.new(game, len(hands), 1, rules, setup={"hands": hands, **setup}, content=content)


def facing(game, top, hand, **rules):
    """Seat 1 to answer. Both seats keep a card back, so that neither goes out."""
    cards = " ".join(word for word in top.split() if "-" not in word)
    match = table(game, f"{cards} KC", f"{hand} JC", rules=rules, first=0)
    play(match, top)
    return match


def is_legal(match, cards):
    """Whether they are listed, which must be so just when they may be typed."""
    view = match.view(match.turn)
    is_listed = any(sorted(move.cards) == sorted(cards.split()) for move in view.legal_moves)
    assert is_listed == bool(match.rules.check(view, match.rules.parse(cards, view.hand)))
    return is_listed


def beats(game, top, cards, **rules):
    return is_legal(facing(game, top, cards, **rules), cards)


def may_lead(game, cards, **rules):
    return is_legal(table(game, f"{cards} JC", "KC", rules=rules, first=0), cards)
