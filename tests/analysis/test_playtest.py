import pytest

from game.analysis.bouts import Tally
from game.analysis.findings import findings
from game.analysis.playtest import Playtest
from game.logic.content import load_content, shipped_content
from game.logic.match import rules_for


def tried(game, seats, deals, content=None):
    content = content or shipped_content()
    with Playtest(content, rules_for(game, seats, content=content), deals, "normal", seed=1) as test:
        assert sum(test.collect()) == test.total
    return test


def test_a_race_of_one_wild_card_each_is_short_and_won_by_the_first_to_move(tmp_path):
    wilds = ", ".join(f"{suit}: {{wild: true}}" for suit in ("spades", "hearts", "clubs", "diamonds"))
    file = tmp_path / "race.yaml"
    file.write_text(
        f"games: {{race: {{based_on: crazy_eights, rules: {{hand_size: 1}}, cards: {{{wilds}}}}}}}"
    )
    test = tried("mine:race", 2, 20, load_content(file, shipped_content(), mod="mine"))
    assert (test.length, test.first_seat.wins, test.anyone.win_rate) == ((1, 1, 1), 20, 0.5)
    assert sum(card.games for card in test.cards) == 40
    assert {"A deal takes about 1 move", "Going first helps", "Skill shows no clear edge"} <= {
        *findings(test)
    }


def test_a_seed_repeats_the_figures_and_a_verdict_needs_the_whole_interval():
    test = tried("crazy_eights", 3, 12)
    assert findings(test) == findings(tried("crazy_eights", 3, 12))
    test.first_seat, test.skill = Tally("", 6, 12), {"easy": Tally("easy", 90, 100)}
    assert {"Going first shows no clear edge", "Skill matters a lot"} <= {*findings(test)}
    test.first_seat, test.skill = Tally("", 10, 100), {"easy": Tally("easy", 45, 100)}
    assert {"Going first hurts", "Skill matters"} <= {*findings(test)}


@pytest.mark.full
def test_one_seat_has_no_edge_or_skill_to_tell_of():
    assert not any("first" in heading or "Skill" in heading for heading in findings(tried("uno", 1, 2)))
