"""What a game's file says under `cards:`: the traits that cards have in that game alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from game.logic.content.artwork import ModImages
from game.logic.content.definitions import TRAITS, Family, Traits, foreign_to
from game.logic.content.game_files import GameFile
from game.logic.content.problems import Place, Problem, unknown_in_mods
from game.logic.content.reading import read_traits
from game.logic.engines import engine_of
from game.logic.english import listed
from game.logic.kernel.game import Game


@dataclass(frozen=True)
class CardRule:
    game: str
    cards: str
    """As written: `queen`, `hearts` or `queen_of_spades`."""
    traits: Traits
    place: Place
    places: Mapping[str, Place]
    gives_way: bool
    """Whether a mod's change to a card in all games replaces it."""


def read_card_rules(file: GameFile, images: ModImages) -> Iterator[CardRule]:
    gives_way = file.keys["cards_give_way"].switch("cards_give_way")
    for cards, node in file.keys["cards"].fields().items():
        fields = node.fields(TRAITS)
        traits, places = read_traits(fields, images), {key: each.place for key, each in fields.items()}
        if "points" in fields and "points" not in (words := engine_of(file.game).words):
            advice = '; did you mean "trick_points"?' if "trick_points" in words else ""
            fields["points"].complain(f'{file.game.title} cannot use "points"{advice}')
        for key, value in [*traits.items()]:
            for fault in _faults(file.game, key, value):
                fields[key].complain(fault)
                traits.pop(key, None)
        yield CardRule(file.game.id, cards, traits, node.place, places, gives_way)


def _faults(game: Game, key: str, value: Any) -> Iterator[str]:
    return filter(None, (foreign_to(game, key, each) for each in (value if key == "abilities" else [value])))


def cards_meant(
    rule: CardRule, families: Mapping[str, Family], prefix: str
) -> list[tuple[Family, str]] | Problem:
    """Each family with the one suit that is meant, or with "" for all of them."""

    def family(written: str) -> Family | None:
        return families.get(prefix + written) or families.get(written)

    if whole := family(rule.cards):
        return [(whole, "")]
    if of_suit := [(each, rule.cards) for each in families.values() if rule.cards in each.suits]:
        return of_suit
    card, _, suit = rule.cards.rpartition("_of_")
    if not (one := family(card)):
        suits = (suit for each in families.values() for suit in each.suits)
        ranks = {each.traits.get("rank", "").lower(): each.id for each in reversed([*families.values()])}
        typed = {
            suit.card(rank).lower(): f"{name} of {suit.name}"
            for rank, name in ranks.items()
            for suit in families[name].palette
        }
        if meant := (typed | ranks).get(card or rule.cards):
            return rule.place.problem(f'cards go by their ids: write "{meant}", or the like')
        return rule.place.problem(unknown_in_mods("card", card or rule.cards, {*families, *suits}))
    if suit not in one.suits:
        return rule.place.problem(f'"{card}" comes in {listed(one.suits) or "no suit"}, and not in {suit}')
    return [(one, suit)]
