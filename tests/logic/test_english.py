import pytest

from game.logic import SetupError
from game.logic.english import as_sentence, with_article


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


def test_a_number_takes_the_article_that_it_is_said_with():
    assert [*map(with_article, ["1", "8", "11", "12", "Ace"])] == ["a 1", "an 8", "an 11", "a 12", "an Ace"]
