"""All that is in the table model can be seen on a phone, and all that it offers can be done there."""

from random import Random

import pytest

from game.logic import Match
from game.logic.modes.series import Series
from game.net.clock import TableClock
from tests.games import GAMES
from tests.net.parties import until
from tests.net.table_checks import STILL, check_offers, check_on_phone, check_sight
from tests.positions import play, position
from tests.random_play import any_move
from tests.rooms import room_of
from tests.sorcery_positions import duel

LONGEST_NAME = "W" * 20
MUST_MEET = {
    "president": {("zone", "beaten", False), ("seat", False, True)},
    "crazy_eights": {("fact", "suit"), ("zone", "stock", False)},
    "uno": {("fact", "suit"), ("play", 1, True, "", False)},
    "landlord": {("fact", "counter"), ("fact", "stake"), ("zone", "kitty", False), ("zone", "front", False)},
    "make24": {("fact", "points"), ("zone", "question", False)},
    "sorcery": {
        ("zone", "graveyard", False),
        ("zone", "spells", False),
        ("attack", 1, False, "seat ", False),
    },
}


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_shows_the_whole_model_and_makes_each_kind_of_offer(phone, evening, game):
    met = check_on_phone(phone, evening, game, name=LONGEST_NAME, seats=GAMES[game].seats[-1])
    assert met >= MUST_MEET.get(game, set())


@pytest.mark.full
@pytest.mark.parametrize(("game", "preset"), [(id, name) for id in GAMES for name in GAMES[id].presets])
def test_a_phone_shows_the_model_under_each_preset(phone, evening, game, preset):
    check_on_phone(phone, evening, game, name="欧阳明月" * 5, seed=2, options=GAMES[game].presets[preset])


@pytest.mark.parametrize("game", GAMES)
def test_every_offer_is_reached_by_picks(game):
    names = [f"P{seat}" for seat in range(GAMES[game].usual_seats)]
    for seed, options in enumerate([{}, *GAMES[game].presets.values()]):
        room, chance = room_of(game, *names, seed=seed, rules=options), Random(seed)
        clock = TableClock(room, 0, 1, lambda events: None)
        while not room.match.outcome and room.moves_made < 60:
            for seat in range(len(names)):
                check_offers(clock, seat)
            room.play(*any_move(room.match, chance))


def biggest_hand():
    cards = Match.new("uno").rules.pack.cards
    return position("uno", " ".join(cards[:40]), *cards[40:49], stock="red-5 green-5")


def longest_trick():
    hands = [f"{rank}S {rank}H {rank}D {rank}C" for rank in ("3", "4", "5", "6", "7", "8", "9", "10")]
    spare = ["JS", "JH", "JD", "JC", "QS", "QH", "QD", "QC"]
    match = position("president", *map(" ".join, zip(hands, spare, strict=True)))
    play(match, *hands[:6], "pass")
    return match


def fullest_boards():
    side = ", ".join(["Bone Golem"] * 5 + ["Dark Ritual"])
    match = duel("Recharge, Banish, Blizzard, Banish, Blizzard", side, side)
    play(match, "play 1")
    return match


@pytest.mark.parametrize("name", [LONGEST_NAME, pytest.param("欧阳明月" * 5, marks=pytest.mark.full)])
@pytest.mark.parametrize("crowded", [biggest_hand, longest_trick, fullest_boards])
def test_all_of_a_crowded_table_is_in_reach(phone, evening, monkeypatch, crowded, name):
    match = crowded()
    monkeypatch.setattr(Series, "new", lambda rules, seed, setup: Series(seed, match))
    host = evening.host(match.rules.game.id, limits=STILL, timer=60)
    phone.join(host, name)
    evening.join(host, *(f"{name[1:]}{seat}" for seat in range(1, match.rules.seats))).ready()
    until(lambda: not host._server.roster.obstacle)
    phone.press("Start")
    phone.sees(until(lambda: host._server.clock).at)
    phone.shoot(f"{crowded.__name__}-{name[0]}")
    check_sight(phone, host._server.clock.picking(0).model, set())
    phone.tap('#players [data-seat="0"]')
    phone.shoot(f"{crowded.__name__}-{name[0]}-player")
    assert phone.read("#sheet h2") == name
    assert phone.page.locator("#sheet h2").evaluate("title => title.scrollWidth <= title.clientWidth")
