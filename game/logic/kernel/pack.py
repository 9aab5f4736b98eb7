"""The cards that a match is played with."""

from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Annotated, TypeVar, cast

from pydantic import Field

from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Art, Base64, Card, Cards, Face, Image
from game.logic.kernel.suits import Suit
from game.versions import NotUnderstood

ArtT = TypeVar("ArtT", bound=Art | None)


@dataclass(frozen=True, slots=True, eq=False)
class Pack:
    """A save carries its pack, so it outlives changes to the YAML."""

    deck_ids: tuple[str, ...]
    decks: tuple[Cards, ...]
    faces: dict[Card, Face]
    content_hash: str
    deck_names: tuple[str, ...] = ()
    back: Art = ""
    room: Image | None = None
    """The picture that its game is played in. It is here so that it travels with the cards' images."""
    images: dict[str, Base64] = field(default_factory=dict)
    """The data of each Image in use, by its key."""
    copies: int = 1
    """How many of each deck the engine shuffles together."""
    suits: Annotated[dict[str, Suit], Field(exclude=True)] = field(default_factory=dict)
    """The suits and colours, gathered from its faces. By name, in the order that a hand is sorted."""

    def __post_init__(self) -> None:
        """A pack from YAML gathers its images here, and one from JSON hands them back to its faces."""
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
        faces = {card: face.among(suits.values()) for card, face in faces.items()}
        pictures = {"back": whole(self.back), "room": whole(self.room), "images": used}
        for name, value in {"faces": faces, "suits": suits, **pictures}.items():
            object.__setattr__(self, name, value)

    def _suits_in_use(self) -> dict[str, Suit]:
        for face in (face for face in self.faces.values() if face.suit):
            if [suit.name for suit in face.palette] != [face.suit]:
                raise ValueError(f"the card {face.card} lacks its suit")
        used = {face.suit: face.palette[0] for face in self.faces.values() if face.suit}
        return dict(sorted(used.items(), key=lambda each: each[1].place))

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
