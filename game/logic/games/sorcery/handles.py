"""A duel's boards and moves as things to point at."""

from collections.abc import Mapping

from game.logic.english import counted
from game.logic.games.sorcery.moves import DuelMove
from game.logic.games.sorcery.pieces import Minion, Ritual
from game.logic.games.sorcery.state import SorceryView
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.handles import Board, Grip, InPlay, seat_handle


def board(view: SorceryView, seat: int, faces: Mapping[Card, Face]) -> Board:
    pieces = [_minion(minion, faces) for minion in view.boards[seat]]
    if ritual := view.rituals[seat]:
        text = f"{counted(ritual.charges, 'charge')}. {faces[ritual.card].text}"
        pieces.append(InPlay(_handle(ritual), ritual.card, f"×{ritual.charges}", text))
    return Board(f"{view.life[seat]} life · {view.magic[seat]} magic", tuple(pieces))


def grip(view: SorceryView, move: DuelMove) -> Grip:
    if move.place is None or view.seat is None:
        return Grip()
    picks = move.cards or (_handle(view.boards[view.seat][move.place]),)
    if move.aim is None:
        return Grip(picks)
    seat, kind = move.aim.seat, move.aim.kind
    piece = view.boards[seat][move.aim.place] if kind == "minion" else view.rituals[seat]
    return Grip(picks, _handle(piece) if piece and kind != "player" else seat_handle(seat))


def _handle(piece: Minion | Ritual) -> str:
    return f"{piece.kind} {piece.id}"


def _minion(minion: Minion, faces: Mapping[Card, Face]) -> InPlay:
    numbers = f"{minion.attack}/{minion.defence}"
    gained = [*(word.title() for word in minion.given), *(faces[card].name for card in minion.enchantments)]
    text = " ".join([f"{numbers}.", faces[minion.card].text, *(f"{each}." for each in gained)])
    return InPlay(_handle(minion), minion.card, numbers, text)
