"""Any card that the vocabulary can form is refused, or is warned of, or does at some table what it says."""

import random
from dataclasses import replace
from itertools import islice, product

import pytest

from game.logic.games.sorcery import Sorcery
from game.logic.kernel.cards import Ability, Condition, Effect
from game.logic.kernel.vocabulary import TRIGGERS, TYPES, VERBS
from tests.logic.games.sorcery.trials import MOST, face_of, rules_for_trying, shows_its_last_effect, trials
from tests.sorcery_positions import COUNTS, EFFECTS, WHENS, targets_of

SAMPLE, TRIES_IF_WARNED = 250, 12
VALUES = {
    "change": [{"amount": 1}, {"amount": -1}],
    "pair": [{"amount": 2, "defence": 2}],
    "card": [{"what": "frog"}],
    "keyword": [{"what": "drain"}, {"what": "shield"}],
}


def effects(*targets):
    """Each verb with each of these targets that it can take, or else with all that it can."""
    return [
        Effect(verb, to=to, **value)
        for verb in EFFECTS
        for value in VALUES.get(VERBS[verb].takes, [{}])
        for to in targets_of(verb)
        if to in targets or not targets
    ]


FRAMES = [(kind, when, who) for kind in TYPES for when in WHENS for who in TRIGGERS[when] or [""]]
FEW_FRAMES = [
    *((kind, "played", "") for kind in TYPES),
    ("minion", "activated", ""),
    ("minion", "always", ""),
    ("minion", "leaves", "self"),
    ("minion", "enters", "enemy minion"),
    ("minion", "dies", "other friendly minion"),
    ("enchantment", "is damaged", "self"),
    ("ritual", "enters", "friendly minion"),
    ("ritual", "turn starts", "you"),
]
FIRSTS = effects("self", "it", "you", "chosen minion", "chosen minion or player", "chosen minion or ritual")
FIRSTS += effects("chosen player", "your ritual", "all minions", "all other minions", "all enemy minions")
SECONDS = effects("self", "it", "its owner", "its neighbours", "you", "your ritual", "random enemy minion")
SECONDS = [replace(effect, what="newt") if effect.what == "frog" else effect for effect in SECONDS]
PLAIN = effects(
    "self", "it", "you", "your ritual", "neighbours", "chosen enemy minion", "all friendly minions"
)
CONDITIONS = [Condition(count, False, number) for count in COUNTS for number in (0, 1)]
CONDITIONS += [Condition(count, True, MOST.get(count, 3) + over) for count in COUNTS for over in (0, 1)]
SCALED = [replace(effect, per=count) for effect in PLAIN if VERBS[effect.verb].scales for count in COUNTS]
SWEEPS = [
    Effect(verb, to=to)
    for verb, to in product(["destroy", "return"], ["chosen minion", "all minions", "all enemy minions"])
] + [Effect("destroy", to="your ritual"), Effect("discard", 5)]
KINDS = {
    "one effect": (FRAMES, [()], effects(), [()]),
    "two effects": (FEW_FRAMES, [*zip(FIRSTS)], SECONDS, [()]),
    "a condition": (FEW_FRAMES, [()], PLAIN, [*zip(CONDITIONS)]),
    "per": (FEW_FRAMES, [(), *zip(SWEEPS)], SCALED, [()]),
}
"""The parts that each kind of card is made of."""
SELF_FEEDING = {("damage", "is damaged"), ("summon", "enters"), ("revive", "enters")}
"""First effects that may fire their own trigger until a board is empty or full, which hides the second."""


def card_of(frame, firsts, last, conditions):
    kind, when, who = frame
    return face_of("card", kind, Ability(when, (*firsts, last), who=who, conditions=conditions))


def what_is_wrong(face):
    """Only the last effect is judged, since the first alone is a card too. A warning must be true as well."""
    rules, [ability] = rules_for_trying(face), face.abilities
    text, flaws = f"{face.type}: {rules.faces['card'].text}", list(rules.flaws(face))
    if any("again and again" in flaw for flaw in flaws):
        return None
    for first in ability.do[:-1]:
        if (first.verb, ability.when) in SELF_FEEDING:
            return None
        start = card_of((face.type, ability.when, ability.who), (), first, ())
        if flaws and (first.verb == "return" or rules.flaws(start)):
            return None  # the warning may be of the first effect, or take a return to succeed
    for trial in islice(trials(rules), TRIES_IF_WARNED if flaws else None):
        if trial.was_cut_short:
            return f"{text} loops, with no warning"
        if shows_its_last_effect(trial):
            return f"{text} works, but is warned of: {flaws[0]}" if flaws else None
    return None if flaws else f"{text} does nothing, with no warning"


def faults_among(faces):
    return [fault for face in faces if not Sorcery.objection(face) and (fault := what_is_wrong(face))]


@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_of_cards_do_what_they_say_or_are_warned_of(kind):
    chance = random.Random(kind)
    made = iter(lambda: card_of(*map(chance.choice, KINDS[kind])), None)
    loaded = (face for face in made if not Sorcery.objection(face))
    assert faults_among(next(loaded) for _ in range(SAMPLE)) == []


@pytest.mark.full
@pytest.mark.parametrize("kind", KINDS)
def test_every_card_does_what_it_says_or_is_warned_of(kind):
    assert faults_among(card_of(*parts) for parts in product(*KINDS[kind])) == []
