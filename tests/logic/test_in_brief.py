"""A game in a few pictured lines, and what its presets change."""

import pytest

from game.art.icons import ICONS
from game.logic.engines import engine_of
from game.logic.match import rules_for
from game.logic.rules_page import Basic, changes_made, in_brief
from tests.games import GAMES


def basics(game, seats, **options):
    return [each.caption for each in in_brief(rules_for(game, seats, options)) if isinstance(each, Basic)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_preset_is_told_in_brief_and_says_what_it_changes(game):
    for at, options in enumerate(engine_of(game).presets(game).values()):
        assert bool(changes_made(game, options)) == bool(at)
        chosen = {key: getattr(options, key) for key in game.options}
        for seats in (game.seats[0], game.seats[-1]):
            lines = [each for each in in_brief(rules_for(game.id, seats, chosen)) if isinstance(each, Basic)]
            assert len(lines) >= 2
            assert {name for each in lines for name in each.picture} <= {
                *ICONS,
                "hand",
                "back",
                "card",
                "gap",
            }


def test_the_lines_follow_the_rules_in_force():
    assert "No stock? Fewest cards win" in basics("crazy_eights", 3)
    changed = basics("crazy_eights", 3, reshuffle=True, hand_size=5)
    assert changed[0] == "Everyone gets 5 cards" and not any("No stock?" in line for line in changed)
    assert any(line.startswith("Reshuffle. ") for line in changed)
    assert not any("Call" in line for line in basics("uno", 1))


def test_what_a_preset_adds_is_named_before_what_it_takes_away():
    game = GAMES["crazy_eights"]
    changes = changes_made(game, engine_of(game).presets(game)["Classic"])
    assert list(changes) == ["Draw until playable", "Penalty scoring", "Rank survives: off"]
