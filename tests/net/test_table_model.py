"""All that is in the table model can be seen on a phone, and all that it offers can be done there."""

from random import Random

import pytest

from game.net.dealer import Dealer
from tests.games import GAMES
from tests.net.table_checks import check_offers, check_on_phone
from tests.random_play import any_move
from tests.rooms import room_of

LONGEST_NAME = "W" * 20
MUST_MEET = {
    "president": {("zone", "beaten", False), ("seat", False, True)},
    "crazy_eights": {("fact", "suit"), ("zone", "stock", False)},
    "uno": {("fact", "suit"), ("play", 1, True, "", False)},
    "landlord": {("fact", "counter"), ("fact", "team"), ("zone", "kitty", False), ("zone", "front", False)},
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
        dealer = Dealer(room, 0, 1, lambda events: None)
        while not room.match.outcome and room.moves_made < 60:
            for seat in range(len(names)):
                check_offers(dealer, seat)
            room.play(*any_move(room.match, chance))
