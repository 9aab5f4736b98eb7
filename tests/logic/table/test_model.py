"""The table model of every game: it holds no hidden card, and offers just the legal moves."""

import re

import pytest

from game.logic import Match
from tests.games import GAMES
from tests.models import model_of, picking_of
from tests.positions import play
from tests.random_play import exchanged, positions

every_table = pytest.mark.parametrize(
    ("game", "seats"),
    [(game, seats) for game, about in GAMES.items() for seats in {about.seats[0], about.seats[-1]}],
)
every_seed = pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 9))]
)


@every_table
@every_seed
def test_a_model_is_the_same_whatever_the_hidden_cards_are(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=7):
        for seat in (None, chance.randrange(seats)):
            twin = exchanged(match, seat, chance)
            assert model_of(twin, seat) == model_of(match, seat)


@every_table
@every_seed
def test_a_model_shows_no_more_of_a_card_than_its_view_does(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=7):
        for seat in (None, chance.randrange(seats)):
            named = set(re.findall(r'"([\w:-]+)"', match.view(seat).to_json()))
            model = model_of(match, seat)
            assert {piece.card for piece in model.pieces.values()} <= named
            assert len(model.pieces) == len(model.hand) + sum(len(zone.pieces) for zone in model.zones)
            assert seat is not None or not (model.hand or model.offers)


@every_table
@every_seed
def test_each_legal_move_is_offered_and_is_reached_by_picks_and_answers(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=11):
        seat = chance.choice([match.turn or 0, chance.randrange(seats)])
        start = picking_of(match, seat)
        offers = start.model.offers
        assert [offer.move for offer in offers if offer.move != match.rules.hint] == [
            *match.view(seat).legal_moves
        ]
        for offer in (each for each in chance.sample(offers, min(len(offers), 12)) if each.picks):
            picking = start
            for piece in start.toward(offer).picked:
                assert piece.pick in picking.wanted
                picking = picking.toggled(piece.id)
            while question := picking.question:
                assert question.answers[offer.answer(question.topic)]
                picking = picking.answered(question.topic, offer.answer(question.topic))
            assert match.checked(seat, picking.move) == offer.move


def test_the_peasants_are_a_team_once_there_is_a_landlord():
    match = Match.new("landlord", seed=1, setup={"first_bidder": 0})
    assert [player.team for player in model_of(match, 1).players] == [None] * 3
    match.play(0, "bid 3")
    model = model_of(match, 1)
    assert [player.team for player in model.players] == [None, 0, 0]
    assert [model.fact("team", seat).text for seat in (1, 2)] == ["With P2", "With you"]


def test_a_hand_is_dimmed_when_nothing_fits_but_not_in_an_auction_or_out_of_turn():
    assert model_of(Match.new("landlord", seed=1, setup={"first_bidder": 0}), 0).playable is None
    stuck = Match.new("crazy_eights", 2, setup={"hands": ["3S 4S", "5H 6S"], "stock": "9H 2C 3C"})
    assert [model_of(stuck, seat).playable for seat in (0, 1)] == [frozenset(), None]
    play(stuck, "draw")
    assert model_of(stuck, 1).playable == {"5H"}
    poor = Match.new("sorcery", setup={"decks": [["Air Elemental"] * 9] * 2, "first": 0})
    while model_of(poor, 0).playable:
        play(poor, "play 1")
    assert model_of(poor, 0).playable == frozenset()


def test_a_rivals_spell_can_be_read_until_the_turn_after_next():
    decks = [["Blizzard"] + ["Air Elemental"] * 9, ["Air Elemental"] * 10]
    match = Match.new("sorcery", rules={"testing": True}, setup={"decks": decks, "first": 0})
    play(match, "play 1", "end")
    [spell] = model_of(match, 1).zone("spells").pieces
    assert spell.tip == "Blizzard: Deal 2 damage to every minion."
    play(match, "end")
    assert not model_of(match, 1).zone("spells").pieces
