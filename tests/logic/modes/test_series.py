import pytest

from game.logic import IllegalMove
from game.logic.english import who_won
from game.logic.kernel.view import Standings, winners_of
from game.logic.match import rules_for
from game.logic.modes.series import Series
from tests.positions import play, roles


def first_deal_played(seed=1, **rules):
    """It ends with seat 1 first, then seats 3, 0 and 2."""
    series = Series.new(rules_for("president", 4, rules), seed, {"hands": ["3S 3H", "4S", "5S 5H", "6S"]})
    play(series.match, "3S", "4S", "pass", "6S", "pass", "pass", "3H")
    return series


def finish(match):
    while not match.outcome:
        play(match, match.view(match.turn).legal_moves[0])


def test_the_tally_starts_at_nothing():
    assert Series.new(rules_for("president", 3), 1).standings == Standings(1, (0, 0, 0), False, ())


def test_the_tally_adds_up_every_finished_deal():
    series = first_deal_played()
    assert series.standings == Standings(1, (1, 3, 0, 2), False, ((1, 3, 0, 2),))
    series.next_deal()
    assert series.standings == Standings(2, (1, 3, 0, 2), False, ((1, 3, 0, 2),))
    finish(series.match)
    a, b, c, d = series.match.outcome.points
    assert series.standings.tally == (1 + a, 3 + b, c, 2 + d)


def test_the_next_deal_is_a_whole_one_in_finishing_order_with_titles_kept():
    series = first_deal_played()
    series.next_deal()
    view = series.match.view(None)
    assert (view.order, view.turn, view.hand_sizes) == ((1, 3, 0, 2), 1, (13,) * 4)
    assert roles(series.match) == ("Vice-Scum", "President", "Scum", "Vice-President")


def test_the_next_deal_opens_with_the_exchange():
    series = first_deal_played(exchange=True)
    series.next_deal()
    assert series.match.view(None).hand_sizes == (12, 15, 11, 14)


def test_a_revolution_ends_with_its_deal():
    series = Series.new(
        rules_for("president", 3, {"revolution": True}), 1, {"hands": ["5S 5H 5C 5D", "4S", "3S"]}
    )
    play(series.match, "5 5 5 5", "pass", "pass", "4S")
    assert series.match.view(None).upside_down
    series.next_deal()
    assert not series.match.view(None).upside_down


def test_there_is_no_next_deal_until_this_one_is_over():
    with pytest.raises(IllegalMove, match="not over yet"):
        Series.new(rules_for("crazy_eights", 2), 1).next_deal()


def test_the_seed_fixes_every_deal_and_each_is_different():
    def hands(seed):
        series, dealt = Series.new(rules_for("crazy_eights", 2), seed), []
        for _ in range(3):
            dealt.append(series.match.view(0).hand)
            finish(series.match)
            series.next_deal()
        return dealt

    assert hands(1) == hands(1)
    assert len({*hands(1), *hands(2)}) == 6


@pytest.mark.parametrize(
    ("places", "said"),
    [((1,), "Mei won"), ((2, 1), "Tom won"), ((1, 1, 3), "Mei and Tom won"), ((1, 1, 1), "A draw")],
)
def test_a_tie_of_everyone_is_a_draw(places, said):
    assert who_won([("Mei", "Tom", "Zoë")[seat] for seat in winners_of(places)]) == said
