"""An author is told why a card cannot work, and shown the right form after a likely slip."""

import pytest

from game.logic.content import ContentError
from game.logic.content.abilities import written_conditions
from game.logic.kernel.cards import Effect
from game.logic.match import rules_for
from tests.logic.games.shedding.cards import abilities, table_with
from tests.mods import modded


@pytest.mark.parametrize(
    ("game", "ability", "advice"),
    [
        ("uno", "when: played, do: [reverse, reverse]", '"reverse" undoes the "reverse" before it'),
        ("uno", "when: played, do: [pass hands, shuffle hands]", '"shuffle hands" undoes the "pass hands"'),
        ("uno", "when: played, do: [skip, play again]", 'or write "miss turn"'),
        ("uno", "when: played, do: [skip, reverse]", 'put "reverse" first'),
        ("uno", "when: played, do: [cancel]", "has nothing to cancel"),
        ("uno", "when: played, if: {option: seven_zero}, do: [skip]", "players cannot turn it on"),
        ("uno", "when: played, if: {on: reds}, do: [skip]", 'did you mean "red"?'),
        ("uno", "when: played, if: {holding: 5, lacking: 5}, do: [skip]", "no hand can meet"),
        ("uno", "when: played, if: {at least: 2 cards played}, do: [skip]", "that is always 1 here"),
        ("uno", "when: played, if: {at least: 3 players, at most: 2 players}, do: [skip]", "can never hold"),
        ("uno", "when: last card, do: [swap hands]", "needs you to hold cards"),
        ("uno", "when: last card, do: [reverse]", "going out ends the deal"),
        ("president", "when: drawn, do: [skip]", "nobody ever draws"),
        ("president", "when: played, do: [flip ranks, clear]", 'undoes "flip ranks"'),
        ("president", "when: played, do: [{skip: 4}]", "there are 3 at most"),
    ],
)
def test_a_card_that_cannot_work_has_a_flaw_that_says_why(game, ability, advice):
    rules = table_with(game, {"zap": abilities(f"{{{ability}}}")}, 4, {"first_out_wins": True})
    [flaw] = rules.flaws(rules.faces["red-zap"])
    assert advice in flaw


def test_a_card_with_no_suit_can_be_neither_played_nor_discarded_by(tmp_path):
    card = "cards: {odd: {abilities: [{when: played, do: [discard colour]}]}}"
    content = modded(
        tmp_path, {"c.yaml": card, "decks/d.yaml": "game: crazy_eights\nbased_on: standard\ncards: {odd: 1}"}
    )
    rules = rules_for("crazy_eights", 2, decks="d", content=content)
    unplayable, idle = rules.flaws(rules.faces["odd"])
    assert "nobody can play it" in unplayable and "no suit or colour to go by" in idle


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("[reverse]", "abilities: [{when: played, do: [reverse]}]"),
        ("[{draw: 2, to: next player}]", "do: [{draw: 2, to: next player}]"),
        ("[{do: [skip]}]", 'needs "when", as in {when: played'),
        ("[{when: played, do: [draw 2]}]", "as in {draw: 2}"),
        ("[{when: played, do: [draw: 2, to: next player]}]", "in braces with its target"),
        ("[{when: played, if: hearts, do: [skip]}]", '"if" takes pairs'),
        ("[{when: played, do: [give]}]", "as in {give: 2}"),
        ("[{when: drawn, do: [peek]}]", 'nobody chooses a player on "drawn"'),
        ("[{when: drawn, do: [clear]}]", 'write "when: played"'),
        ("[{when: played, do: [{steal: 1, from: you}]}]", '"steal" cannot go to "you"'),
    ],
)
def test_a_likely_slip_is_shown_the_right_form(tmp_path, written, advice):
    with pytest.raises(ContentError) as caught:
        modded(tmp_path, {"c.yaml": f"cards:\n  zap: {{colours: [red], abilities: {written}}}"})
    [problem] = caught.value.problems
    assert problem.line == 2 and advice in problem.message


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("{give: 2, to: next player}", Effect("give cards", 2, "next player")),
        ("{give: guard}", Effect("give", to="self", what="guard")),
        ("{give: 1 random}", Effect("give random", 1, "next player")),
        ("{discard: 2 chosen}", Effect("discard chosen", 2)),
        ("{steal: 1, from: random player}", Effect("steal", 1, "random other player")),
        ("{swap hands: leading player}", Effect("swap hands", to="leading other player")),
        ("{skip: 2, to: next player}", Effect("skip", 2)),
        ("{skip: 1, to: previous player}", Effect("miss turn", 1, "previous player")),
    ],
)
def test_an_effect_is_read_as_people_write_it(written, meant):
    assert abilities(f"{{when: played, do: [{written}]}}")[0].do == (meant,)


def test_conditions_are_written_as_they_are_read():
    tests = {
        "option": "sets",
        "on": ["red", "5"],
        "lacking": "wild",
        "at most": ["2 players", "1 cards in pile"],
    }
    assert written_conditions(abilities(f"{{when: played, if: {tests}, do: [skip]}}")[0]) == tests
