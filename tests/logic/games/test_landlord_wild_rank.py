"""The wild rank: what its cards stand for, how bombs rank, and plays that have two readings."""

from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from game.logic import Match, SetupError
from game.logic.engines import description_of
from game.logic.games.landlord.combinations import EXPLOSIVES, SUITED_RANKS
from game.logic.games.landlord.holding import OWN_RANK, read
from game.logic.games.landlord.wilds import WildHolding, readings
from tests.landlord_deals import labels, landlord_has, suited, table
from tests.positions import model, play, refusal

REST = "3 4", "3 4"
WILD = 4


def top(match):
    return model(match).situation.removeprefix("Beat ").rpartition(" from ")[0]


def picked(match, ranks):
    shown = model(match, match.turn)
    pieces = [next(piece for piece in shown.hand if piece.card == card) for card in suited(ranks)]
    return description_of(match.rules).picking(shown).of([piece.id for piece in pieces])


def test_a_rank_is_drawn_only_after_the_auction_and_is_never_a_joker():
    drawn = set()
    for seed in range(60):
        match = Match.new("landlord", seed=seed, rules={"wild_rank": True})
        assert match.view(0).wild is None
        assert play(match, "bid 3")[-1].tell("ABC").endswith("s are wild")
        drawn.add(match.view(None).wild)
    assert drawn == {*SUITED_RANKS}


@pytest.mark.parametrize(("rules", "wild"), [({}, "7S"), ({"wild_rank": True}, "BJ")])
def test_a_fixed_deal_may_name_only_a_rank_that_can_be_wild(rules, wild):
    with pytest.raises(SetupError, match='setup "wild"'):
        table("5", *REST, rules=rules, wild=wild)


@pytest.mark.parametrize(
    ("ranks", "title"),
    [
        ("2 Q", "a pair of 2s"),
        ("9 Q Q", "a trio of 9s"),
        ("3 4 Q 6 7", "a straight from 3 to 7"),
        ("4 4 5 Q 6 6", "a pair run from 4 to 6"),
        ("4 4 4 5 5 Q 9 9 J Q", "a plane from 4 to 5 with pairs"),
        ("9 9 Q RJ", "a trio of 9s with a single"),
    ],
)
def test_a_wild_card_stands_for_any_rank(ranks, title):
    match = landlord_has(f"{ranks} K", *REST, wild="Q")
    assert title in map(str.lower, (f"a {label}" for label in labels(match)))
    play(match, ranks)
    assert top(match) == title


def test_it_never_stands_for_a_joker():
    assert "never stands for a joker" in refusal(landlord_has("RJ 7", *REST, wild="7"), "RJ 7")


def test_by_themselves_wild_cards_keep_their_own_rank():
    match = landlord_has("9 6 3", "7 7 3", "3", wild="7")
    play(match, "9")
    assert refusal(match, "7").startswith("By themselves, wild cards are plain 7s.")


def test_a_soft_bomb_loses_to_any_natural_one_and_four_wilds_beat_all_but_the_rocket():
    match = landlord_has("3 3 3 3 BJ RJ 5", "2 2 2 7 5", "7 7 7 7 5", wild="7")
    play(match, "3 3 3 3")
    assert refusal(match, "2 2 2 7") == "A bomb with a wild card in it loses to any natural bomb."
    play(match, "pass", "7 7 7 7")
    assert top(match) == "a bomb of wild cards" and labels(match) == ["Rocket", "Pass"]
    assert match.view(0).stake == 12


def test_a_soft_bomb_beats_any_plain_play_and_a_lower_soft_bomb():
    match = landlord_has("2 2 3 3 3 3 5", "8 8 8 7 5", "9 9 7 7 4 4 4 5", wild="7")
    play(match, "2 2", "8 8 8 7")
    assert labels(match) == ["Soft bomb of 9s", "Pass"]
    play(match, "9 9 7 7")
    assert labels(match) == ["Bomb of 3s", "Pass"]


def test_with_two_packs_a_long_soft_bomb_still_loses_and_four_wilds_beat_the_longest():
    match = landlord_has("2 2 2 2 2 7 5", "3 3 3 3 5", "K K K K K K K K 5", "7 7 7 7 5", wild="7")
    play(match, "2 2 2 2 2 7", "3 3 3 3", "K K K K K K K K", "7 7 7 7")
    assert (top(match), match.view(0).stake) == ("a bomb of wild cards", 12)


