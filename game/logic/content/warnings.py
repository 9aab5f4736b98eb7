"""What a mod says that loads, but that will not happen as its author must expect."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, islice

from game.logic.content.artwork import can_be_drawn
from game.logic.content.catalogue import Content
from game.logic.content.changes import changes_of
from game.logic.content.definitions import Deck, Family
from game.logic.content.game_cards import cards_meant
from game.logic.content.layer import Layer
from game.logic.content.merging import full_id
from game.logic.content.problems import MOST_PROBLEMS, Place, Problem
from game.logic.engines import rules_with
from game.logic.english import listed
from game.logic.errors import SetupError
from game.logic.kernel.cards import Face
from game.logic.kernel.game import Game
from game.logic.kernel.vocabulary import TYPES, summoned

_DUEL_KEYS = ("defence", "attack", "keywords", "charges", "upkeep", "cost")
_MOST_NAMED = 5
MOST_EFFECTS = 100
"""On one card. Flaws lie between effects, so finding them takes far longer as there are more."""


def warnings_of(layer: Layer, content: Content) -> list[Problem]:
    """`content` holds the layer, and any mods that come after it."""
    own = [content.families[layer.prefix + key] for key in layer.cards]
    found = chain(
        (warning for card in own for warning in _missing_keys(card)),
        _undealt([card for card in own if not _lacks_its_type(card)], content),
        _undrawable(layer),
        _idle_changes(layer, content),
        _flaws(layer, content),
    )
    return sorted(set(islice(found, MOST_PROBLEMS)))


def _lacks_its_type(card: Family) -> bool:
    return not card.says("type") and any(map(card.says, _DUEL_KEYS))


def _missing_keys(card: Family) -> Iterator[Problem]:
    def warning(message: str) -> Problem:
        return card.place.problem(f"{card.short_id}: {message}")

    if _lacks_its_type(card):
        likely = "minion" if card.says("defence") else "ritual" if card.says("charges") else ""
        advice = f'add "type: {likely}"' if likely else f"give it one of {listed(TYPES, 'or')}"
        yield warning(f'it has no "type", so no game can deal it; {advice}')
    elif card.says("scenery") and not card.says("type"):
        yield warning('only a card with a "type" has "scenery"; for a picture behind this one, use "face"')
    if card.says("type") and not card.says("cost"):
        yield warning('it has no "cost", so it is free; write "cost: 0" if you mean that')
    if card.traits.get("type") == "minion" and not card.says("attack"):
        yield warning('it has no "attack", so it deals no damage; write "attack: 0" if you mean that')


def _undealt(cards: list[Family], content: Content) -> Iterator[Problem]:
    """One warning will do for all, since one deck may mend them."""
    used = {card for deck in content.decks.values() for card in deck.counts}
    for game in content.duels if any(card.id not in used for card in cards) else ():
        faces = (face for card in content.families.values() for face in card.faces(game))
        used |= {card.replace("-", "_") for face in faces for card in summoned(face)}
    if idle := [card for card in cards if card.id not in used]:
        names = [card.short_id for card in idle[:_MOST_NAMED]]
        names += [f"{len(idle) - _MOST_NAMED:,} more"] if idle[_MOST_NAMED:] else []
        message = "they are never dealt; add them" if idle[1:] else "it is never dealt; add it"
        yield idle[0].place.problem(f"no deck holds {listed(names)}, so {message} to one")


def _undrawable(layer: Layer) -> Iterator[Problem]:
    written = [(rule.cards, rule.traits, rule.places.get("art")) for rule in layer.card_rules]
    for card in (*layer.cards.values(), *layer.changes.values()):
        parts = {"": card.traits, **card.games}.items()
        written += ((card.id, traits, card.places.get((under, "art"))) for under, traits in parts)
    for name, traits, place in written:
        art = traits.get("art")
        for each in art.values() if isinstance(art, dict) else [art]:
            if place and isinstance(each, str) and not can_be_drawn(each):
                yield place.problem(
                    f'{name}: there is no picture of "{each}"; use another emoji, or an image'
                )


def _idle_changes(layer: Layer, content: Content) -> Iterator[Problem]:
    """One that a later mod overrides is a conflict, which is reported as such."""
    felt = {change.card for change in changes_of(layer, content)}
    for key, change in layer.changes.items():
        if key not in felt and content.families[full_id(layer, key)].place == change.place:
            yield change.place.problem(
                f"{key}: this changes nothing, since each game that deals it has it so already, has no use "
                'for it, or gives the card its own; to overrule a game, put the keys under "games"'
            )


def _flaws(layer: Layer, content: Content) -> Iterator[Problem]:
    """What each game's rules have against the cards that the layer writes, changes or deals."""
    games_by_flaw: dict[tuple[Place, str, str], dict[str, None]] = {}
    for game in content.games.values():
        written = _places_written(layer, game, content)
        decks = [content.decks[game.deck]] if game in content.duels else content.decks_for(game.id).values()
        for deck in decks:
            places = _places_dealt(layer, deck) | written
            for card, flaw in _flaws_at_table(game, deck, places, content):
                games_by_flaw.setdefault((places[card], card.rpartition(":")[2], flaw), {})[game.title] = None
    for (place, card, flaw), titles in games_by_flaw.items():
        yield place.problem(f"{card}: in {listed(titles)}, {flaw}")


def _flaws_at_table(
    game: Game, deck: Deck, cards: Collection[str], content: Content
) -> Iterator[tuple[str, str]]:
    """A duel knows every card with a type, whatever the decks."""
    is_duel = game in content.duels
    if not any(content.families[card].says("type") if is_duel else card in deck.counts for card in cards):
        return
    for seats in (game.usual_seats, game.seats[0]):
        with suppress(SetupError):  # a small deck may do for the smallest table alone
            rules = rules_with(game, seats, {}, content.pack(game.id, (deck.id,) * (seats if is_duel else 1)))
            for face in (face for face in rules.faces.values() if face.family in cards):
                if (count := sum(len(ability.do) for ability in face.abilities)) > MOST_EFFECTS:
                    yield face.family, f"its {count:,} effects are too many to read or check; use fewer"
                elif not _is_inherited(face, game, content):
                    yield from ((face.family, flaw) for flaw in rules.flaws(face))
            return


def _is_inherited(face: Face, game: Game, content: Content) -> bool:
    """A game may drop, on purpose, the option that a shipped ability of its parent's waits for."""
    if not (game.based_on and face.abilities) or ":" in face.family:
        return False
    card, parent = content.families[face.family], content.games[game.based_on[0]]
    return any(face.abilities == each.abilities for each in card.as_shipped.faces(parent))


def _places_written(layer: Layer, game: Game, content: Content) -> dict[str, Place]:
    """By each card's full id, the line that is likeliest to be at fault in this game."""
    places = {}
    for key, card in (*layer.cards.items(), *layer.changes.items()):
        lines = (card.places.get((under, "abilities")) for under in (game.id, ""))
        places[full_id(layer, key)] = next(filter(None, lines), card.place)
    for rule in (rule for rule in layer.card_rules if rule.game == game.id):
        meant = cards_meant(rule, content.families, layer.prefix)
        places |= {} if isinstance(meant, Problem) else {card.id: rule.place for card, _ in meant}
    return places


def _places_dealt(layer: Layer, deck: Deck) -> dict[str, Place]:
    own = layer.decks.get(deck.id.removeprefix(layer.prefix)) if deck.id.startswith(layer.prefix) else None
    entries = own.entries if own else ()
    return {full_id(layer, entry.family): Place(deck.place.file, entry.line) for entry in entries}
