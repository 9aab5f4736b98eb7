"""Holds the window against the table model: all of it can be seen, and what it offers can be done."""

from collections import Counter

from game.logic import Match
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.series import Series
from game.room.connection import LocalConnection
from game.room.room import Room
from game.scenes import routes
from game.scenes.table.hand_input import slot_id
from game.ui.dialogs import Question


def sit_at(pilot, match):
    """At a copy of the match, in the seat to move. Its moves are judged and noted, but not made."""
    seats = tuple(
        Seat(f"P{at}", "🐼", None if at == match.turn else "easy") for at in range(match.rules.seats)
    )
    series = Series(0, copy := Match(match.rules, match.state.copy()))
    connection, noted = LocalConnection(Room.laid(Table(seats, id=""), series, None)), []
    connection.send = lambda seat, move: noted.append(copy.checked(seat, move))
    connection.tick = lambda seconds: None
    del pilot.window.scenes[1:]
    pilot.window.go(routes.Play(connection))
    pilot.wait(0.6, frame=0.2)
    if pilot.find("ready"):
        pilot.click("ready")
    pilot.wait(0.6, frame=0.2)
    return noted


def check_window(pilot, match, chance):
    noted = sit_at(pilot, match)
    model = pilot.scene.model
    _check_sight(pilot, model)
    _check_texts(pilot, model)
    kinds = {
        (each.action, len(each.picks), bool(each.move.choice), each.aim[:4]): each for each in model.offers
    }
    for offer in (*kinds.values(), chance.choice(model.offers)):
        noted.clear()
        _make(pilot, offer, noted)
        assert [match.rules.likeness(move) for move in noted] == [match.rules.likeness(offer.move)]


def _check_sight(pilot, model):
    shown, cards = pilot.shown(), Counter(pilot.cards())
    words = " ".join(shown)
    if not model.keys:  # the question is the cards themselves, above the keys
        assert model.situation in words or model.prompt in words
    for fact in (*model.facts, *(fact for player in model.players for fact in player.facts)):
        assert (fact.value or fact.label) in words, fact
        assert all(name in shown and str(count or "–") in shown for name, count in fact.counts)
    for player in model.players:
        assert player.name in shown and player.role.title in words and player.says in words
        assert not player.cards or model.trick or str(player.cards) in shown
    in_sight = [*model.hand]
    for zone in model.zones:
        in_sight += {"pile": zone.pieces[-1:], "folded": ()}.get(zone.shape, zone.pieces)
        assert zone.id != "stock" or str(zone.face_down) in shown
    assert Counter(piece.card for piece in in_sight) <= cards
    assert cards.keys() <= {card for piece in model.pieces.values() for card in (piece.card, *piece.under)}


def _check_texts(pilot, model):
    """A card of each zone that has text gives it when pointed at, or in a close look."""
    for zone in model.zones:
        if zone.pieces and (zone.shape == "folded" or zone.id == "hand"):
            pilot.click(zone.id if zone.played_by else f"{zone.id} {zone.seat}")
            assert {piece.card for piece in zone.pieces} <= set(pilot.shown())
            pilot.press("ESCAPE")
        elif zone.pieces and (piece := zone.pieces[-1]).text:
            _check_text(pilot, piece, piece.id)
    for at, piece in enumerate(pilot.scene.turn.pieces()[-2:] if model.hand else ()):
        if piece.text:
            _check_text(pilot, piece, slot_id(len(model.hand) - min(2, len(model.hand)) + at))


def _check_text(pilot, piece, control_id):
    pilot.hover(control_id)
    if piece.details:
        pilot.press("I")
        assert pilot.sees(piece.text)
        pilot.press("ESCAPE")
    else:
        assert pilot.sees(piece.tip)


def _make(pilot, offer, noted):
    table = pilot.scene
    table.put_back()
    pilot.wait(0.2, frame=0.2)
    if not offer.picks:
        pilot.click(offer.id if pilot.find(offer.id) else f"shout {offer.move.verb}")
    for _ in range(len(offer.picks) + 5):
        if noted:
            return
        if isinstance(pilot.scene, Question):
            answers = (f"{topic} {offer.answer(topic)}" for topic in ("action", "choice", "aim"))
            pilot.click(next(filter(pilot.find, (*answers, offer.label))))
        else:
            pilot.click(table.presses_toward(offer.move)[0])
