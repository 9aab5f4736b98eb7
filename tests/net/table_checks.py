"""Holds a phone against any game's table model: `check_on_phone` in a browser, `check_offers` without."""

import re
from contextlib import contextmanager
from random import Random

from game.logic.english import signed
from game.logic.table.model import seat_id
from game.net.messages import Pick
from game.net.phone import pick, shown
from tests.net.parties import on_host, room_at, until
from tests.net.phones import card
from tests.random_play import any_move

STILL = {"pace": 1e6, "backlog": 10_000}
"""No bot moves by itself."""


def kind_of(offer):
    aim = re.sub(r"\d+", "", offer.aim)
    return offer.action, min(len(offer.picks), 3), bool(offer.move.choice), aim, offer.is_shout


def kinds_in(model):
    """The sorts of thing that a position has to show."""
    facts = (*model.facts, *(fact for player in model.players for fact in player.facts))
    zones = [zone for zone in model.zones if zone.pieces or zone.face_down]
    return {
        *(("fact", fact.id) for fact in facts),
        *(("zone", zone.id, zone.seat == model.seat) for zone in zones),
        *(("seat", bool(player.role.id), bool(player.says)) for player in model.players),
        *map(kind_of, model.offers),
        ("over", bool(model.results)),
    }


@contextmanager
def moves_noted(room):
    """The table judges each move but does not make it, so that one position serves for every offer."""
    noted = []
    room.play = lambda seat, move: noted.append(room.match.checked(seat, move))
    try:
        yield noted
    finally:
        del room.play


def check_on_phone(phone, evening, game, *, name="Mei", seed=1, **plan):
    """Plays a deal at random, and stops wherever seat 0 has a new sort of thing. Returns those sorts."""
    host = evening.host(game, seed=seed, limits=STILL, bots="random", **plan)
    phone.join(host, name)
    phone.press("Start")
    phone.page.wait_for_selector("#table[data-at]")
    room, clock, chance, met, read = room_at(host), host._server.clock, Random(seed), set(), set()

    def play_on():
        """The phone is spared the positions in between."""
        publish, clock._changed = clock._changed, lambda events: None
        while not room.match.outcome and kinds_in(clock.picking(0).model) <= met:
            room.play(*any_move(room.match, chance))
        clock._changed = publish
        publish(())

    while ("over", True) not in met:
        on_host(host, play_on)
        phone.sees(clock.at)
        picking = clock.picking(0)
        phone.shoot(f"{game}-{room.match.rules.seats}-{len(met):02}")
        check_sight(phone, picking.model, read)
        new = {kind_of(offer): offer for offer in picking.model.offers if kind_of(offer) not in met}
        for offer in (*new.values(), *chance.sample(picking.model.offers, min(1, len(picking.model.offers)))):
            for points in {True, not offer.aim}:
                with moves_noted(room) as noted:
                    phone.make(picking, offer, points=points)
                    assert_is(until(lambda noted=noted: noted), offer, room)
        met |= kinds_in(picking.model)
    return met


def assert_is(moves, offer, room):
    """Twins in a hand make the same move."""
    (move,) = moves
    rules = room.match.rules
    assert str(move) == offer.id or (move.cards and rules.listed(move, [offer.move]))


def assert_holds(words, *texts):
    for text in texts:
        assert " ".join(str(text).split()) in words


def words_of(fact):
    return fact.text, *(f"{name} {count}" for name, count in fact.counts)


def check_sight(phone, model, read):
    """`read` gathers the card texts that have been checked already."""
    phone.page.wait_for_selector("#trick:not(.held)", state="attached")
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if model.prompt:
        assert_holds(phone.read("#prompt"), model.prompt)
    for fact in model.facts:
        painted = f'[data-suit="{fact.suit}"]' if fact.suit else ""
        assert_holds(phone.read(f'#facts [data-fact="{fact.id}"]{painted}'), *words_of(fact))
    sides = [each.seats for each in model.results.finishes if each.seats[1:]] if model.results else []
    for player in (each for each in model.players if not any(each.seat in side for side in sides)):
        team = "" if player.team is None else "[data-team]"
        words = phone.read(f'#table [data-seat="{player.seat}"]{team}')
        facts = (text for fact in player.facts for text in words_of(fact))
        assert_holds(words, player.name, player.role.title, player.says, *facts)
        assert model.results or model.trick or player.cards is None or str(player.cards) in words.split()
    if model.results:
        check_results(phone, model)
    for row in model.keys:
        assert all(phone.read(f'#keypad [value="{key}"]') == key for key in row)
    for zone in model.zones:
        if zone.pieces or zone.face_down:
            check_zone(phone, zone, read)
    for piece in model.hand:
        check_piece(phone, piece, "hand", read)
    unplayable = [] if model.playable is None else [p.id for p in model.hand if p.pick not in model.playable]
    dimmed = phone.page.eval_on_selector_all("#hand .dim", "cards => cards.map(card => card.dataset.id)")
    assert sorted(dimmed) == sorted(unplayable)


