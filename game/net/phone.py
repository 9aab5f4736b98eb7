"""A seat's View as a phone draws it. The page knows no game: it shows these and matches taps to offers."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from game.logic.english import signed
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Cleared, Dealt, Played, TurnedUp
from game.logic.kernel.handles import Board, Grip, seat_handle
from game.logic.kernel.moves import DRASTIC
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table
from game.logic.kernel.view import Standings, View, finish_of

_LOG_LINES = 30


@dataclass(frozen=True, slots=True)
class Piece:
    """A card on show."""

    card: Card
    title: str
    text: str
    pick: str
    """What tapping it adds to a move; the same for cards that behave alike."""
    playable: bool
    note: str = ""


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
    picks: tuple[str, ...]
    aim: str
    """The piece or player that may be tapped to answer the question."""
    answer: str
    choice: str
    drastic: bool
    """Whether to ask before making it, since a thumb can slip."""


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    pick: str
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
    deal_word: str
    seat: int | None
    turn: int | None
    prompt: str
    facts: tuple[str, ...]
    timed: bool
    players: tuple[Player, ...]
    """As they sit, or in their finishing order."""
    rows: tuple[Row, ...]
    hand: tuple[Piece, ...]
    offers: tuple[Offer, ...]
    keys: tuple[tuple[str, ...], ...]
    log: tuple[str, ...]
    series_over: bool


def describe(rules: AnyRules, table: Table, view: View, standings: Standings) -> PhoneScreen:
    offers, boards = _offers(rules, table, view), rules.boards(view)
    usable = {pick for offer in offers for pick in offer.picks}
    keys = rules.keys(view)
    in_play = () if view.outcome else _boards(rules, table, view, boards, usable)
    # Cards that are spelt out rather than picked lie on the felt, and the keys take the hand's place.
    to_spell = [Row("", _pieces(rules, view.hand))] if keys else []
    return PhoneScreen(
        edition=rules.pack.content_hash,
        deal=standings.deal,
        deal_word=rules.game.deal_word,
        seat=view.seat,
        turn=view.turn,
        prompt="" if view.outcome else rules.situation(view, table.names),
        facts=tuple(rules.facts(view)),
        timed=rules.timed,
        players=tuple(_players(rules, table, view, standings, boards)),
        rows=(*in_play, *_last_play(rules, table, view), *_open_hands(rules, table, view), *to_spell),
        hand=() if keys else _pieces(rules, view.hand, usable),
        offers=offers,
        keys=keys,
        log=tuple(event.tell(table.names) for event in view.history[-_LOG_LINES:]),
        series_over=standings.over,
    )


def _offers(rules: AnyRules, table: Table, view: View) -> tuple[Offer, ...]:
    """Twins in a hand make moves that look alike, and one of those will do."""
    hint = [rules.hint] if rules.hint and view.legal_moves else []
    offers: dict[tuple[Grip, str], Offer] = {}
    for move in (*view.legal_moves, *hint):
        grip = rules.grip(view, move)
        named = [move.choice.title(), "" if move.target is None else table.names[move.target]]
        answer = " · ".join(filter(None, named))
        label = move.label if move.target is None else move.named(table.names)
        offer = Offer(
            str(move), label, grip.picks, grip.aim, answer or label, move.choice, move.verb in DRASTIC
        )
        offers.setdefault((grip, label), offer)
    return tuple(offers.values())


def _players(
    rules: AnyRules, table: Table, view: View, standings: Standings, boards: Sequence[Board]
) -> Iterator[Player]:
    outcome = view.outcome
    roles = [board.status for board in boards] or rules.roles(view)
    for at in sorted(view.order, key=outcome.places.__getitem__) if outcome else view.order:
        yield Player(
            seat=at,
            pick=seat_handle(at),
            name=table.seats[at].name,
            avatar=table.seats[at].avatar,
            role=roles[at],
            cards=view.hand_sizes[at],
            tally=signed(standings.tally[at]),
            place=finish_of(outcome.places, at) if outcome else "",
            points=signed(outcome.points[at]) if outcome else "",
        )


def _pieces(rules: AnyRules, cards: Sequence[Card], usable: Container[str] = ()) -> tuple[Piece, ...]:
    faces, kind_of = rules.faces, rules.kind_of
    return tuple(
        Piece(card, faces[card].title, faces[card].text, kind_of(card), kind_of(card) in usable)
        for card in cards
    )


def _boards(
    rules: AnyRules, table: Table, view: View, boards: Sequence[Board], usable: Container[str]
) -> Iterator[Row]:
    """The viewer's own comes last, nearest to their hand."""
    for at in sorted(range(len(boards)), key=lambda at: at == view.seat):
        pieces = (
            Piece(
                each.card,
                rules.faces[each.card].title,
                each.text,
                each.handle,
                each.handle in usable,
                each.note,
            )
            for each in boards[at].pieces
        )
        yield Row("Your side" if at == view.seat else f"{table.names[at]}'s side", tuple(pieces))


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
