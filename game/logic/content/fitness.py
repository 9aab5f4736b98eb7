"""Whether cards and decks that were read without a mistake can be played in their games."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from game.logic.content.definitions import MAX_DECK, Deck, Family, foreign_to
from game.logic.content.problems import MOST_PROBLEMS, Problem, unknown_in_mods
from game.logic.engines import engine_of
from game.logic.english import unknown
from game.logic.kernel.game import Game
from game.logic.kernel.vocabulary import summoned


def deck_size(deck: Deck, families: Mapping[str, Family]) -> int:
    held = ((families[card], count) for card, count in deck.counts.items() if card in families)
    return sum(count * max(1, len(family.suits)) for family, count in held)


def deck_problems(deck: Deck, families: Mapping[str, Family], games: Mapping[str, Game]) -> list[Problem]:
    if len(deck.entries) > MAX_DECK:  # before a suggestion is sought for each
        return [_wrong_size(deck, max(len(deck.entries), sum(entry.count for entry in deck.entries)))]
    found = [
        Problem(deck.place.file, entry.line, unknown_in_mods("card", entry.family, families))
        for entry in [entry for entry in deck.entries if entry.family not in families][:MOST_PROBLEMS]
    ]
    size = deck_size(deck, families)
    if size > MAX_DECK or not (size or found):
        found.append(_wrong_size(deck, size))
    for game in (games[key] for key in deck.games):
        rules = engine_of(game)
        written = {verb: f'the move "{verb}"' for verb in ("play", *rules.verbs)}
        suits: dict[str, str] = {}
        for family in (families[card] for card in deck.counts if card in families):
            for face in family.faces(game):
                if face.type and rules.own_decks:
                    continue  # judged once, by `card_problems`
                twin = written.setdefault(face.card.lower(), family.id)
                if twin == family.id and suits.setdefault(face.card, face.suit) != face.suit:
                    twin = f"its twin in {suits[face.card]}"
                clash = f"would be written {face.card}, just like {twin}" if twin != family.id else None
                if fault := clash or rules.objection(face):
                    # A shipped card is not at fault for being put in a mod's deck.
                    theirs = ":" in deck.id and ":" not in family.id
                    found.append((deck if theirs else family).place.problem(f"{family.id}: {fault}"))
    return found


def card_problems(
    families: Mapping[str, Family], decks: Iterable[Deck], games: Mapping[str, Game], misread: list[Problem]
) -> Iterator[Problem]:
    """A card with a type may be summoned or named in a setup, so it is judged even if no deck holds it."""
    # What is left of a card after a slip of the pen would only earn a second, misleading complaint.
    spoilt = {problem.message.partition(":")[0] for problem in misread}
    sound = [family for family in families.values() if family.short_id not in spoilt]
    dealers: dict[str, dict[str, None]] = defaultdict(dict)
    for deck in decks:
        for card in deck.counts:
            dealers[card] |= dict.fromkeys(
                [*deck.games, *(key for key in games if games[key].deck == deck.id)]
            )
    for game in (game for game in games.values() if engine_of(game).own_decks):
        typed = [face for family in sound for face in family.faces(game) if face.type]
        minions = {face.family for face in typed if face.type == "minion"}
        minions |= {family.id for family in families.values() if family.short_id in spoilt}
        for face in typed:
            family = families[face.family]
            dealers[family.id][game.id] = None
            called = (card.replace("-", "_") for card in summoned(face))
            missing = (unknown("minion", card, minions) for card in called if card not in minions)
            fault = engine_of(game).objection(face) or next(missing, None)
            if fault and not any(_foreign_words(family, [game.id], games)):  # which is the likelier cause
                yield family.place.problem(f"{family.id}: {fault}")
    for family in sound:
        yield from _foreign_words(family, dealers[family.id], games)
        for under, traits in {"": family.traits, **family.games}.items():
            for card in (card for card in traits.get("not_on", ()) if card not in families):
                yield family.places[under, "not_on"].problem(unknown_in_mods("card", card, families))


def _foreign_words(family: Family, dealers: Collection[str], games: Mapping[str, Game]) -> Iterator[Problem]:
    """A word at the top level must be of use in some game that deals the card; under a game, in that one."""
    for under, traits in {"": family.traits, **family.games}.items():
        users = [games[game] for game in ([under.partition(" ")[0]] if under else dealers)]
        for key, said in traits.items():
            for value in said if key == "abilities" else [said]:
                faults = [foreign_to(game, key, value) for game in users]
                if faults and all(faults):
                    able = [game.id for game in games.values() if not foreign_to(game, key, value)]
                    advice = f"; it works in {', '.join(able)}" if able else ""
                    yield family.places[under, key].problem(f"{family.id}: {'; '.join(faults)}{advice}")


def _wrong_size(deck: Deck, size: int) -> Problem:
    return deck.place.problem(f"a deck holds from 1 to {MAX_DECK} cards, and this one has {size}")
