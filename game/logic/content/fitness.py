"""Whether cards and decks that were read without a mistake can be played in their games."""

from collections.abc import Iterator, Mapping, Sequence

from game.logic.cards import Face
from game.logic.content.definitions import MAX_DECK, Deck, Family
from game.logic.content.problems import Problem
from game.logic.games import GAMES
from game.logic.rules import AnyRules
from game.logic.vocabulary import VERBS, words_used
from game.logic.wording import unknown


def deck_problems(deck: Deck, families: Mapping[str, Family]) -> list[Problem]:
    if len(deck.entries) > MAX_DECK:  # before a suggestion is sought for each
        return [_wrong_size(deck, max(len(deck.entries), sum(entry.count for entry in deck.entries)))]
    found = [
        Problem(deck.file, entry.line, unknown("card", entry.family, families))
        for entry in deck.entries
        if entry.family not in families
    ]
    counts = deck.counts
    held = [families[card] for card in counts if card in families]
    size = sum(counts[family.id] * max(1, len(family.suits)) for family in held)
    if size > MAX_DECK or not (size or found):
        found.append(_wrong_size(deck, size))
    for game in deck.games:
        written = {verb: f'the move "{verb}"' for verb in ("play", *GAMES[game].game.verbs)}
        for family in held:
            for face in family.faces(game):
                if face.type and GAMES[game].game.own_decks:
                    continue  # judged once, by `typed_card_problems`
                twin = written.setdefault(face.card.lower(), family.id)
                clash = f"would be written {face.card}, just like {twin}" if twin != family.id else None
                if fault := clash or _unusable(face, GAMES[game]):
                    found.append(Problem(family.file, family.line, f"{family.id}: {fault}"))
    return found


def typed_card_problems(families: Mapping[str, Family], misread: Sequence[Problem]) -> list[Problem]:
    """A card with a type may be summoned or named in a setup, so it is judged even if no deck holds it."""
    # What is left of a card after a slip of the pen would only earn a second, misleading complaint.
    spoilt = {problem.message.partition(":")[0] for problem in misread}
    found = []
    for game, rules in GAMES.items():
        if rules.game.own_decks:
            faces = [face for family in families.values() for face in family.faces(game) if face.type]
            minions = {face.family for face in faces if face.type == "minion"} | spoilt
            for face in faces:
                fault = _unusable(face, rules) or next(_missing_minions(face, minions), None)
                if fault and face.family not in spoilt:
                    family = families[face.family]
                    found.append(Problem(family.file, family.line, f"{family.id}: {fault}"))
    return found


def _missing_minions(face: Face, minions: set[str]) -> Iterator[str]:
    for effect in (effect for ability in face.abilities for effect in ability.do):
        if VERBS[effect.verb].takes == "card" and (family := effect.what.replace("-", "_")) not in minions:
            yield unknown("minion", family, minions)


def _wrong_size(deck: Deck, size: int) -> Problem:
    message = f"a deck holds from 1 to {MAX_DECK} cards, and this one has {size}"
    return Problem(deck.file, deck.line, message)


def _unusable(face: Face, rules: type[AnyRules]) -> str | None:
    game = rules.game
    for word in words_used(face):
        if word not in game.words:
            return f'{game.title} cannot use "{word}"; put it under "games:" for the games that can'
    for ability in face.abilities:
        if ability.option and ability.option not in game.options.model_fields:
            return unknown(f"{game.title} option", ability.option, game.options.model_fields)
    return rules.objection(face)
