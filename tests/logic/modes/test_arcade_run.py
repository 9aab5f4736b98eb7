"""The rules of an Arcade Run."""

from dataclasses import replace
from datetime import datetime

import pytest

from game.logic import IllegalMove, SetupError
from game.logic.content import shipped_content
from game.logic.kernel.seats import Seat
from game.logic.kernel.view import Outcome
from game.logic.modes.arcade_run import ArcadeRun, Mode, prize
from game.logic.modes.scorecard import NotedRound, RunKind
from game.storage.results import details_of
from tests.games import GAMES


def run_for(people, kind=RunKind.GAME_NIGHT, *, spins=True, seed=1):
    machine = shipped_content().machine if spins else None
    return ArcadeRun.new(kind, [Seat()] * people, machine, seed, datetime(2026, 1, 2))


def after(run, *rounds):
    run.card.entries += [NotedRound("crazy_eights", "", (), points) for points in rounds]
    return run


def end_round(run, places, points):
    mode = next(mode for mode in run.modes if (mode.game, mode.seats) == ("crazy_eights", len(places)))
    playing = run.begin_round(mode)
    playing.series.match.state.finish(Outcome(places, points))
    run.finish_round()
    return playing


def test_the_machine_comes_after_rounds_two_and_four():
    route = " ".join(map(str, run_for(1).card.route))
    assert route == "Round 1 Round 2 Spin 1 Round 3 Round 4 Spin 2 Round 5"


def test_a_run_without_the_machine_is_five_rounds():
    assert [stop.is_spin for stop in run_for(1, spins=False).card.route] == [False] * 5


@pytest.mark.parametrize(
    ("kind", "people"), [(RunKind.CLASSIC, 2), (RunKind.GAME_NIGHT, 5), (RunKind.GAME_NIGHT, 0)]
)
def test_classic_takes_one_person_and_a_game_night_up_to_four(kind, people):
    with pytest.raises(SetupError, match="run takes"):
        run_for(people, kind)


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_a_game_night_offers_every_game_with_seats_for_all_and_bots_fill_the_rest(people):
    modes = run_for(people).modes
    assert {mode.game for mode in modes} == {game for game in GAMES if GAMES[game].seats[-1] >= people}
    for mode in modes:
        table = run_for(people).begin_round(mode).table
        assert len(table.people) == people and len(table.seats) == mode.seats > 1


def test_classic_offers_crazy_eights_against_one_or_two_bots_and_every_kind_of_make_24():
    offered = [mode.rules() for mode in run_for(1, RunKind.CLASSIC).modes]
    assert [(rules.game.id, rules.seats) for rules in offered] == [
        ("crazy_eights", 2),
        ("crazy_eights", 3),
        *[("make24", 1)] * 6,
    ]
    assert len({rules.options for rules in offered[2:]}) == 6


def test_a_game_that_is_not_on_offer_is_refused():
    with pytest.raises(IllegalMove, match="does not offer"):
        run_for(1, RunKind.CLASSIC).begin_round(Mode("president", "House rules", 4))


def test_a_round_may_be_against_experts_but_not_against_easy_bots():
    run = run_for(1)
    with pytest.raises(IllegalMove):
        run.begin_round(run.modes[0], "easy")
    assert {seat.bot for seat in run.begin_round(run.modes[0], "expert").table.seats} == {None, "expert"}


def test_a_classic_round_pays_the_deals_own_points():
    run = run_for(1, RunKind.CLASSIC)
    end_round(run, (1, 2), (47, 0))
    assert run.card.scores == (47,)


def test_a_game_night_pays_by_place():
    assert [[prize(seats, place) for place in range(1, seats + 1)] for seats in (2, 3, 4)] == [
        [100, 0], [100, 50, 0], [100, 67, 33, 0],
    ]  # fmt: skip
    run = run_for(2)
    end_round(run, (3, 2, 1), (0, 0, 91))
    assert run.card.scores == (0, 50)


def test_a_drawn_round_pays_half_and_partners_who_win_are_paid_in_full():
    run = run_for(2)
    end_round(run, (1, 1, 1), (0, 0, 0))
    assert run.card.scores == (50, 50)
    assert all(line.startswith("Draw: ") for line in details_of(run.card.entries[0]))
    end_round(run, (1, 1, 3), (0, 0, 0))
    assert run.card.scores == (150, 150)


def test_whoever_trails_picks_and_takes_the_first_seat():
    run = after(run_for(3), (100, 50, 0))
    assert run.turn == 2
    assert end_round(run, (1, 2, 3), (9, 0, 0)).table.names == ["Player 3", "Player 1", "Player 2"]
    assert run.card.scores == (150, 50, 100)


def test_those_tied_for_last_take_turns_to_pick():
    assert (run_for(2).turn, after(run_for(2), (50, 50)).turn) == (0, 1)


def test_a_round_is_one_deal():
    series = end_round(run_for(1, RunKind.CLASSIC), (1, 2), (47, 0)).series
    with pytest.raises(IllegalMove, match="game is over"):
        series.next_deal()


def test_a_round_under_way_cannot_be_swapped_for_another():
    run = run_for(1)
    run.begin_round(run.modes[0])
    with pytest.raises(IllegalMove, match="under way"):
        run.begin_round(run.modes[1])


def test_stops_come_in_their_order():
    with pytest.raises(IllegalMove, match="Round 1 comes next"):
        run_for(1).spin(0)
    run = after(run_for(1), (10,), (10,))
    with pytest.raises(IllegalMove, match="Spin 1 comes next"):
        run.begin_round(run.modes[0])


def test_each_round_has_its_own_seed_and_the_same_run_deals_alike():
    def hands(run):
        return run.begin_round(run.modes[0]).series.match.state.hands

    assert hands(run_for(1)) == hands(run_for(1)) != hands(after(run_for(1), (0,)))


def test_each_person_in_turn_bets_or_walks_on():
    run = after(run_for(2), (100, 50), (0, 0))
    spin = run.spin(40)
    run.move_on()
    assert (run.turn, str(run.card.stop), abs(spin.change)) == (1, "Spin 1", 40)
    run.move_on()
    assert (run.card.scores, str(run.card.stop)) == ((100 + spin.change, 50), "Round 3")


def test_pulling_the_lever_again_changes_nothing():
    run = after(run_for(1), (100,), (0,))
    assert run.spin(40) == run.spin(1) == run.spin(100)


def test_each_person_has_a_spin_of_their_own():
    run, reels = after(run_for(4), (9,) * 4, (0,) * 4), set()
    for _ in range(4):
        reels.add(run.spin(1).reels)
        run.move_on()
    assert len(reels) > 1


def test_a_person_with_no_points_spins_free_for_ten():
    run = after(run_for(1), (0,), (0,))
    run.card.machine = replace(run.card.machine, copy_percent=100)
    run.spin(0)
    run.move_on()
    assert run.card.scores == (10,)
