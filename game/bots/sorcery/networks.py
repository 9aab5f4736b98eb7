"""How the expert evaluates a position, with the networks that scripts/train_sorcery.py fits."""

from collections.abc import Sequence
from functools import cache

from game.bots.network import Floats, Layers, scores, trained
from game.bots.sorcery.evaluation import evaluator
from game.bots.sorcery.features import features
from game.bots.sorcery.turns import Evaluate
from game.logic.games.sorcery import Sorcery, SorceryView
from game.logic.kernel.cards import Ability
from game.logic.match import rules_for

TRAINING_DECKS = ("carnival", "crypt", "default", "forge", "grove", "stampede")
_TRUST = 0.25
"""The networks' say while a card is in sight whose like they never met. Rules of thumb have the rest."""


def odds(networks: Sequence[Layers], rows: Floats) -> Floats:
    """The logarithm of the odds on a win: one network weighs each feature alone, and one corrects it."""
    plain, subtle = networks
    return scores(plain, rows) + scores(subtle, rows)


def learnt_evaluation(rules: Sorcery, networks: Sequence[Layers]) -> Evaluate:
    seen = features(rules).of
    # Rounded, so that one machine's way of adding up does not break a tie that another's keeps.
    return lambda state, seat: round(float(odds(networks, seen(state, seat))), 3)


def evaluation_for(rules: Sorcery, view: SorceryView) -> Evaluate:
    learnt = learnt_evaluation(rules, trained(rules.game.engine))
    standing = [card for board in view.boards for each in board for card in (each.card, *each.enchantments)]
    in_sight = (*view.hand, *standing, *(ritual.card for ritual in view.rituals if ritual))
    words = {word for board in view.boards for each in board for word in each.keywords}
    words |= {word for card in view.hand for word in rules.faces[card].keywords}
    is_plain = not any(each.frozen or each.next_actions for board in view.boards for each in board)
    abilities, keywords = _met_in_training()
    if is_plain and words <= keywords and all(rules.faces[card].abilities in abilities for card in in_sight):
        return learnt
    by_rule = evaluator(rules).odds
    return lambda state, seat: _TRUST * learnt(state, seat) + (1 - _TRUST) * by_rule(state, seat)


@cache
def _met_in_training() -> tuple[set[tuple[Ability, ...]], set[str]]:
    """The cards' abilities, and their keywords."""
    tables = (rules_for("sorcery", 2, decks=deck) for deck in TRAINING_DECKS)
    faces = [rules.faces[card] for rules in tables for card in rules.pack.cards]
    return {face.abilities for face in faces}, {word for face in faces for word in face.keywords}
