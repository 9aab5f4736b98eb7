"""The pictured plays on Sorcery's rules page, each made in a real duel."""

from game.logic.engines import description_of
from game.logic.match import rules_for
from tests.positions import play, refusal
from tests.sorcery_positions import board, duel


def test_each_example_happens_as_it_says():
    rules = rules_for("sorcery", 2)
    fight, enchanting, nowhere, ritual = examples = list(description_of(rules).illustrations())
    assert [each.is_allowed for each in examples] == [True, True, False, True]

    def name(cards):
        return rules.faces[cards[0]].name

    match = duel(mine=name(fight.play), theirs=name(fight.before))
    play(match, "attack 1 1")
    assert fight.caption.endswith("Earth Elemental deals 4, and takes 1")
    assert (board(match, 0), board(match, 1)) == ("Earth Elemental 4/3", "")

    match = duel(name(enchanting.play), mine=name(enchanting.before))
    play(match, "play 1 1 1")
    assert match.view(0).boards[0][0].enchantments == enchanting.play
    assert refusal(duel(name(nowhere.play)), "play 1")

    match = duel(name(ritual.play), mine=name(ritual.before))
    play(match, "play 1")
    assert (match.view(0).rituals[0].card,) == ritual.play
