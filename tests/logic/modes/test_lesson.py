import re
from pathlib import Path

import pytest

from game.logic.content import ContentError
from game.logic.modes.lesson import read_lesson

DOCS = (Path(__file__).parents[3] / "docs/contributors/adding-a-game.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(seats: .*?)```", DOCS, re.DOTALL)[1]


def read(text):
    return read_lesson("president", text.encode())


def test_the_documented_lesson_reads_the_same_as_windows_saves_it():
    lesson = read(EXAMPLE)
    assert lesson.rules.options.eight_clears and len(lesson.steps) == 3
    assert read("\ufeff" + EXAMPLE.replace("\n", "\r\n").replace("say:", "Say:")) == lesson


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("seats: 3", "seats: 2", 1, "from 3 to 8"),
        ("eight_clears", "eight_clear", 2, "eight_clears"),
        ("6C 7C", "6C 7X", 3, "not a card"),
        ("show: hand", "show: hnad", 7, "hand"),
        ("Be the first", "Be the first" * 20, 6, "room for 170"),
        ("play: 8S 8H", "play: 8S 4D", 9, '"8S 4D" is refused'),
        ("play: 8S 8H", "play: [8S 8H, 4D]", 12, "not your turn"),
        ("    nudge: Play the 4.\n", "", 11, 'needs "nudge"'),
        ("then: 5C", "then: 6C", 15, '"6C" is refused'),
        ("then: 5C", "then: [5C, 6C]", 15, "no other seat has the turn"),
        ("then: 5C", "then: pass", 5, "must end the deal"),
        ("farewell: You are President!", "", 1, 'needs "farewell"'),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(right, wrong, line, message):
    with pytest.raises(ContentError) as caught:
        read(EXAMPLE.replace(right, wrong))
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("lessons/president.yaml", line)
    assert message in problem.message
