import time

import pytest

from game.analysis import review
from game.analysis.review import Decision, Finding, Review, costliest, decisions, weigh, worth_weighing
from game.bots.advice import Advice
from game.bots.bot import levels_of
from game.logic.errors import SetupError
from game.logic.kernel.moves import DRAW, PASS
from game.storage.replays import open_replay
from tests.games import GAMES
from tests.replays import blundered, file_of, replay_of
from tests.rooms import room_of


@pytest.mark.parametrize("game", GAMES)
def test_moves_are_weighed_on_what_the_seat_could_see(game, home, monkeypatch):
    monkeypatch.setattr(levels_of(GAMES[game])["expert"], "WORK", 1)
    replay = replay_of(game, home)
    made = decisions(replay, 0)
    seen = [match.view(0) for match in replay.rerun()]
    assert [each.view for each in made] == [seen[each.at] for each in made]
    for decision in made[-2:]:
        finding = weigh(replay.rules, decision)
        assert replay.rules.likeness(finding.played) == replay.rules.likeness(decision.played)
        assert 0 <= finding.chance <= finding.best.chance <= 1 and finding.best.why


@pytest.mark.parametrize(("last", "colour"), [("wild", ""), ("wild green", "green")])
def test_a_last_wild_is_the_experts_own_move_with_or_without_a_colour(home, last, colour):
    room = room_of("uno", "Mei", "Tom", home=home, hands=["wild", "blue-1"], stock="red-5 red-6")
    room.play(0, last)
    replay = open_replay(file_of(room, home))
    (decision,) = decisions(replay, 0)
    finding = weigh(replay.rules, decision)
    assert decision.played.choice == colour
    assert (finding.played, finding.played.label, finding.cost) == (finding.best.move, "Wild", 0)


def test_a_move_that_draws_the_deal_is_no_win(home):
    room = room_of("crazy_eights", "Mei", "Tom", home=home, hands=["5H", "3C 4C"], stock="5D 9S")
    room.play(0, "draw")
    replay = open_replay(file_of(room, home))
    finding = weigh(replay.rules, *decisions(replay, 0))
    assert replay.outcome.places == (1, 1)
    assert finding.chance < 0.1 and finding.best.chance > 0.9


def test_make24_weighs_an_answer_of_the_players_own_a_hint_and_a_skip(home):
    room = room_of("make24", "Mei", "Tom", home=home, puzzles=["1 2 3 4"] * 4)
    room.tick(20)
    for seat, move in ((0, "hint"), (0, "(1+3)*(2+4)"), (1, "1*2*3*4"), (0, "skip"), (1, "1*2*3*4")):
        room.play(seat, move)
    replay = open_replay(file_of(room, home))
    assert [each.view.clock for each in decisions(replay, 0)] == [20, 20, 0]
    _, answer, skip = (weigh(replay.rules, each) for each in decisions(replay, 0))
    assert answer.cost <= review.NOTICEABLE
    assert skip.best.move != skip.played


def test_moves_after_first_place_is_taken_are_not_reviewed(home):
    room = room_of("president", "Mei", "Tom", "Zoë", home=home, hands=["3S", "4S 6S", "5S 7S"])
    while (seat := room.match.turn) is not None:
        room.play(seat, next(move for move in room.match.view(seat).legal_moves))
    with pytest.raises(SetupError, match="won before Tom had a turn"):
        Review(open_replay(file_of(room, home)), 1)


def test_real_choices_come_first_and_cover_the_deal_wherever_they_are_cut_off(home):
    free = decisions(open_replay(blundered(home)), 0)[-1].view
    forced = type("Forced", (), {"legal_moves": (PASS,)})
    order = [
        each.at for each in worth_weighing([Decision(at, (forced, free)[at % 2], PASS) for at in range(32)])
    ]
    assert order[:4] == [31, 15, 23, 7]
    assert sorted(order[:16]) == list(range(1, 32, 2)) and len(set(order)) == 24


def test_the_three_costliest_moves_are_marked_and_trifles_are_not():
    costs = [0.01, 0.2, 0, 0.4, 0.1, 0.05]
    findings = [Finding(at, PASS, 0.5 - cost, Advice(DRAW, "", 0.5)) for at, cost in enumerate(costs)]
    assert [each.at for each in costliest(findings)] == [3, 1, 4]
    assert [each.at for each in costliest(findings[:3])] == [1]


def test_a_review_that_runs_out_of_time_gives_what_it_has(home, monkeypatch):
    monkeypatch.setattr(review, "SECONDS", 1e-6)
    under_way = Review(replay_of("landlord", home), 0)
    while under_way.progress < 1:
        time.sleep(0.005)
    assert 0 < len(under_way.finish()) < under_way.turns and not under_way.is_whole


def test_a_second_review_goes_on_from_the_first(home):
    replay = open_replay(blundered(home))
    known = Finding(0, PASS, 0.5, Advice(PASS, "Known already.", 0.5))
    under_way = Review(replay, 0, [known])
    while under_way.progress < 1:
        time.sleep(0.005)
    first, second = under_way.finish()
    assert first is known and second.at == 1 and under_way.is_whole
