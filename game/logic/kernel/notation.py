"""Typed text to cards and moves, forgiving letter case, order, spacing and the usual shorthands."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product

from game.logic.english import plain, plural
from game.logic.errors import IllegalMove
from game.logic.kernel.cards import JOKERS, Card, Face
from game.logic.kernel.moves import Move
from game.logic.kernel.suits import Suit
from game.logic.wording import refused, wording

LONGEST_MOVE = 400
SEAT = "seat"
"""Before a number, it leaves no doubt that the number is a seat."""
_SPELLINGS = wording("spellings")
_MOST_WORDS = 6
"""In the name of one card."""
_SEPARATORS = str.maketrans(dict.fromkeys(",;、。!", " ") | dict.fromkeys("\ufe0e\ufe0f"))
_KICKER_SIGNS = str.maketrans("+带", "  ")


def words_of(text: str) -> list[str]:
    return plain(text).translate(_SEPARATORS).casefold().strip().removesuffix(".").split()


def unpacked(word: str, pieces: Collection[str], sizes: Collection[int] = ()) -> list[str] | None:
    """A word such as 4445 as the pieces that spell it, so many of them. Raises IllegalMove if in doubt."""
    lengths = {len(piece) for piece in pieces if piece}
    # Two ways to each letter show a doubt, and there may be billions. `sizes` needs two for each count.
    ways: list[dict[int, list[list[str]]]] = [{0: [[]]}, *({} for _ in word)]
    for start, reached in enumerate(ways):
        for end in (start + length for length in lengths if start + length <= len(word)):
            for count, befores in reached.items() if word[start:end] in pieces else ():
                afters = ways[end].setdefault(count + 1 if sizes else 0, [])
                afters[:] = [*afters, *([*before, word[start:end]] for before in befores)][:2]
    found = sorted(way for count, each in ways[-1].items() if not sizes or count in sizes for way in each)
    if len(found) > 1:
        raise refused(
            "common.run_together", word=word, ways=[" ".join(way).upper()[:40] for way in found[:2]]
        )
    return found[0] if found else None


class Notation:
    """Reads moves of the form VERB CARDS SUIT SEAT, where any part may be missing.

    Where `ranks_will_do`, a play is a set of cards. Elsewhere it is one card, and what follows is its choice.
    """

    def __init__(self, faces: Mapping[Card, Face], verbs: Collection[str], *, ranks_will_do: bool) -> None:
        self._faces, self._ranks_will_do = faces, ranks_will_do
        self._verbs: dict[str, str] = {
            word: verb for word, verb in _SPELLINGS["verbs"].items() if verb in verbs
        }
        self._verbs |= {verb: verb for verb in (*verbs, "play")}
        self._exact = {card.casefold(): card for card in faces}
        self._all_suits = tuple(dict.fromkeys(face.own_suit for face in faces.values() if face.own_suit))
        self._suits = {word: meant[0] for word, meant in self._suits_meant.items() if len(meant) == 1}

    def card(self, word: str) -> Card | None:
        """The card that a word can only mean."""
        if exact := self._exact.get(word.casefold()):
            return exact
        faces = self._cards.get(squeezed(word), ())
        return faces[0].card if len(faces) == 1 else None

    def move(self, text: str, hand: Sequence[Card]) -> Move:
        if len(text) > LONGEST_MOVE:
            raise refused("common.too_long", most=LONGEST_MOVE)
        words = words_of(plain(text).translate(_KICKER_SIGNS) if self._ranks_will_do else text)
        if not words:
            raise refused("common.empty")
        verb = self._take_verb(words)
        named: list[str] = []
        choice, target = "", None
        while words:
            word, has_its_card = words[0], bool(named) and not self._ranks_will_do
            is_suit = word in self._suits and not choice
            if word == SEAT and words[1:] and named and target is None and _is_seat(words[1]):
                target, words = int(words[1]), words[2:]
            elif not (has_its_card and (is_suit or _is_seat(word))) and (length := self._name_length(words)):
                named, words = [*named, " ".join(words[:length])], words[length:]
            elif is_suit:
                choice, words = self._suits[word], words[1:]
            elif pieces := self._pieces_of(word):
                words = pieces + words[1:]
            elif named and target is None and _is_seat(word):
                target, words = int(word), words[1:]
            elif word in _SPELLINGS["fillers"]:
                words = words[1:]
            else:
                raise self._not_understood(word, hand)
        return Move(verb, self._picked(named, hand), choice, target)

    def _take_verb(self, words: list[str]) -> str:
        """The first word of "draw 2 red" is no verb. That of "draw 4" is, since it may mean to accept."""
        faces = self._cards.get(squeezed(" ".join(words)), ())
        is_wild_with_suit = squeezed(" ".join(words[:-1])) in self._cards and words[-1] in self._suits
        if words[0] not in self._verbs or (faces and faces[0].suit) or is_wild_with_suit:
            return "play"
        return self._verbs[words.pop(0)]

    def _name_length(self, words: Sequence[str]) -> int:
        """How many of the first words name one card or rank; 0 if none do."""
        for length in range(min(len(words), _MOST_WORDS), 1, -1):
            first, *rest = run = words[:length]
            are_apart = (self._ranks_will_do and all(map(self._is_name, run))) or (
                first in self._exact and all(word in self._suits or _is_seat(word) for word in rest)
            )
            if squeezed(" ".join(run)) in self._cards and not are_apart:
                return length
        return int(self._is_name(words[0]))

    def _is_name(self, word: str) -> bool:
        return squeezed(word) in self._cards or (self._ranks_will_do and squeezed(word) in self._ranks)

    def _pieces_of(self, word: str) -> list[str] | None:
        """A run of cards, a run of ranks, or a wild with its suit. So the D of 333D is a joker."""
        whole = squeezed(word)
        if whole in _SPELLINGS["both_jokers"] and all(joker in self._faces for joker in JOKERS):
            return [joker.casefold() for joker in JOKERS]
        if not self._ranks_will_do:
            for suit in self._suits:
                faces = self._cards.get(whole.removesuffix(suit), ())
                if faces and faces[0].wild:
                    return [whole.removesuffix(suit), suit]
            return None
        cards = unpacked(whole, self._cards) if not whole.isdecimal() else None
        return cards or unpacked(whole, self._ranks)

    def _picked(self, names: Sequence[str], hand: Sequence[Card]) -> tuple[Card, ...]:
        """The cards named in full, and then for each rank a card of the hand that is still free."""
        ranks = self._ranks if self._ranks_will_do else {}
        vague = [
            name
            for name in names
            if name not in self._exact and (squeezed(name) in ranks or not self.card(name))
        ]
        cards = [card for name in names if name not in vague and (card := self.card(name))]
        for name in vague:
            cards.append(
                self._spare(name, ranks.get(squeezed(name)) or self._cards[squeezed(name)], hand, cards)
            )
        return tuple(cards)

    def _spare(self, name: str, meant: Sequence[Face], hand: Sequence[Card], taken: list[Card]) -> Card:
        held = [card for card in hand if self._faces[card] in meant]
        free = [card for card in held if held.count(card) > taken.count(card)]
        if not free:
            raise refused("common.too_few", held=held, wanted=dict.fromkeys(face.plural for face in meant))
        kinds = {self._faces[card].rank if self._ranks_will_do else card: None for card in free}
        if len(kinds) > 1:
            raise refused("common.which_kind", word=name, kinds=kinds)
        return free[0]

    def _not_understood(self, word: str, hand: Sequence[Card]) -> IllegalMove:
        if faces := self._ranks.get(squeezed(word)):
            example = next((face for face in faces if face.card in hand), faces[0])
            return refused("common.which_card", face=example)
        if len(suits := self._suits_meant.get(word, [])) > 1:
            return refused("common.which_kind", word=word, kinds=suits)
        return refused("common.not_understood", word=word)

    @cached_property
    def _suits_meant(self) -> dict[str, list[str]]:
        """By each spelling. Two suits may share an initial, but a suit's name and letter are its own."""
        shorthands: dict[str, list[str]] = {}
        for suit in self._all_suits:
            for spelling in _spell_suit(suit, self._all_suits):
                shorthands.setdefault(spelling, []).append(suit.name)
        letters = {suit.letter.casefold(): [suit.name] for suit in self._all_suits if suit.letter}
        return shorthands | letters | {suit.name: [suit.name] for suit in self._all_suits}

    @cached_property
    def _cards(self) -> dict[str, list[Face]]:
        return self._index(lambda face: _spell_card(face, self._all_suits), lambda face: face.card)

    @cached_property
    def _ranks(self) -> dict[str, list[Face]]:
        return self._index(_spell_rank_alone, lambda face: face.rank)

    def _index(
        self, spell: Callable[[Face], Iterable[str]], proper: Callable[[Face], str]
    ) -> dict[str, list[Face]]:
        """The faces that each spelling may mean. One card's `proper` spelling is no other's shorthand."""
        shorthands: dict[str, list[Face]] = {}
        propers: dict[str, list[Face]] = {}
        for face in self._faces.values():
            propers.setdefault(squeezed(proper(face)), []).append(face)
            for spelling in dict.fromkeys(spell(face)):
                shorthands.setdefault(spelling, []).append(face)
        return shorthands | propers


