"""The host's side of a phone, which knows no game: it is sent the model, and its taps go to `Picking`."""

from dataclasses import replace

from game.art.suits import ground_and_ink
from game.logic.english import sentence_case
from game.logic.errors import IllegalMove
from game.logic.table.bearings import bearings
from game.logic.table.model import seat_id
from game.logic.table.picking import Picking
from game.net.clock import TableClock
from game.net.messages import Pick, Picked, PickMarks, Shown, Tap


def shown(clock: TableClock, seat: int | None) -> Shown:
    picking = clock.picking(seat)
    buttons = tuple(offer for offer in picking.model.offers if not offer.picks)
    return Shown(
        at=clock.at,
        waited=clock.waited,
        seconds_left=clock.seconds_left,
        table=replace(picking.model, offers=buttons),
        moves=tuple(offer.id for offer in buttons),
        prompt=picking.model.prompt,
        marks=_marks(picking),
        bearings=bearings(picking.model),
        paints={name: ground_and_ink(suit) for name, suit in picking.model.suits.items()},
        edition=clock.room.match.rules.pack.content_hash,
    )


def pick(clock: TableClock, seat: int, request: Pick) -> Picked:
    """Makes the move, once it is asked for and lacks nothing."""
    picking, is_confirmed = _follow(clock.picking(seat), request)
    question, refusal = None, ""
    if is_confirmed:
        try:
            clock.check(request.at)
            if (question := picking.question) is None:
                clock.play(seat, request.at, picking.move)
                picking = clock.picking(seat)
        except IllegalMove as error:
            refusal = sentence_case(str(error))
    return Picked(
        serial=request.serial,
        marks=_marks(replace(picking, answers=())),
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


def _marks(picking: Picking) -> PickMarks:
    targets, aims = _targets(picking).items(), picking.aims
    hand, playable = picking.model.hand, picking.model.playable
    dim = () if playable is None else (each.id for each in hand if each.pick not in playable & picking.wanted)
    return PickMarks(
        picked=tuple(piece.id for piece in picking.picked),
        lit=tuple(tap for tap, pick in targets if pick in picking.wanted),
        dim=tuple(dim),
        aims=tuple((tap, pick) for tap, pick in targets if pick in aims),
        label=picking.label,
        is_short=picking.to_go > 0,
    )


def _targets(picking: Picking) -> dict[Tap, str]:
    """What a tap on each piece or player would pick or aim at."""
    pieces: dict[Tap, str] = {piece.id: piece.pick for piece in picking.model.pieces.values()}
    return pieces | {player.seat: seat_id(player.seat) for player in picking.model.players}
