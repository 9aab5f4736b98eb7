"""A seat's View as a phone draws it. The page knows no game: it shows these parts and matches taps to offers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.logic.cards import Card
from game.logic.events import Cleared, Dealt, Played, TurnedUp
from game.logic.moves import Move
from game.logic.rules import AnyRules
from game.logic.series import Standings
from game.logic.table import Table
from game.logic.view import View
from game.logic.wording import ordinal, sentence_case, signed

_LOG_LINES = 30


@dataclass(frozen=True, slots=True)
class Piece:
    """A card on show."""

    card: Card
    title: str
    pick: str = ""
    """What tapping it adds to a move; the same for cards that behave alike."""
    playable: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    title: str
    pieces: tuple[Piece, ...]
    choice: str = ""
    """The suit or colour that was named with them."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A legal move. One with no picks is a button; several with the same picks are a question."""

    move: str
    label: str
    picks: tuple[str, ...] = ()
    choice: str = ""
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    name: str
    avatar: str
    role: str
    cards: int
    tally: str
    place: str
    """Once the deal is over, as are the points."""
    points: str


@dataclass(frozen=True, slots=True)
class PhoneScreen:
    edition: str
    """Changes with the cards' looks, so that their pictures can be cached for good."""
    deal: int
    seat: int | None
    turn: int | None
    prompt: str
    facts: tuple[str, ...]
    players: tuple[Player, ...]
    """As they sit, or in their finishing order."""
    rows: tuple[Row, ...]
    hand: tuple[Piece, ...]
    offers: tuple[Offer, ...]
    log: tuple[str, ...]
    series_over: bool


def describe(rules: AnyRules, table: Table, view: View, standings: Standings) -> PhoneScreen:
    offers = tuple(_offer(rules, move) for move in view.legal_moves)
    usable = {pick for offer in offers for pick in offer.picks}
    hand = (
        Piece(card, rules.faces[card].title, rules.kind_of(card), rules.kind_of(card) in usable)
        for card in view.hand
    )
    return PhoneScreen(
        edition=rules.pack.content_hash,
        deal=standings.deal,
        seat=view.seat,
        turn=view.turn,
        prompt="" if view.outcome else rules.situation(view, table.names),
        facts=tuple(rules.facts(view)),
        players=tuple(_players(rules, table, view, standings)),
        rows=(*_last_play(rules, table, view), *_open_hands(rules, table, view)),
        hand=tuple(hand),
        offers=offers,
        log=tuple(event.tell(table.names) for event in view.history[-_LOG_LINES:]),
        series_over=standings.over,
    )


def _offer(rules: AnyRules, move: Move) -> Offer:
    picks = tuple(map(rules.kind_of, move.cards))
    return Offer(str(move), move.label or sentence_case(str(move)), picks, move.choice, move.target)


def _players(rules: AnyRules, table: Table, view: View, standings: Standings) -> Iterator[Player]:
    outcome, roles = view.outcome, rules.roles(view)
    for at in sorted(view.order, key=outcome.places.__getitem__) if outcome else view.order:
        who, tally = table.seats[at], signed(standings.tally[at])
        place, points = (ordinal(outcome.places[at]), signed(outcome.points[at])) if outcome else ("", "")
        yield Player(at, who.name, who.avatar, roles[at], view.hand_sizes[at], tally, place, points)


def _pieces(rules: AnyRules, cards: Sequence[Card]) -> tuple[Piece, ...]:
    return tuple(Piece(card, rules.faces[card].title) for card in cards)


def _last_play(rules: AnyRules, table: Table, view: View) -> list[Row]:
    for event in reversed(view.history):
        match event:
            case Played(seat=seat, cards=cards, title=title, choice=choice):
                return [Row(f"{table.names[seat]}: {title}", _pieces(rules, cards), choice)]
            case TurnedUp(card=card):
                return [Row("Turned up", _pieces(rules, [card]))]
            case Cleared() | Dealt():
                break
    return []


def _open_hands(rules: AnyRules, table: Table, view: View) -> Iterator[Row]:
    for at, cards in enumerate(view.open_hands):
        if cards and at != view.seat:
            yield Row(f"{table.names[at]} holds", _pieces(rules, cards))
