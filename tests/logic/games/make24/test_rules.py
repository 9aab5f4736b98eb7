import pytest

from game.logic import IllegalMove, Match, SetupError
from game.logic.games.make24.bank import SIZES, hardness
from game.logic.games.make24.scoring import Answered, Marks, points_at

EASY, ANSWER = "1 2 3 4", "1*2*3*4"


def round_of(*puzzles, seats=1, **rules):
    return Match.new("make24", seats, 1, rules, setup={"puzzles": puzzles})


def points_for(*turns, **rules):
    """Each turn is the seconds taken to answer, "skip", or "hint" for a hinted answer."""
    match, earned = round_of(*[EASY] * len(turns), **rules), []
    for turn in turns:
        if turn == "hint":
            match.play(0, "hint")
        elif turn != "skip":
            match.advance(turn)
        earned.append(match.play(0, "skip" if turn == "skip" else ANSWER)[0].points)
    assert match.outcome.points == (sum(earned),)
    return earned


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("3+3+8+8", "That makes 22"),
        ("3*8*3", "The 8 is unused"),
        ("3*8*3/3", "use 3 only twice"),
        ("33-8-8", "No card here is worth 33"),
    ],
)
def test_a_wrong_answer_is_refused_with_its_reason_and_the_clock_runs_on(move, reason):
    match = round_of("3 3 8 8")
    match.advance(4)
    with pytest.raises(IllegalMove, match=reason):
        match.play(0, move)
    match.advance(1)
    assert match.play(0, "8/(3-8/3)")[0].base == 17


def test_only_the_seat_to_move_may_answer_or_take_a_hint():
    match = round_of(EASY, EASY, seats=2)
    for move in (ANSWER, "hint", "skip"):
        with pytest.raises(IllegalMove, match="not your turn"):
            match.play(1, move)
    assert list(map(str, match.view(0).legal_moves)) == ["skip"]


def test_points_fall_as_each_limit_is_reached():
    times = 4.99, 5, 7.5, 10, 15, 20, 25, 30, 40, 50, 60, 999
    assert points_for(*times, bonuses=False) == [20, 17, 15, 13, 11, 10, 9, 8, 7, 6, 5, 5]


def test_five_cards_get_twice_the_time_and_six_four_times():
    assert [points_at(19, cards) for cards in SIZES] == [11, 15, 20]


def test_quick_answers_and_streaks_earn_bonuses():
    assert points_for(1, 1, 1, 12, 9) == [22, 22, 30, 16, 20]


@pytest.mark.parametrize("lapse", ["skip", "hint"])
def test_a_skip_or_a_hint_scores_nothing_and_ends_a_streak(lapse):
    assert points_for(1, 1, lapse, 1, 1) == [22, 22, 0, 22, 22]


def test_each_hint_shows_one_more_step():
    match = round_of("3 3 8 8")
    assert match.play(0, "hint")[0].tell("A").endswith(": 8 ÷ 3 = 8/3")
    assert match.play(0, "hint")[0].tell("A").endswith(": 8 ÷ 3 = 8/3, then 3 − (8/3) = 1/3")


def test_a_skip_shows_a_solution_that_would_have_done():
    (skipped,) = round_of("1 5 5 5").play(0, "skip")
    assert round_of("1 5 5 5").play(0, skipped.working)[0].base == 20


@pytest.mark.parametrize(
    ("base", "grade"), [(75, "A+"), (74, "A"), (60, "A−"), (22, "D+"), (15, "D"), (14, "F")]
)
def test_the_grade_leaves_bonuses_out(base, grade):
    assert Marks((Answered(0, (), "", 0, base=base, bonuses=(("quick", 2),)),)).grade == grade


@pytest.mark.parametrize("cards", SIZES)
@pytest.mark.parametrize("difficulty", ["rising", "easy", "medium", "hard"])
def test_a_round_repeats_no_question_and_is_equally_hard_for_every_seat(cards, difficulty):
    for seed in range(3):
        questions = Match.new("make24", 4, seed, {"cards": cards, "difficulty": difficulty}).state.questions
        assert len(set(questions)) == 20 and {len(hand) for hand in questions} == {cards}
        shares = list(map(hardness, questions))
        assert all(max(shares[at : at + 4]) - min(shares[at : at + 4]) < 0.01 for at in range(0, 20, 4))
        if difficulty != "rising":
            assert {round(3 * share - 0.5) for share in shares} == {
                ["easy", "medium", "hard"].index(difficulty)
            }


def test_a_view_tells_nothing_of_the_questions_to_come():
    assert round_of(EASY, "3 3 8 8").view(0) == round_of(EASY, "1 5 5 5").view(0)


def test_a_fixed_puzzle_may_need_a_power_or_a_fifth_of_a_kind():
    match = round_of("1 1 2 5", "4 4 4 4 4", operators="extended")
    assert "^" in match.play(0, "skip")[0].working
    assert len(match.view(0).hand) == 5


@pytest.mark.parametrize("puzzles", [[], ["1 1 1 1"], ["3 8"], ["3 3 8 Z"], "3 3 8 8"])
def test_a_fixed_round_that_cannot_be_played_is_refused(puzzles):
    with pytest.raises(SetupError):
        Match.new("make24", 1, setup={"puzzles": puzzles})