def test_picks_with_two_readings_are_asked_about():
    match = landlord_has("4 5 6 7 Q K", *REST, wild="Q")
    picking = picked(match, "4 5 6 7 Q")
    assert picking.question.answers == {
        "straight 4-8": "Straight from 4 to 8",
        "straight 3-7": "Straight from 3 to 7",
    }
    play(match, picking.answered("choice", "straight 3-7").move)
    assert top(match) == "a straight from 3 to 7"
    assert [piece.short for piece in model(match).zone("front", 0).pieces] == ["7♠", "6♠", "5♠", "4♠", "Q♠★3"]


def test_a_reading_that_beats_nothing_is_not_asked_about():
    match = landlord_has("3 4 5 6 7 K", "4 5 6 7 Q K", "3", wild="Q")
    play(match, "3 4 5 6 7")
    picking = picked(match, "4 5 6 7 Q")
    assert picking.question is None and picking.label == "Straight from 4 to 8"
    assert refusal(match, "4 5 6 7 Q straight 3-7").endswith('After them, type "straight 4-8".')


def test_a_wild_may_stand_for_a_card_that_is_held_so_as_to_keep_a_bomb():
    match = landlord_has("3 4 5 5 5 5 6 7 Q", *REST, wild="Q")
    play(match, picked(match, "3 4 6 7 Q").move)
    assert match.view(0).hand == ("5S", "5H", "5C", "5D")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("4567Q", "a straight from 4 to 8"),
        ("4 5 6 7 Q Straight 3", "a straight from 3 to 7"),
        ("9 9 9 Q bomb", "a soft bomb of 9s"),
        ("9 9 9 Q trio", "a trio of 9s with a single"),
    ],
)
def test_a_typed_reading_follows_the_cards_and_the_higher_of_one_kind_needs_none(typed, title):
    match = landlord_has("4 5 6 7 9 9 9 Q", *REST, wild="Q")
    play(match, typed)
    assert top(match) == title


def test_typed_cards_that_could_be_two_kinds_are_refused_with_both():
    assert refusal(landlord_has("9 9 9 Q 3", *REST, wild="Q"), "9 9 9 Q") == (
        'Those cards can be read more than one way. After them, type "bomb 9" or "trio 9".'
    )


def test_wild_cards_are_marked_and_come_last_in_the_hand():
    shown = model(landlord_has("7 9 3", *REST, wild="7"), 0)
    assert [piece.short for piece in shown.hand] == ["3♠", "9♠", "7♠★"] and shown.fact(
        "wild"
    ).text == "Wild 7s"


def some_cards(chance, count, wilds):
    """Of few ranks, since those make the most combinations."""
    low = chance.randrange(11)
    pool = [rank for rank in range(low, low + 5) for _ in range(4 if rank < 13 else 1) if rank != WILD]
    return tuple(sorted(chance.sample(pool, min(len(pool), count - wilds)) + [WILD] * wilds))


@pytest.mark.parametrize("packs", [1, 2])
def test_the_readings_are_what_comes_of_trying_every_rank_for_each_wild_card(packs):
    chance = Random(packs)
    for _ in range(150):
        cards = some_cards(chance, chance.choice([4, 5, 5, 6, 8, 10]), wilds := chance.choice([1, 2]))
        naturals = [rank for rank in cards if rank != WILD]
        trials = combinations_with_replacement(SUITED_RANKS, wilds)
        made = (read((*naturals, *stand_ins), False, packs) for stand_ins in trials)
        found = readings(cards, False, packs, WILD)
        assert {(play.kind in EXPLOSIVES or play.kind, *play.body) for play in found} == {
            (play.kind in EXPLOSIVES or play.kind, *play.body) for play in made if play
        }, cards


@pytest.mark.parametrize("packs", [1, 2])
def test_the_list_holds_only_true_plays_and_every_body_that_the_hand_can_make(packs):
    chance = Random(packs)
    for wilds in (1, 2, 3, 4):
        hand = some_cards(chance, 11, wilds)
        parts = {part for size in range(1, 12) for part in combinations(hand, size)}
        plays = {(*play[:3], part) for part in parts for play in readings(part, False, packs, WILD)}
        listed = WildHolding(hand, OWN_RANK, False, packs, WILD).leads()
        assert len(listed) == len({*listed}) and {*listed} <= plays
        assert {play[:3] for play in listed} == {play[:3] for play in plays}
