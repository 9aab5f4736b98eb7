"""What the author of a card that cannot work is told. test_no_card_lies.py checks that none is missed."""

import pytest

from game.logic.content import ContentError
from game.logic.games.sorcery import grammar
from game.logic.games.sorcery.certainties import Certainties
from game.logic.kernel import card_text
from game.logic.match import rules_for
from tests.sorcery_positions import with_cards

MINION, RITUAL = "type: minion, defence: 2", "type: ritual, charges: 1"


def flaws(folder, body, abilities, others=""):
    content = with_cards(folder, f"odd: {{{body}, abilities: [{abilities}]}}\n{others}")
    rules = rules_for("sorcery", 2, content=content)
    return list(rules.flaws(rules.faces["odd"]))


@pytest.mark.parametrize(
    ("body", "abilities", "told"),
    [
        (MINION, "{when: leaves, do: {gain: 1/1}}", "has left by then; aim it at another, or bring this one"),
        (MINION, "{when: played, do: {heal: 1, to: self}}", '"self" is new and has no damage yet'),
        (MINION, "{when: activated, do: {take control: self}}", "a minion that is yours already"),
        (MINION, "{when: always, if: {at least: 6 friendly minions}, do: silence}", "is at most 5 by then"),
        (MINION, "{when: played, do: {magic: 0}}", "its numbers leave everything as it is"),
        (MINION, "{when: played, do: destroy}, {when: played, do: {freeze: it}}", '"it" has left play'),
        (MINION, "{when: played, do: [{heal: 1, to: chosen player}, {freeze: it}]}", '"it" is a player'),
        (MINION, "{when: played, do: [{discard: 5}, {damage: 1, per: card in hand}]}", "which is 0 by then"),
        ("type: enchantment", "{when: enters, do: draw}", 'write "when: played"'),
        (f"{RITUAL}, upkeep: 1", "{when: turn starts, do: draw}", "costs 1 charge, and it has 0 by then"),
        (
            MINION,
            "{when: leaves, do: revive}, {when: enters, do: {destroy: self}}",
            "triggers fire again and",
        ),
        (MINION, "{when: is damaged, do: [{heal: 1, to: self}, {damage: 1, to: self}]}", "after 100 repeats"),
    ],
)
def test_a_card_that_cannot_work_loads_and_its_author_is_told_why(tmp_path, body, abilities, told):
    [flaw] = flaws(tmp_path, body, abilities)
    assert told in flaw and "; " in flaw


def test_a_loop_names_the_summoned_cards_in_it(tmp_path):
    echo = f"echo: {{{MINION}, abilities: {{when: enters, do: {{destroy: self}}}}}}"
    [flaw] = flaws(tmp_path, MINION, "{when: leaves, who: other minion, do: {summon: echo}}", echo)
    assert flaw.startswith("its triggers and those of Echo fire again and again")


@pytest.mark.parametrize(
    "abilities",
    [
        "{when: survives damage, do: {summon: odd}}",
        "{when: enters, do: {summon: odd}}",
        "{when: played, if: {at most: 5 life}, do: destroy}, {when: played, do: {freeze: it}}",
        "{when: played, if: {at most: 5 life}, do: draw}, {when: played, if: {at least: 6 life}, do: magic}",
    ],
)
def test_a_card_that_can_work_has_no_flaw(tmp_path, abilities):
    assert flaws(tmp_path, MINION, abilities) == []


def test_no_shipped_card_has_a_flaw():
    rules = rules_for("sorcery", 2)
    assert [flaw for face in rules.faces.values() for flaw in rules.flaws(face)] == []


@pytest.mark.parametrize(
    ("body", "ability", "message"),
    [
        ("type: spell", "{when: played, do: {freeze: neighbours}}", "a spell has no neighbours"),
        (MINION, "{when: played, do: {freeze: its neighbours}}", "here there is neither"),
        (MINION, "{when: turn ends, do: {freeze: its neighbours}}", "only a minion has neighbours"),
        (MINION, "{when: spell is played, do: {draw: 1, to: its owner}}", 'has no owner; write "it"'),
        (MINION, "{when: always, do: {gain: 1/0, per: its attack}}", '"its attack" needs a minion'),
        (MINION, "{when: dies, do: {damage: 1, to: it}}", 'write "its owner" or "its neighbours"'),
        (RITUAL, "{when: attacks, do: draw}", "a ritual must say who attacks"),
    ],
)
def test_a_senseless_use_of_a_word_is_refused(tmp_path, body, ability, message):
    with pytest.raises(ContentError, match=message):
        flaws(tmp_path, body, ability)


def test_cards_that_share_an_alias_are_worked_out_once(tmp_path, monkeypatch):
    steps = []
    for owner, name in ((Certainties, "note"), (card_text, "describe"), (grammar, "_target_faults")):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, real=real, **k: steps.append(1) or real(*a, **k))
    effects = "{damage: 7, to: chosen minion}, &e {draw: 7, to: it}" + ", *e" * 8
    cards = [f"a: &a {{type: spell, abilities: [&b {{when: played, do: [{effects}]}}{', *b' * 9}]}}"]
    content = with_cards(tmp_path, "\n".join([*cards, *(f"c{number}: *a" for number in range(50))]))
    rules = rules_for("sorcery", 2, content=content)
    assert not any(rules.flaws(face) for face in rules.faces.values())
    assert len(steps) < 1500  # each of 100 effects a few times, and the shipped cards' too
