"""`inspect`: a close look at any card or zone in the table model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.console import RenderableType
from rich.text import Text

from game.logic.errors import IllegalMove
from game.logic.kernel.notation import SEAT, words_of
from game.logic.kernel.seat_names import named_in
from game.logic.table.model import Piece, TableModel, Zone
from game.terminal.cards import card_list
from game.terminal.layout import has_cards_in_play
from game.terminal.pages import panel
from game.terminal.tricks import last_trick


def inspect_forms(model: TableModel) -> dict[str, str]:
    """What may be typed at this table, for the help."""
    forms = {"inspect CARD": "What a card in sight does; with no name, what all of them do"}
    if common := [
        zone.id for zone in model.zones if zone.seat is None and zone.pieces and not zone.played_by
    ]:
        forms[f"inspect {common[-1]}"] = "The cards there"
    if model.trick:
        forms["last"] = "The last trick, and who played what"
    if has_cards_in_play(model):
        forms |= {"inspect I": "Your card I in play", "inspect P I": "Player P's card I in play"}
        for zone in model.zones:
            if zone.holds_one or zone.shape == "folded":
                forms[f"inspect P {zone.id[0]}"] = f"Player P's {zone.id}"
        forms["inspect hand I"] = "Card I of your hand"
    return forms


def inspect(model: TableModel, text: str, width: int) -> RenderableType:
    """Raises IllegalMove if the text names nothing in sight, or more than one thing."""
    words = words_of(text)
    owned = [each for seat, what in _owners(model, text) if (each := _zone_named(model, seat, what))]
    if len(words) == 2 and words[0] == "hand" and words[1].isdecimal():
        owned.append((Zone("hand", "Your hand", model.hand), words[1]))
    if any(each != owned[0] for each in owned):
        raise IllegalMove(f'That can be read more than one way. Say whose, as in "inspect {SEAT} 2 1".')
    zone, number = owned[0] if owned else (Zone("", "Cards in sight", _cards_named(model, words)), "")
    pieces = zone.pieces
    if number:
        pieces = tuple(piece for at, piece in enumerate(pieces, 1) if str(at) == number)
    if not pieces:
        lack = f"there is no number {number}" if number else "all face down" if zone.face_down else "none"
        raise IllegalMove(f"{zone.title}: {lack}.")
    if zone.taker is not None:
        return last_trick(model, zone)
    if len(pieces) == 1 and (number or zone.shape in ("row", "trick")):
        return _close_look(pieces[0])
    if zone.shape == "row":
        return panel(zone.title, card_list(pieces, width))
    return panel(f"{zone.title}, from the top", card_list(pieces[::-1], width))


def _owners(model: TableModel, text: str) -> Iterator[tuple[int | None, str]]:
    """Each way to read the text as whose and what. A player goes by name, or else by number."""
    words = words_of(text)
    yield None, " ".join(words)
    number, *rest = (words[1:] if words[:1] == [SEAT] else words) or [""]
    yield from ((player.seat, " ".join(rest)) for player in model.players if player.typed == number)
    for before, at, after in named_in(text, [player.name for player in model.players]):
        if not before:
            yield model.players[at].seat, " ".join(after)


def _zone_named(model: TableModel, seat: int | None, what: str) -> tuple[Zone, str] | None:
    """By the start of its id, or by the number of a card in play, which is given back with it."""
    owners = (None, (model.turn or 0) if model.seat is None else model.seat) if seat is None else (seat,)
    for zone in (*model.zones, Zone("hand", "Your hand", model.hand, seat=model.seat)):
        if what and zone.seat in owners:
            if zone.id.startswith(what):
                return zone, ""
            if what.isdecimal() and zone.in_play and not zone.holds_one:
                return zone, what
    return None


def _cards_named(model: TableModel, words: Sequence[str]) -> tuple[Piece, ...]:
    """One of each with these words in its names or, given none, with any text. Raises IllegalMove."""
    found = {
        (piece.card, str(piece.details)): replace(piece, typed="")  # which means nothing outside its zone
        for piece in model.pieces.values()
        if {*words} <= {*words_of(f"{piece.title} {piece.card} {piece.short}")} and (words or piece.text)
    }
    if not found:
        lack = "No such card is in sight." if words else "The cards in sight are all plain."
        raise IllegalMove(f'{lack} Type "help" for what you can inspect.')
    return tuple(found.values())


def _close_look(piece: Piece) -> RenderableType:
    (title, first), *rest = piece.close_look("A plain card.").items()
    lines = [*map(Text, first)]
    for heading, paragraphs in rest:
        lines += [Text(f"\n{heading}", "notice"), *map(Text, paragraphs)]
    return panel(title, *lines)
