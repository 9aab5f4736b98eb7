"""A reason's facts and its sentence, which are kept apart."""

import ast
from pathlib import Path

import pytest

import game.bots
from game.bots.reasons import Reason
from game.logic.wording import wording

CODE = [
    node
    for file in Path(game.bots.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_bytes()))
]


def texts(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def branches(node):
    return [*branches(node.body), *branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def test_every_reason_in_the_code_has_a_sentence_and_every_sentence_a_reason():
    calls = [node for node in CODE if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Reason"]
    named = texts(branch for call in calls for branch in branches(call.args[0]))
    assert len(named) > 70 and named <= wording("hints")["reasons"].keys()
    assert {
        key.removesuffix("_named").removesuffix("_counted") for key in wording("hints")["reasons"]
    } <= texts(CODE)


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (Reason("draws", drawn=1), "It draws 1 card."),
        (Reason("draws", drawn=2), "It draws 2 cards."),
        (
            Reason("only_trumps", names=[Reason("a_card", name=name) for name in ("2", "ace")]),
            "Only a 2 or an ace would beat it, and that will keep.",
        ),
        (Reason("silences", minion=Reason("their_minion", name="{0} Imp")), "It silences their {0} Imp."),
        (Reason("silences", minion=Reason("their_minion", name="Imp" * 30)), "It silences a minion."),
    ],
)
def test_facts_are_put_into_their_sentence(reason, words):
    assert str(reason) == words
