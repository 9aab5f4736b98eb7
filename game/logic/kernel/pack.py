"""The cards that a match is played with."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TypeVar, cast

from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Art, Base64, Card, Cards, Face, Image
from game.logic.kernel.suits import Suit
from game.versions import NotUnderstood

ArtT = TypeVar("ArtT", bound=Art | None)


def with_palette(face: Face, suits: Mapping[str, Suit]) -> Face:
    """The face as it looks in a pack of those suits."""
    palette = (suits[face.suit],) if face.suit else tuple(suits.values()) if face.wild else ()
    return face if palette == face.palette else replace(face, palette=palette)


@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    """A save carries its pack, so it outlives changes to the YAML."""

    deck_ids: tuple[str, ...]
    decks: tuple[Cards, ...]
    faces: dict[Card, Face]
    content_hash: str
    deck_names: tuple[str, ...] = ()
    back: Art = ""
    images: dict[str, Base64] = field(default_factory=dict)
    """The data of each Image in use, by its key."""
    copies: int = 1
    """How many of each deck the engine shuffles together."""
    suits: dict[str, Suit] = field(default_factory=dict)
    """The suits and colours of its cards, by name, in the order that a hand is sorted."""

    def __post_init__(self) -> None:
        """A pack from YAML gathers its images and suits here, and one from JSON hands them to its faces."""
        used: dict[str, str] = {}

        def whole(art: ArtT) -> ArtT:
            if not isinstance(art, Image):
                return art
            used[art.key] = art.data or self.images.get(art.key, "")
            return cast(ArtT, Image(art.key, used[art.key]))

        suits = self._suits_in_use()
        faces = {
            card: replace(face, art=whole(face.art), backdrop=whole(face.backdrop))
            if face.backdrop or isinstance(face.art, Image)
            else face
            for card, face in self._worded().items()
        }
        faces = {card: with_palette(face, suits) for card, face in faces.items()}
        for name, value in (("faces", faces), ("back", whole(self.back)), ("images", used), ("suits", suits)):
            object.__setattr__(self, name, value)

    def _suits_in_use(self) -> dict[str, Suit]:
        used = {face.suit for face in self.faces.values() if face.suit}
        known = self.suits | {suit.name: suit for face in self.faces.values() for suit in face.palette}
        for name in used - known.keys():
            raise ValueError(f'the pack lacks the suit "{name}"')
        return {name: known[name] for name in sorted(used, key=lambda name: known[name].place)}

    def _worded(self) -> dict[Card, Face]:
        names = {card: face.name for card, face in self.faces.items()}
        try:
            return {
                card: with_text(face, names) if face.type and not face.text else face
                for card, face in self.faces.items()
            }
        except KeyError as word:
            raise NotUnderstood.holding(word.args[0]) from None

    @property
    def cards(self) -> list[Card]:
        return list(chain(*self.decks)) * self.copies

    @property
    def families(self) -> list[Face]:
        """One face for each family, in the deck's order."""
        return list({face.family: face for face in self.faces.values()}.values())
