"""A deal of a matching game as data: all of it, and what one seat may know of it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.logic.games.matching.options import MatchingOptions
from game.logic.games.shedding.state import SheddingState, SheddingView, Step
from game.logic.kernel.cards import Card

Waiting: TypeAlias = Literal[
    "play",  # a card, or a draw
    "drawn",  # the card just drawn, or a pass
    "pass",  # a pass, since there was nothing to draw
    "chain",  # another card of the chain, or a pass
    "lead",  # any card, since the pile was cleared
    "answer",  # to a penalty: accept it, challenge it, cancel it or stack on it
    "colour",  # for a wild turned up at the start
    "roulette",  # the suit to draw for
]


@dataclass(frozen=True, slots=True)
class Deferred:
    """What a card has yet to do once its penalty is answered."""

    turn: int
    """The seat that play then goes on from."""
    steps: tuple[Step, ...]


@dataclass(slots=True, kw_only=True)
class MatchingState(SheddingState):
    """The public fields are explained in MatchingView."""

    first: int = 0
    waiting: Waiting = "play"
    suit: str = ""
    rank: str = ""
    chain: str = ""
    penalty: int = 0
    threat: Card = ""
    attacker: int | None = None
    deferred: Deferred | None = None
    contested: str = ""
    catchable: int | None = None
    called: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    knocked_out: tuple[int, ...] = ()
    forfeited: int = 0
    cards_drawn: int = 0
    idle_turns: int = 0
    moves_made: int = 0
    drawn: Card = ""
    bluffed: bool = False
    """Secret. Settled as the card is played, because a catch may add to the hand before the challenge."""


@dataclass(frozen=True, kw_only=True)
class MatchingView(SheddingView):
    options: MatchingOptions
    first: int = 0
    """The seat that began the deal."""
    waiting: Waiting = "play"
    """What the seat with the turn is being asked for."""
    suit: str = ""
    """The suit or colour in force; empty when any card will do, or one is still to be named."""
    rank: str = ""
    """The rank that may be played in its place; empty if there is none."""
    chain: str = ""
    """The rank that the chain under way runs on; empty if it began with a wild."""
    penalty: int = 0
    """The cards that the seat with the turn draws if it accepts."""
    threat: Card = ""
    """The latest card that added to the penalty."""
    attacker: int | None = None
    """Who passed the penalty on."""
    deferred: Deferred | None = None
    """None if the threat has no more to do than to say whose turn it is."""
    contested: str = ""
    """The suit that a challenge would look for; empty when there can be no challenge."""
    catchable: int | None = None
    called: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    """The seats that have gone out, first out first."""
    knocked_out: tuple[int, ...] = ()
    """Likewise, those that held too many cards."""
    forfeited: int = 0
    """The points of the cards that they held."""
    cards_drawn: int = 0
    """By anyone, since the deal."""
    idle_turns: int = 0
    """Turns in a row that found nothing to draw, and passed."""
    moves_made: int = 0
    drawn: Card = ""
    """The card just drawn, in the view of the seat that drew it; otherwise empty."""


Public: TypeAlias = MatchingState | MatchingView
"""Either will do for a question that goes by public facts alone."""
