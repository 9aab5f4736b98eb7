import pytest

from game.logic.errors import IllegalMove
from game.logic.kernel.seats import Seat
from game.logic.modes.lesson import LEARNER, lesson_file, read_lesson
from game.room.lesson import LessonConnection
from tests.games import GAMES


def connect(game, name="Mei"):
    return LessonConnection(read_lesson(game, lesson_file(game).read_bytes()), Seat(name))


def latest(connection):
    *_, update = None, *iter(connection.receive, None)
    return update


@pytest.mark.parametrize("game", GAMES)
def test_the_learner_wins_each_lesson_and_every_other_move_only_earns_a_nudge(game):
    connection = connect(game)
    view = latest(connection).view
    while True:
        if wanted := connection.wanted:
            likeness = connection.rules.likeness
            for move in (move for move in view.legal_moves if likeness(move) != likeness(wanted)):
                connection.send(LEARNER, move)
                assert connection.take_nudge() == connection.step.nudge and not latest(connection)
            connection.send(LEARNER, wanted)
        else:
            connection.answer()
        while connection.bot_due is not None:
            connection.tick(connection.bot_due)
        view = update.view if (update := latest(connection)) else view
        if connection.is_last_step:
            break
        connection.next_step()
    assert view.outcome.places[LEARNER] == 1


def test_nothing_moves_while_the_learner_reads():
    connection = connect("president")
    latest(connection)
    connection.tick(600)
    with pytest.raises(IllegalMove, match="press Next"):
        connection.send(LEARNER, "4S")
    assert not latest(connection)


def test_any_right_answer_to_a_question_will_do_and_a_wrong_one_gets_the_rules_refusal():
    connection = connect("make24")
    while not connection.wanted:
        connection.next_step()
    with pytest.raises(IllegalMove, match="That makes 20"):
        connection.send(LEARNER, "10 + 8 + 4 - 2")
    connection.send(LEARNER, "4 * 10 - 2 * 8")
    assert connection.is_answered


def test_the_rivals_keep_the_names_that_the_coach_calls_them():
    assert connect("president", "Fox").table.names[1:] == ["Fox", "Owl"]
