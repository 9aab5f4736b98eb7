"""Setting up and playing positions in notation."""

import pytest

from game.logic import IllegalMove, Match
from game.logic.content import load_content
from game.logic.engines import description_of
from game.logic.kernel.seats import Seat, Table
from game.logic.kernel.view import Standings
from game.resources import CONTENT


def position(game, *hands, rules=None, content=None, **setup):
    return Match.new(game, len(hands), 1, rules, setup={"hands": hands, **setup}, content=content)


def play(match, *moves):
    """Make each move for the seat whose turn it is, and return what happened."""
    return [event for move in moves for event in match.play(match.turn, move)]


def refusal(match, move, seat=None):
    before = match.to_json()
    with pytest.raises(IllegalMove) as refused:
        match.play(match.turn if seat is None else seat, move)
    assert match.to_json() == before
    return str(refused.value)


def legal(match, seat=None):
    return [str(move) for move in match.view(match.turn if seat is None else seat).legal_moves]


def model(match, seat=None, names="ABCDEFGHIJ"):
    """The table as that seat is shown it."""
    table = Table(tuple(Seat(name) for name in names[: match.rules.seats]))
    standings = Standings(1, (0,) * match.rules.seats, over=False)
    return description_of(match.rules).describe(match.view(seat), table, standings)


def roles(match):
    shown = model(match)
    return tuple(shown.player(seat).role.title for seat in range(match.rules.seats))


def how_to_play(match):
    return " ".join(description_of(match.rules).how_to_play())


def sizes(match):
    return list(match.view(None).hand_sizes)


def content_with(folder, old, new, file="cards.yaml"):
    """The shipped content after one edit to one file."""
    for source in CONTENT.rglob("*.yaml"):
        text = source.read_text(encoding="utf-8")
        if source == CONTENT / file:
            assert old in text
            text = text.replace(old, new, 1)
        copy = folder / source.relative_to(CONTENT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")
    return load_content(folder)
