"""Which sets of cards are plays, and what each is called."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

from game.logic.games.landlord.combinations import RANKS, Combination, Kind
from game.logic.games.landlord.holding import Holding, read
from game.logic.games.landlord.ladder import FULL_DECK
from tests.positions import play, position, refusal

PLAYS = {
    Kind.SINGLE: 15,
    Kind.PAIR: 13,
    Kind.TRIO: 13,
    Kind.TRIO_WITH_SINGLE: 182,
    Kind.TRIO_WITH_PAIR: 156,
    Kind.STRAIGHT: 36,
    Kind.PAIR_RUN: 52,
    Kind.PLANE: 45,
    Kind.PLANE_WITH_SINGLES: 21_822,
    Kind.PLANE_WITH_PAIRS: 2_939,
    Kind.FOUR_WITH_SINGLES: 1_326,
    Kind.FOUR_WITH_PAIRS: 858,
    Kind.BOMB: 13,
    Kind.ROCKET: 1,
}


def whole_deck(distinct_kickers=False):
    cards = [rank for rank in RANKS for _ in range(FULL_DECK[rank])]
    return Holding(cards, {rank: rank for rank in RANKS}, distinct_kickers)


@pytest.fixture(scope="module")
def every_play():
    return whole_deck().leads()


def holding_just(ranks, **rules):
    """A landlord on lead with these ranks and no others."""
    words = ranks.split()
    cards = [word if word.endswith("J") and word != "J" else word + "SHCD"[words[:at].count(word)]
             for at, word in enumerate(words)]  # fmt: skip
    match = position("landlord", " ".join(cards), "3S", "3H", rules=rules)
    play(match, "bid 3")
    return match


def test_the_deck_makes_27471_plays_kind_by_kind(every_play):
    assert Counter(kind for kind, *_ in every_play) == PLAYS
    assert len(every_play) == 27_471


def test_each_play_has_one_reading(every_play):
    assert len({cards for *_, cards in every_play}) == len(every_play)
    for kind, rank, length, cards in every_play[::17]:
        assert read(cards)[:3] == (kind, rank, length) and read(cards).ranks == cards


def test_no_other_few_cards_are_a_play(every_play):
    plays = {cards for *_, cards in every_play}
    for size in range(5):
        for cards in combinations_with_replacement(RANKS, size):
            if all(cards.count(rank) <= FULL_DECK[rank] for rank in cards):
                assert (read(cards) is not None) == (cards in plays)


def test_distinct_kickers_removes_just_the_plays_that_repeat_one(every_play):
    def repeats(kind, rank, length, cards):
        kickers = [card for card in cards if card not in Combination(kind, rank, length).body]
        return kind in (Kind.PLANE_WITH_SINGLES, Kind.FOUR_WITH_SINGLES) and len(set(kickers)) < len(kickers)

    assert set(whole_deck(True).leads()) == {each for each in every_play if not repeats(*each)}


@pytest.mark.parametrize(
    ("ranks", "label", "kind"),
    [
        ("RJ", "Single Red Joker", "single"),
        ("Q Q", "Pair of Queens", "pair"),
        ("9 9 9", "Trio of 9s", "trio"),
        ("4 9 9 9", "Trio of 9s with a single", "trio with a single"),
        ("9 9 9 2 2", "Trio of 9s with a pair", "trio with a pair"),
        ("10 J Q K A", "Straight from 10 to Ace", "straight"),
        ("4 4 5 5 6 6", "Pair run from 4 to 6", "pair run"),
        ("4 4 4 5 5 5 6 6 6 7 7 7", "Plane from 4 to 7", "plane"),
        ("4 4 4 5 5 5 9 9", "Plane from 4 to 5 with singles", "plane"),
        ("Q Q Q K K K A A A 2 2 2", "Plane from Queen to Ace with singles", "plane"),
        ("4 4 4 5 5 5 9 9 J J", "Plane from 4 to 5 with pairs", "plane"),
        ("8 8 8 8 4 4", "Four 8s with two singles", "four with two singles"),
        ("8 8 8 8 4 4 5 5", "Four 8s with two pairs", "four with two pairs"),
        ("8 8 8 8", "Bomb of 8s", "bomb"),
        ("BJ RJ", "Rocket", "rocket"),
    ],
)
def test_a_play_is_named_before_and_after_it_is_made(ranks, label, kind):
    match = holding_just(ranks)
    view = match.view(0)
    assert [move.label for move in view.legal_moves if move.cards == view.hand] == [label]
    played = play(match, ranks)[0]
    assert played.kind == kind and label.lower() in played.tell("ABC").lower()


@pytest.mark.parametrize(
    ("ranks", "why"),
    [
        ("4 5 6 7", "A straight needs at least 5 ranks in a row."),
        ("J Q K A 2", "A straight must stay within 3 to Ace."),
        ("4 5 6 7 9", "a straight is 5 or more ranks in a row"),
        ("4 4 5 5", "A pair run needs at least 3 ranks in a row."),
        ("A A A 2 2 2", "A plane must stay within 3 to Ace."),
        ("4 4 5", "only a trio, a plane or a four carries kickers"),
        ("9 9 9 4 5", "A trio goes alone, or with one single, or with one pair."),
        ("9 9 9 BJ RJ", "The two jokers cannot both be kickers."),
        ("4 4 4 5 5 5 BJ RJ", "The two jokers cannot both be kickers."),
        ("9 9 9 9 4", "Four of a rank go alone, or with two singles"),
        ("4 4 4 4 5 5 5 5", "Kickers cannot share a rank with the body, nor be four of a rank."),
        ("4 4 4 5 5 5 9 9 9 9", "nor be four of a rank"),
        ("4 4 4 6 6 6 8 9", "A plane is trios in a row"),
        ("4 4 4 5 5 5 9", "A plane takes one single for each of its trios"),
        ("4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 J", "A plane takes one single for each of its trios"),
        ("4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 10", "A play has at most 20 cards."),
    ],
)
def test_cards_that_make_nothing_are_refused_with_the_rule_they_break(ranks, why):
    assert why in refusal(holding_just(ranks), ranks)


def test_with_distinct_kickers_a_pair_is_not_two_singles():
    match = holding_just("8 8 8 8 4 4 5", distinct_kickers=True)
    assert refusal(match, "8 8 8 8 4 4") == "At this table, single kickers must all differ in rank."
    play(match, "8 8 8 8 4 5")
