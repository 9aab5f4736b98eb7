"""What a hint says."""

import pytest

from game.bots.advice import advise, explained_hints, odds_in_words
from game.logic import Match
from game.logic.games import GAMES


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if not rules.game.hint])
def test_hints_offer_every_move_once_and_the_experts_first_with_its_reason_and_odds(hasty_experts, game):
    match = Match.new(game, seed=2)
    view = match.view(match.turn)
    best, offered = advise(match.rules, view)[0], explained_hints(match.rules, view)
    assert (offered[0].move, offered[0].why) == (best.move, best.why)
    assert offered[0].odds == odds_in_words(best.chance)
    assert sorted(str(hint.move) for hint in offered) == sorted(map(str, view.legal_moves))
    assert [(hint.place, hint.of) for hint in offered] == [
        (at + 1, len(offered)) for at in range(len(offered))
    ]


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "Under 1"), (0.004, "Under 1"), (0.637, "About 64"), (0.996, "Over 99")]
)
def test_odds_promise_neither_a_win_nor_a_loss(chance, words):
    assert odds_in_words(chance) == f"{words}% to win"


def test_there_are_no_odds_of_winning_once_someone_else_has_won(hasty_experts):
    match = Match.new("president", 3, setup={"hands": ["3S", "5S 9H", "6D KC"]})
    match.play(0, "3S")
    assert {hint.odds for hint in explained_hints(match.rules, match.view(1))} == {""}
