"""A deal of UNO as data: all of it, and what one seat may know of it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.logic.games.shedding import SheddingState, SheddingView
from game.logic.games.uno.options import UnoOptions
from game.logic.kernel.cards import Card

Waiting: TypeAlias = Literal[
    "play",  # a card, or a draw
    "drawn",  # the card just drawn, or a pass
    "pass",  # a pass, since there was nothing to draw
    "chain",  # another card of the chain, or a pass
    "lead",  # any card, since the pile was cleared
    "answer",  # to a penalty: accept it, challenge it or stack on it
    "colour",  # for a wild turned up at the start
]


@dataclass(slots=True, kw_only=True)
class UnoState(SheddingState):
    """The public fields are explained in UnoView."""

    waiting: Waiting = "play"
    colour: str = ""
    chain: str = ""
    penalty: int = 0
    attacker: int | None = None
    contested: str = ""
    catchable: int | None = None
    called: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    idle_turns: int = 0
    moves_made: int = 0
    drawn: Card = ""
    bluffed: bool = False
    """Secret. Settled as the card is played, because a catch may add to the hand before the challenge."""


@dataclass(frozen=True, kw_only=True)
class UnoView(SheddingView):
    options: UnoOptions
    waiting: Waiting
    """What the seat with the turn is being asked for."""
    colour: str
    """The colour in force; empty only until an opening wild is given one."""
    chain: str
    """The number that the chain under way runs on; empty if it began with a wild."""
    penalty: int
    """The cards that the seat with the turn draws if it accepts."""
    attacker: int | None
    """Who played the penalty's latest card."""
    contested: str
    """The colour that a challenge would look for; empty when there can be no challenge."""
    catchable: int | None
    called: tuple[int, ...]
    out: tuple[int, ...]
    """The seats that have gone out, first out first."""
    idle_turns: int
    """Turns in a row that found nothing to draw, and passed."""
    moves_made: int
    drawn: Card
    """The card just drawn, in the view of the seat that drew it; otherwise empty."""
