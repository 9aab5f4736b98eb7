"""A card being made, the words that its game offers, and what the loader makes of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.logic.content import Content, ContentError, shipped_content
from game.logic.content.fitness import deck_problems
from game.logic.engines import engine_of
from game.logic.english import as_sentence
from game.logic.kernel.card_text import with_text
from game.logic.kernel.cards import Ability, Art, Effect, Face, Image
from game.logic.kernel.game import Game
from game.logic.kernel.pack import Pack
from game.logic.kernel.suits import Suit
from game.logic.kernel.vocabulary import CARD_TESTS, KEYWORDS, TYPES, VERBS
from game.scenes.workshop.cards import GameCard, successor, trial_deck
from game.scenes.workshop.draft_loading import DRAFT, load_draft
from game.storage.authoring import id_for
from game.storage.mods import Mod
from game.storage.photos import photo_bytes, photo_name
from game.storage.yaml_text import card_text

_TYPE_TRAITS: dict[str, dict[str, int]] = {
    "minion": {"attack": 2, "defence": 2},
    "ritual": {"charges": 3, "upkeep": 0},
}
_LOOKS = "name", "art", "backdrop", "flavour"
_FOLDER = "cards"


def maker_games(content: Content) -> list[Game]:
    """Those in which a card can do something."""
    return [game for game in content.games.values() if engine_of(game).words & VERBS.keys()]


def _spare_rank(content: Content) -> str:
    """So that two new cards can share a deck."""
    taken = {family.traits.get("rank") for family in content.families.values()}
    return next((rank for rank in "XYZWVUNMLGFEB" if rank not in taken), "X")


@dataclass(frozen=True)
class CardDraft:
    game: Game
    face: Face
    usual: Pack = field(compare=False)
    """The game's own deck, which tells what suits and numbers a card may have."""
    suits: tuple[Suit, ...] = ()

    @classmethod
    def new(cls, content: Content, game: Game, name: str, art: Art) -> Self:
        face = Face(card="", family="", name=name, rank="", art=art)
        usual = content.usual_pack(game)
        if engine_of(game).own_decks:
            return cls(game, replace(face, cost=2), usual).of_type(TYPES[0])
        draft = cls(game, face, usual)
        ability = Ability("played", (Effect("draw", 1, "next player"),))
        numbers = {trait: max(getattr(each, trait) for each in draft._usual) for trait in draft.numbers}
        return replace(draft, suits=draft.all_suits).changed(
            rank=_spare_rank(content), abilities=(ability,), **numbers
        )

    @classmethod
    def copy_of(cls, content: Content, card: GameCard) -> Self:
        face, draft = card.face, cls(card.game, card.face, content.usual_pack(card.game), card.family.palette)
        is_taken = any(each.rank == face.rank for each in draft._usual)
        return draft.changed(rank=_spare_rank(content) if is_taken or face.rank[3:] else face.rank)

    def kept_up_with(self, content: Content) -> Self:
        game = successor(self.game, content)
        return replace(self, game=game, usual=content.usual_pack(game))

    def changed(self, **traits: Any) -> Self:
        return replace(self, face=replace(self.face, **traits))

    @property
    def photo(self) -> Image | None:
        """The image that shows."""
        return self.face.backdrop or (self.face.art if isinstance(self.face.art, Image) else None)

    def pictured(self, art: Art, *, fills_card: bool = False) -> Self:
        return self.changed(art="", backdrop=art) if fills_card else self.changed(art=art, backdrop=None)

    def looking_like(self, other: "CardDraft") -> Self:
        scenery = other.face.scenery if self.face.type else ""
        return self.changed(scenery=scenery, **{trait: getattr(other.face, trait) for trait in _LOOKS})

    def of_type(self, kind: str) -> Self:
        """With the numbers that the type needs, and none that it cannot have."""
        blank = {trait: 0 for traits in _TYPE_TRAITS.values() for trait in traits}
        return self.changed(type=kind, keywords=(), **(blank | _TYPE_TRAITS.get(kind, {})))

    # What the form may offer.

    @property
    def _usual(self) -> list[Face]:
        return list(self.usual.faces.values())

    @property
    def all_suits(self) -> tuple[Suit, ...]:
        """Of one kind, since a card has suits or colours. A copy may bring some that the deck lacks."""
        suits = {suit.name: suit for suit in (*self.usual.suits.values(), *self.suits)}.values()
        return tuple(suit for suit in suits if suit.kind == (self.suits or [*suits])[0].kind)

    @property
    def numbers(self) -> list[str]:
        if self.face.type:
            return ["cost", *_TYPE_TRAITS.get(self.face.type, {})]
        return self.offered(("strength", "points"))

    def offered(self, words: Iterable[str], usual: str = "") -> list[str]:
        """Those that the game accepts. A default needs no accepting."""
        return [word for word in words if word == usual or word in engine_of(self.game).words]

    @property
    def card_tests(self) -> list[str]:
        return [key for key, (where, _) in CARD_TESTS.items() if self.offered([where])]

    @property
    def testable(self) -> dict[str, str]:
        """The suits and cards that such a test may name, each with its name."""
        suits = {suit.name: suit.name for suit in self.all_suits}
        cards = {face.family: face.name for face in self.usual.families}
        return suits | cards | {"wild": "any wild card"}

    def verbs_under(self, when: str) -> list[str]:
        return [verb for verb in self.offered(VERBS) if when in (VERBS[verb].when or [when])]

    def targets_of(self, verb: str, when: str) -> list[str]:
        """Nobody chooses a player for a card that is drawn."""
        targets = self.offered(VERBS[verb].targets, VERBS[verb].to)
        return [to for to in targets if (when, to) != ("drawn", "chosen player")]

    def aimed(self, effect: Effect, when: str) -> Effect:
        """At a target that it can have under that trigger."""
        return (
            effect if effect.to in self.targets_of(effect.verb, when) else replace(effect, to="next player")
        )

    def new_effect(self, verb: str, minion: str) -> Effect:
        about = VERBS[verb]
        what = {"card": minion, "keyword": next(iter(KEYWORDS))}.get(about.takes, "")
        return Effect(verb, to=about.targets[0], defence=int(about.takes == "pair"), what=what)

    # Writing and reading back.

    @property
    def id(self) -> str:
        """Never a shipped card's, which it would stand in for throughout its mod."""
        wanted = id_for(self.face.name)
        return f"my_{wanted}" if wanted in shipped_content().families else wanted

    def files(self, mod: Mod | None = None) -> dict[str, str | bytes]:
        """Its YAML and then its pictures, by their names within that mod."""
        pictures = {"art": self.face.art, "face": self.face.backdrop}
        photos, names = dict[str, str | bytes](), dict[str, str]()
        for key, image in pictures.items():
            if isinstance(image, Image):
                stem = f"{self.id}_{key}" if photos else self.id
                names[key] = photo_name(image, stem, mod.path / _FOLDER if mod else None)
                photos[f"{_FOLDER}/{names[key]}"] = photo_bytes(image)
        text = card_text(self.id, self.face, self.suits, mod.id if mod else "", names)
        return {f"{_FOLDER}/{self.id}.yaml": text, **photos}

    @property
    def text(self) -> str:
        return str(next(iter(self.files().values())))

    def loaded(self, content: Content) -> tuple[GameCard, Content]:
        """What the loader makes of its files, with just enough content to try it. Raises ContentError."""
        read = load_draft(
            content, self.files(), [replace(content.decks[self.game.deck], games=(self.game.id,))]
        )
        family = read.families[f"{DRAFT}:{self.id}"]
        if problems := deck_problems(trial_deck(read, family, self.game), read.families, read.games):
            raise ContentError(problems)
        face = family.faces(self.game)[0].among(self.usual.suits.values())
        names = {each.card: each.name for kin in read.families.values() for each in kin.faces(self.game)}
        return GameCard(with_text(face, names) if face.type else face, family, self.game), read

    def mistakes(self, error: ContentError) -> list[str]:
        """Without the id that they all start with."""
        said = (
            each.message.removeprefix(f"{DRAFT}:").removeprefix(f"{self.id}: ") for each in error.problems
        )
        return [as_sentence(mistake) for mistake in dict.fromkeys(said)]