def _is_seat(word: str) -> bool:
    return word.isdecimal() and len(word) <= 2


def squeezed(words: str) -> str:
    return "".join(words.casefold().replace("-", " ").replace("_", " ").split())


@lru_cache(maxsize=256)
def _spell_suit(suit: Suit, among: tuple[Suit, ...]) -> tuple[str, ...]:
    """Its name, one of it, its signs, and each start of its name up to the first that is no other's."""
    name, others = suit.name, [other.name for other in among if other != suit]
    singulars = [name[:-cut] for cut in (1, 2) if plural(name[:-cut]) == name]
    starts = [
        name[: at + 1] for at in range(len(name)) if not at or any(o.startswith(name[:at]) for o in others)
    ]
    signs = [sign.translate(_SEPARATORS) for sign in suit.signs]
    return tuple(dict.fromkeys(filter(None, (name, *singulars, suit.letter.casefold(), *starts, *signs))))


def _spell_rank(face: Face) -> tuple[str, ...]:
    return squeezed(face.rank), squeezed(face.name), *_SPELLINGS["ranks"].get(face.rank, ())


def _spell_rank_alone(face: Face) -> tuple[str, ...]:
    """Where suits do not matter, so that a D need not be diamonds."""
    return *_spell_rank(face), *_SPELLINGS["ranks_alone"].get(face.rank, ())


def _spell_card(face: Face, suits: tuple[Suit, ...]) -> Iterator[str]:
    if not (own := face.own_suit):
        yield from _spell_rank(face)
        return
    initials = _SPELLINGS["ranks_beside_a_colour"].get(face.rank, ()) if own.is_colour else ()
    for rank, suit in product((*_spell_rank(face), *initials), _spell_suit(own, suits)):
        if not (suit == "s" and rank.isalpha() and len(rank) > 2):  # "kings" is no spade
            yield rank + suit
        yield from (suit + rank, f"{rank}of{suit}")
