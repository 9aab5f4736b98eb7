"""What a hint says."""

import pytest

from game.bots.advice import advise, compare, explained_hints, odds_in_words, plain_hints
from game.logic import Match
from game.logic.engines import engine_of
from tests.games import GAMES


@pytest.mark.parametrize("game", [game for game, about in GAMES.items() if not engine_of(about).hint])
def test_hints_offer_every_move_once_and_the_experts_first_with_its_reason_and_odds(hasty_experts, game):
    match = Match.new(game, seed=2)
    view = match.view(match.turn)
    best, offered = advise(match.rules, view)[0], explained_hints(match.rules, view)
    assert (offered[0].move, offered[0].why) == (best.move, best.why)
    assert offered[0].odds == odds_in_words(best.chance)
    assert sorted(str(hint.move) for hint in offered) == sorted(set(map(str, view.legal_moves)) - {"forfeit"})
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


def test_a_patience_has_no_odds(hasty_experts):
    match = Match.new("uno", 1, seed=1)
    assert {hint.odds for hint in explained_hints(match.rules, match.view(0))} == {""}


def test_every_move_of_a_duel_is_put_in_words(hasty_experts):
    match = Match.new("sorcery", seed=1)
    view = match.view(match.turn)
    while not any(move.verb == "attack" for move in view.legal_moves):
        match.play(match.turn, next((move for move in view.legal_moves if move.cards), "end"))
        view = match.view(match.turn)
    attack = next(move for move in view.legal_moves if move.verb == "attack")
    named = [*explained_hints(match.rules, view), *plain_hints(match.rules, view)]
    assert all(each.move.label for each in [*named, *compare(match.rules, view, attack)])
