"""What a mod's `change:` comes to in each game, since a card is shared by many."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.logic.content.catalogue import Content
from game.logic.content.definitions import NUMBERS, SWITCHES, Family
from game.logic.content.layer import Layer
from game.logic.content.merging import full_id
from game.logic.engines import engine_of
from game.logic.english import listed
from game.logic.kernel.action_text import describe_abilities
from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Ability, Face
from game.logic.kernel.game import Game

_LOOKS = {"name": "name", "art": "art", "backdrop": "face", "scenery": "scenery", "flavour": "flavour"}
"""By field, the key that a file uses."""
_SWITCHED = {
    "wild": ("is no longer wild", "is wild"),
    "trump": ("is no longer a trump", "is a trump"),
    "not_last": ("may be a last card", "may not be a last card"),
    "beats_joker": ("no longer beats a joker", "beats a lone joker"),
    "leads": ("no longer leads", "leads the first trick"),
}
"""When turned off, and on."""


@dataclass(frozen=True)
class Change:
    card: str
    games: tuple[Game, ...]
    differences: tuple[str, ...]
    """Alike in all these games."""
    alters_play: bool
    """Otherwise the card only looks different."""

    def __str__(self) -> str:
        return f"{self.card}, in {listed(game.title for game in self.games)}: {'; '.join(self.differences)}"


def changes_of(layer: Layer, content: Content) -> list[Change]:
    """`content` has the layer on top. A game in which nothing differs is left out."""
    dealt = {
        game: {card for deck in content.decks_for(game).values() for card in deck.counts}
        for game in (content.games if layer.changes else ())
    }
    changes = []
    for key, change in layer.changes.items():
        card, alike = content.families[full_id(layer, key)], dict[tuple[str, ...], list[Game]]()
        for game in content.games.values():
            is_dealt = card.says("type") if game in content.duels else card.id in dealt[game.id]
            if is_dealt and card.earlier and (found := _differences(card.earlier, card, game)):
                alike.setdefault(found, []).append(game)
        said = {trait for traits in (change.traits, *change.games.values()) for trait in traits}
        alters_play = not said.issubset(_LOOKS.values())
        changes += [Change(key, tuple(games), found, alters_play) for found, games in alike.items()]
    return changes


def _differences(before: Family, after: Family, game: Game) -> tuple[str, ...]:
    olds, news = before.faces(game), after.faces(game)
    if before.suits != after.suits:
        suits = f"comes in {listed(after.suits) or 'no suit'}, not {listed(before.suits) or 'none'}"
        return suits, *_between(olds[0], news[0], game)
    return differences_by_suit(olds, news, game)


def differences_by_suit(olds: Sequence[Face], news: Sequence[Face], game: Game) -> tuple[str, ...]:
    """Between one card's faces. A difference that only some suits have names them."""
    suits_by_difference: dict[str, list[str]] = {}
    for old, new in zip(olds, news, strict=True):
        for difference in _between(old, new, game):
            suits_by_difference.setdefault(difference, []).append(new.suit)
    return tuple(
        difference if len(suits) == len(news) else f"{difference} ({listed(suits)})"
        for difference, suits in suits_by_difference.items()
    )


def _between(old: Face, new: Face, game: Game) -> Iterator[str]:
    lost = [_in_words(old, each) for each in old.abilities if each not in new.abilities]
    gained = [_in_words(new, each) for each in new.abilities if each not in old.abilities]
    if lost and gained:
        yield f"{listed(gained)} replaces {listed(lost)}"
    elif lost or gained:
        yield f"{'loses' if lost else 'gains'} {listed(lost or gained)}"
    for key in (
        key for key in (*SWITCHES, *NUMBERS, "type", "keywords", "not_on") if key in engine_of(game).words
    ):
        was, now = getattr(old, key), getattr(new, key)
        if was != now and key in SWITCHES:
            yield _SWITCHED[key][now]
        elif was != now:
            yield f"{key.replace('_', ' ')} {_written(now)}, not {_written(was)}"
    if old.rank != new.rank:
        yield f"rank {new.rank}, not {old.rank}"
    if looks := [key for name, key in _LOOKS.items() if getattr(old, name) != getattr(new, name)]:
        yield f"new {listed(looks)}"


def _in_words(face: Face, ability: Ability) -> str:
    if face.type:
        return (
            f'"{with_text(replace(face, abilities=(ability,), keywords=(), upkeep=0), {}).text.rstrip(".")}"'
        )
    return f'"{describe_abilities([ability])}"' + (f" (with {ability.option})" if ability.option else "")


def _written(value: object) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, tuple) else str(value)
