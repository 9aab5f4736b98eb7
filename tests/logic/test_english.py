import pytest

from game.logic import SetupError
from game.logic.english import as_sentence


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("the deck needs a name", "The deck needs a name."),
        ("Type a name first.", "Type a name first."),
        ('unknown deck "frge"; did you mean "forge"?', 'Unknown deck "frge"; did you mean "forge"?'),
    ],
)
def test_a_refusal_on_a_screen_is_a_sentence_with_one_stop(message, shown):
    assert as_sentence(SetupError(message)) == shown
