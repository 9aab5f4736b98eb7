"""The pictured plays of Landlord's rules page, made from the table's own cards and rules."""

from collections import Counter
from collections.abc import Iterator

from game.logic.english import plural
from game.logic.games.landlord import Landlord
from game.logic.games.landlord.combinations import JOKERS, RUN_RANKS, Rank
from game.logic.kernel.cards import Cards
from game.logic.table.model import Illustration

EXAMPLE_WILD = 9
"""The rank that the examples take to be wild."""


def illustrations(rules: Landlord) -> Iterator[Illustration]:
    names, top, wild = [plural(face.name) for face in rules.ladder.faces], RUN_RANKS.stop, EXAMPLE_WILD

    def example(caption: str, before: list[Rank], play: list[Rank], is_allowed: bool = True) -> Illustration:
        return Illustration(caption, _cards(rules, before), _cards(rules, play), is_allowed)

    yield example("Follow with the same kind and length, but higher", [*range(5)], [*range(2, 7)])
    if rules.ladder.packs > 1:
        yield example("A trio may carry a pair, but never a single", [], [6, 6, 6, 1], False)
        yield example("The longer bomb wins, whatever its rank", [11] * 4, [0] * 5)
    else:
        yield example("A trio carries a kicker, and only the trio counts", [2, 2, 2, 11], [6, 6, 6, 1])
        yield example("A bomb beats any other kind of play", [4, 4, 5, 5, 6, 6], [0] * 4)
    yield example("The rocket beats even a bomb", [10] * 4, [*JOKERS] * rules.ladder.packs)
    if rules.options.wild_rank:
        yield example(f"With {names[wild]} wild, one fills a gap", [], [0, 1, wild, 3, 4])
        caption = f"With {names[wild]} wild, this bomb loses to a natural one"
        yield example(caption, [0] * 4, [11, 11, 11, wild], False)
    else:
        yield example(
            "A plane is trios in a row, and may carry a pair for each", [], [4, 4, 4, 5, 5, 5, 0, 0, 2, 2]
        )
        yield example(f"{names[top]} and jokers stand in no run", [], [*range(top - 4, top + 1)], False)


def _cards(rules: Landlord, ranks: list[Rank]) -> Cards:
    """Of assorted suits, since those do not matter."""
    taken, cards = Counter[Rank](), []
    for rank in ranks:
        alike = [card for card in rules.pack.cards if rules.ladder.rank_of[card] == rank]
        cards.append(alike[(rank + taken[rank]) % len(alike)])
        taken[rank] += 1
    return tuple(cards)
