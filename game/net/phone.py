"""A phone's taps, put through `Picking`. The page knows no game: it lays out the model and these marks."""

from collections.abc import Iterator
from dataclasses import replace

from game.logic.english import sentence_case
from game.logic.errors import IllegalMove
from game.logic.table.model import seat_id
from game.logic.table.picking import Picking
from game.net.dealer import Dealer
from game.net.messages import Button, Marks, Pick, Picked, Tap


def buttons(picking: Picking) -> Iterator[Button]:
    """The offers that take no picks. The rest may be thousands, and stay with the host."""
    for offer in picking.model.offers:
        if not offer.picks:
            yield Button(
                move=offer.id, label=offer.label, suit=offer.move.choice, asks_first=offer.asks_first
            )


def pick(dealer: Dealer, seat: int, request: Pick) -> Picked:
    """Makes the move, once it is asked for and lacks nothing."""
    picking, is_confirmed = _follow(dealer.picking(seat), request)
    question, refusal = None, ""
    if is_confirmed:
        try:
            dealer.check(request.at)
            if (question := picking.question) is None:
                dealer.play(seat, request.at, picking.move)
                picking = dealer.picking(seat)
        except IllegalMove as error:
            refusal = sentence_case(str(error))
    return Picked(
        serial=request.serial,
        marks=marks(replace(picking, answers=())),
        question=question,
        answers=picking.answers,
        refusal=refusal,
    )


def _follow(picking: Picking, request: Pick) -> tuple[Picking, bool]:
    """The picking after these taps, and whether the player has asked for its move."""
    picking, targets = picking.of(request.picked), _targets(picking)
    hand = {piece.id for piece in picking.model.hand}
    for tap in request.taps:
        is_picked = any(piece.id == tap for piece in picking.picked)
        if not is_picked and targets.get(tap) in picking.aims:
            return picking.answered("aim", targets[tap]), True
        if tap in hand or is_picked or targets.get(tap) in picking.usable:
            picking = picking.toggled(str(tap))
    for topic, answer in request.answers:
        picking = picking.answered(topic, answer)
    return picking, request.confirm and bool(picking.picked)


def marks(picking: Picking) -> Marks:
    targets, aims = _targets(picking).items(), picking.aims
    return Marks(
        picked=tuple(piece.id for piece in picking.picked),
        lit=tuple(tap for tap, pick in targets if pick in picking.wanted),
        aims=tuple((tap, pick) for tap, pick in targets if pick in aims),
        label=picking.label,
    )


def _targets(picking: Picking) -> dict[Tap, str]:
    """What a tap on each piece or player would pick or aim at."""
    pieces: dict[Tap, str] = {piece.id: piece.pick for piece in picking.model.pieces.values()}
    return pieces | {player.seat: seat_id(player.seat) for player in picking.model.players}
