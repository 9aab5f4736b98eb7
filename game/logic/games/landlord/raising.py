"""What may raise the stakes between the auction and the first lead: doubles, a redouble, an open hand."""

from game.logic.games.landlord.events import DeclinedRaise, Doubled, RaisedStake, ShowedHand
from game.logic.games.landlord.state import LandlordOptions, LandlordState, LandlordView, left_of
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.rules import Events
from game.logic.kernel.telling import Gist

RAISES = {verb: Move(verb, gist=Gist(f"landlord.{verb}")) for verb in ("double", "redouble", "show")}


def ask_next(state: LandlordState, options: LandlordOptions, last: int) -> None:
    """`last` has taken the kitty, or answered. A hand is shown last, so that no double rests on it."""
    following = left_of(last, len(state.order))
    if options.doubling and state.asked in (None, "double") and following != state.landlord:
        state.turn, state.asked = following, "double"
    elif state.asked == "double" and state.doubled:
        state.turn, state.asked = state.landlord, "redouble"
    elif options.open_hand and state.asked != "show":
        state.turn, state.asked = state.landlord, "show"
    else:
        state.turn, state.asked = state.landlord, None


def hear_answer(state: LandlordState, seat: int, move: Move) -> Events:
    if move == PASS:
        yield DeclinedRaise(seat, str(state.asked))
    elif state.asked == "show":
        state.is_shown, state.stake = True, 2 * state.stake
        yield ShowedHand(seat)
        yield Doubled(state.stake, "show")
    else:
        state.doubled += (seat,)
        yield RaisedStake(seat, move.verb)


def stakes_of(table: LandlordState | LandlordView) -> tuple[int, ...]:
    """What each seat stands to win or pay. A redouble is aimed only at the peasants who doubled."""
    raised = table.stake * (4 if table.landlord in table.doubled else 2)
    rents = {seat: raised if seat in table.doubled else table.stake for seat in table.order}
    total = sum(rent for seat, rent in rents.items() if seat != table.landlord)
    return tuple(total if seat == table.landlord else rent for seat, rent in rents.items())
