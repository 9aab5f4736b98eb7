"""Whatever the vocabulary can say is written so that it reads back the same."""

from dataclasses import replace

import pytest

from game.logic.content.abilities import read_ability
from game.logic.content.nodes import Node
from game.logic.kernel.cards import Ability, Condition, Effect
from game.logic.kernel.vocabulary import CARD_TESTS, COUNTS, KEYWORDS, TRIGGERS, VERBS
from game.storage.yaml_text import dumped, written_ability

DRAW = (Effect("draw"),)


def assert_read_back(abilities):
    problems, text = [], dumped([written_ability(ability, "") for ability in abilities])
    read = [read_ability(node) for node in Node.parse("card.yaml", text.encode(), problems).entries()]
    assert (problems, read) == ([], abilities)


def every_form_of(name):
    verb = VERBS[name]
    values = {
        "number": [{"amount": 1}, {"amount": 20}],
        "change": [{"amount": 2}, {"amount": -2}],
        "pair": [{"amount": 0, "defence": 2}, {"amount": -1, "defence": -3}],
        "card": [{"what": "bone-golem"}, {"what": "other:pet-rock", "amount": 3 if verb.repeats else 1}],
        "keyword": [{"what": word} for word in KEYWORDS],
        "": [{}],
    }
    effects = [Effect(name, to=verb.to, **value) for value in values[verb.takes]]
    aimed = [replace(effects[0], to=to) for to in verb.targets]
    return [*effects, *aimed, *(replace(effects[0], per=count) for count in COUNTS if verb.scales)]


@pytest.mark.parametrize("verb", VERBS)
def test_an_effect_with_each_of_its_values_targets_and_counts(verb):
    assert_read_back([Ability("played", (effect,)) for effect in every_form_of(verb)])


def test_each_trigger_with_whomever_it_watches():
    assert_read_back(
        [Ability(when, DRAW, who=who, cost=2) for when in TRIGGERS for who in TRIGGERS[when] or [""]]
    )


def test_each_condition_alone_and_among_others():
    bounds = [Condition(count, at_least, 3) for at_least in (True, False) for count in COUNTS]
    tests = [
        Condition(where, sought, int(sought), ("hearts", "no", "7")) for where, sought in CARD_TESTS.values()
    ]
    alone = [Ability("played", DRAW, conditions=(each,)) for each in (*bounds, *tests)]
    assert_read_back([*alone, Ability("played", DRAW, "stacking", conditions=(*bounds, *tests))])
