"""What a pack means to a game of tricks: its suits, its penalties, and which of its cards are dealt."""

from collections import Counter
from collections.abc import Iterable

from game.logic.games.tricks.options import LARGEST_HAND, TricksOptions
from game.logic.kernel.cards import Card
from game.logic.kernel.pack import Pack


class TrickDeck:
    def __init__(self, pack: Pack, seats: int, options: TricksOptions) -> None:
        self._faces = faces = {card: pack.faces[card] for card in pack.cards}
        self.suits = tuple(dict.fromkeys(face.suit for face in faces.values() if face.suit))
        self.points = {card: face.trick_points for card, face in pack.faces.items()}
        self.penalties = frozenset(card for card, face in faces.items() if face.trick_points < 0)
        safe_suits = {face.suit for face in faces.values() if face.trick_points >= 0}
        self.penalty_suits = tuple(suit for suit in self.suits if suit not in safe_suits)
        """Those in which every card is a penalty."""
        self.in_penalty_suit = frozenset(card for card in faces if faces[card].suit in self.penalty_suits)
        self.lead_suits = {face.suit for face in faces.values() if face.leads}

        self.hand_size = options.hand_size or min(max(1, len(pack.cards) // seats), LARGEST_HAND)
        spare = max(0, len(pack.cards) - seats * self.hand_size) if options.trim_deck else 0
        self.left_out = tuple(sorted(pack.cards, key=self._worth_keeping)[:spare])
        """The cards that everyone knows are not dealt."""
        self.cards = list((Counter(pack.cards) - Counter(self.left_out)).elements())
        by_suit = options.suit_shoots_moon and self.penalty_suits
        needed = self.in_penalty_suit if by_suit else self.penalties
        self.moon_cards = tuple(card for card in self.cards if card in needed and options.moon != "none")
        """Whoever takes them all shoots the moon."""

    def _worth_keeping(self, card: Card) -> tuple[bool, int, int]:
        face = self._faces[card]
        is_special = face.leads or face.trump or face.trick_points != 0
        return is_special, face.strength, -self.suits.index(face.suit) if face.suit else 0

    def opener(self, cards: Iterable[Card]) -> Card | None:
        """Which of these must lead the first trick: one that `leads`, or else the lowest of its suit."""
        faces = (self._faces[card] for card in cards if self._faces[card].suit in self.lead_suits)
        found = min(faces, key=lambda face: (not face.leads, face.strength, face.card), default=None)
        return found.card if found else None