def check_results(phone, model):
    assert_holds(phone.read("#results h2"), model.results.headline)
    for at, note in enumerate(model.results.notes, 1):
        assert_holds(phone.read(f"#results > p:nth-of-type({at})"), note)
    for finish in model.results.finishes:
        words = phone.read(f'#results [data-seat="{finish.seats[0]}"]')
        tally = model.player(finish.seats[0]).tally
        assert_holds(words, finish.place, finish.name, signed(finish.points), signed(tally))
        for score in finish.scores:
            assert_holds(words, f"{score.label} {score.working} {score.note} {signed(score.points)}")


def check_zone(phone, zone, read):
    element = f'[data-zone="{zone.id} {"null" if zone.seat is None else zone.seat}"]'
    is_of_tricks = zone.shape == "trick" or zone.played_by  # whose places say whose they are
    assert_holds(phone.read(element), "" if is_of_tricks else zone.title, zone.face_down or "")
    if zone.shape == "folded":
        phone.tap(element)
        phone.shoot("folded")
        words = phone.read("#sheet")
        for piece in zone.pieces:
            assert_holds(words, *([piece.title] if zone.played_by else texts_of(piece)))
        phone.tap("#sheet .tool")
    else:
        for piece in zone.pieces:
            check_piece(phone, piece, zone.id, read)


def texts_of(piece):
    details = (text for heading, lines in piece.details.items() for text in (heading, *lines))
    return piece.title, piece.text, *details


def check_piece(phone, piece, where, read):
    assert_holds(phone.read(card(piece)), piece.title, piece.note)
    if (key := (where, piece.text, str(piece.details))) in read or not (piece.text or piece.details):
        return
    read.add(key)
    phone.tap(card(piece))
    if is_lifted := bool(phone.lifted):
        assert_holds(phone.read("#tip"), piece.title, piece.text)
        phone.tap("#tip")
    phone.shoot("close-look")
    assert_holds(phone.read("#sheet"), *texts_of(piece))
    phone.tap("#sheet .tool")
    if is_lifted:
        phone.tap(card(piece))
        phone.settle()


def check_offers(clock, seat):
    """Every offer is a button, or is made by the messages that taps send, aimed by a tap or by an answer."""
    picking = clock.picking(seat)
    model, pressed = picking.model, shown(clock, seat).moves
    targets = {piece.pick: piece.id for piece in model.pieces.values()}
    targets |= {seat_id(player.seat): player.seat for player in model.players}
    for offer in model.offers:
        if not offer.picks:
            assert offer.id in pressed
            with moves_noted(clock.room) as noted:
                clock.play(seat, clock.at, offer.id)
            assert_is(noted, offer, clock.room)
            continue
        taps = [piece.id for piece in picking.toward(offer).picked]
        requests = [Pick(at=clock.at, taps=taps, confirm=True)]
        if offer.aim and offer.aim not in offer.picks:
            requests.append(Pick(at=clock.at, taps=[*taps, targets[offer.aim]]))
        for request in requests:
            answers = {"action": offer.action, "choice": offer.move.choice, "aim": offer.aim}
            with moves_noted(clock.room) as noted:
                reply = pick(clock, seat, request)
                assert reply.question or not offer.asks_first
                while question := reply.question:
                    answer = answers.pop(question.topic)
                    assert answer in question.answers
                    given = (*reply.answers, (question.topic, answer))
                    again = Pick(at=clock.at, picked=reply.marks.picked, answers=given, confirm=True)
                    reply = pick(clock, seat, again)
            assert not reply.refusal
            assert_is(noted, offer, clock.room)
