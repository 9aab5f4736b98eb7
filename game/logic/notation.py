"""Typed text to cards and moves, forgiving letter case, order and spacing."""

from collections.abc import Collection, Mapping, Sequence

from game.logic.cards import Card, Face
from game.logic.errors import IllegalMove
from game.logic.moves import Move

_TYPED = str.maketrans({"♠": "s", "♥": "h", "♦": "d", "♣": "c", ",": " ", "\ufe0f": None})


def words_of(text: str) -> list[str]:
    return text.translate(_TYPED).lower().split()


class Notation:
    """Reads moves of the form VERB CARDS SUIT SEAT, where any part may be missing."""

    def __init__(self, faces: Mapping[Card, Face], verbs: Collection[str], *, ranks_will_do: bool) -> None:
        self._faces = faces
        self._verbs = verbs
        self._cards = {card.lower(): card for card in faces}
        self._ranks = {face.rank.lower(): face for face in faces.values()} if ranks_will_do else {}
        suits = {face.suit for face in faces.values() if face.suit}
        self._suits = {word: suit for suit in suits for word in (suit, suit.rstrip("s"), suit[0])}

    def card(self, word: str) -> Card | None:
        return self._cards.get(word.translate(_TYPED).lower())

    def move(self, text: str, hand: Sequence[Card]) -> Move:
        words = words_of(text)
        if not words:
            raise IllegalMove("Type a move.")
        verb = words.pop(0) if words[0] in (*self._verbs, "play") else "play"
        cards: list[Card] = []
        ranks: list[Face] = []
        choice, target = "", None
        for word in words:
            if word in self._cards:
                cards.append(self._cards[word])
            elif word in self._ranks:
                ranks.append(self._ranks[word])
            elif word in self._suits and not choice:
                choice = self._suits[word]
            elif cards and target is None and word.isdecimal() and len(word) <= 2:
                target = int(word)
            else:
                raise IllegalMove(f'"{word[:20]}" is not a card or a move in this game.')
        for wanted in ranks:
            cards.append(self._spare(wanted, hand, cards))
        return Move(verb, tuple(cards), choice, target)

    def _spare(self, wanted: Face, hand: Sequence[Card], taken: list[Card]) -> Card:
        held = [card for card in hand if self._faces[card].rank == wanted.rank]
        for card in held:
            if held.count(card) > taken.count(card):
                return card
        raise IllegalMove(f"You do not have {'that many' if held else 'any'} {wanted.plural}.")
