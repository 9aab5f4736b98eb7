"""What Sorcery's expert says of a move, and how it is trained."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from game.bots.advice import advise, compare
from game.bots.network import logistic, trained
from game.bots.sorcery.features import NAMES
from game.bots.sorcery.networks import odds
from game.bots.sorcery.reasons import reasons_for
from scripts.train_sorcery import slopes, train
from tests.random_play import positions
from tests.sorcery_positions import duel, with_cards

AIR, EARTH = "Air Elemental", "Earth Elemental"


def compared(match, typed):
    return compare(match.rules, match.view(0), match.checked(0, typed))


def why(match, typed):
    return str(next(reasons_for(match.rules, match.view(0), match.checked(0, typed), wins=False)))


def test_every_road_to_a_sure_win_is_as_good_and_leaving_it_is_a_blunder():
    match = duel("", f"{EARTH}, {AIR}", f"{EARTH}, {EARTH}", life=(4, 5))
    for typed in ("attack 1", "attack 2"):
        best, own = compared(match, typed)
        assert (best.why, best.chance, own.chance) == ("It leads to a sure win this turn.", 1, 1)
    for typed in ("attack 2 1", "end", "forfeit"):
        own = compared(match, typed)[1]
        assert str(own.move) == typed and own.chance < 0.1


def test_the_order_of_two_plays_is_no_blunder():
    match = duel(f"{AIR}, Bone Golem", "", AIR, magic=2)
    for typed in ("play 1", "play 2"):
        best, own = compared(match, typed)
        assert own.chance == pytest.approx(best.chance, abs=0.01)


def test_the_chance_rises_with_the_board():
    boards = [("", f"{EARTH}, {EARTH}"), (EARTH, EARTH), (f"{EARTH}, {EARTH}", "")]
    matches = [duel("", mine, theirs, magic=1) for mine, theirs in boards]
    behind, level, ahead = (advise(match.rules, match.view(0))[0].chance for match in matches)
    assert behind < 0.2 < level < 0.9 < ahead


@pytest.mark.parametrize(
    ("hand", "mine", "theirs", "typed", "said"),
    [
        ("", EARTH, AIR, "attack 1 1", f"It destroys their {AIR}, and your attacker survives."),
        ("", EARTH, EARTH, "attack 1 1", f"It destroys their {EARTH}, at the cost of your {EARTH}."),
        ("", AIR, EARTH, "attack 1 1", f"It wears their {EARTH} down from 4/4 to 4/3."),
        ("", EARTH, "", "attack 1", "It takes the enemy from 20 life down to 16."),
        (EARTH, "", "", "play 1", f"It adds {EARTH}, 4/4, to your side."),
        ("Giant Strength", AIR, "", "play 1 1 1", f"It raises your {AIR} from 1/1 to 3/3."),
        ("Blizzard", "", f"{AIR}, {AIR}", "play 1", "It destroys 2 of their minions."),
        (EARTH, "", "", "end", "It keeps your cards and magic for a better moment."),
        ("", "", "", "end", "You have no card to play and no minion ready to act."),
    ],
)
def test_a_reason_says_what_the_move_does(hand, mine, theirs, typed, said):
    assert why(duel(hand, mine, theirs), typed) == said


def test_a_reason_promises_nothing_that_the_dice_decide(tmp_path):
    content = with_cards(
        tmp_path, "bolt: {type: spell, abilities: {when: played, do: {damage: 1, to: random enemy minion}}}"
    )
    match = duel("Bolt", "", f"{AIR}, {EARTH}", content=content)
    assert why(match, "play 1") == f"With luck it destroys their {AIR}."


@pytest.mark.parametrize("seed", range(4))
def test_every_move_has_one_short_sentence(seed):
    for match, _ in positions("sorcery", 2, seed, every=5):
        view = match.view(match.turn)
        for move in Random(seed).sample(view.legal_moves, min(4, len(view.legal_moves))):
            said = str(next(reasons_for(match.rules, view, move, wins=False)))
            assert len(said) <= 90 and said.endswith(".") and ". " not in said


def test_the_shipped_weights_fit_the_features():
    assert [len(layers[0]) for layers in trained("sorcery")] == [len(NAMES)] * 2


def test_a_step_of_training_lowers_the_error():
    networks, _ = next(train(rounds=1, duels=2, seed=1))
    rows, wanted = np.random.default_rng(1).normal(0, 0.3, (20, len(NAMES))), np.linspace(0, 1, 20)

    def error():
        return np.mean((logistic(odds(networks, rows)) - wanted) ** 2)

    before = error()
    for layer, slope in zip(networks[0] + networks[1], slopes(networks, rows, wanted), strict=True):
        layer -= 0.1 * slope
    assert error() < before


def test_numpy_is_not_loaded_until_an_expert_thinks():
    code = "import sys, game.bots; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
