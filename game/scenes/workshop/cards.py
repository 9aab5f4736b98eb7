"""Every card there is, with what a player may search it by, and a table at which to try one."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from game.logic.content import Content
from game.logic.content.catalogue import spelt_out
from game.logic.content.definitions import SWITCHES, Deck, Entry, Family
from game.logic.content.fitness import deck_problems
from game.logic.descriptions.sorcery import card_details
from game.logic.english import as_sentence, sentence_case
from game.logic.errors import SetupError
from game.logic.kernel.action_text import describe_abilities
from game.logic.kernel.cards import Face
from game.logic.kernel.game import Game
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.ui.window import Window

_NUMBERS = ("strength", "points", "value", "trick_points")
_TRIAL_COPIES, _MOST_DEALS = 4, 500


def kind_of(face: Face) -> str:
    acts = face.abilities or face.trump or face.beats_joker or face.leads or face.trick_points
    return face.type or ("wild" if face.wild else "action" if acts else "plain")


def successor(game: Game, content: Content) -> Game:
    """The game as its file now stands or, if its mod has gone, the one most like it."""
    kin = (content.games[each] for each in (game.id, *reversed(game.based_on)) if each in content.games)
    alike = (each for each in content.games.values() if each.engine == game.engine)
    return next(chain(kin, alike))


@dataclass(frozen=True)
class GameCard:
    """A card as one game reads it."""

    face: Face
    family: Family
    game: Game

    @cached_property
    def id(self) -> str:
        return f"{self.family.id} {self.face.suit}".strip()

    @property
    def mod(self) -> str:
        """Empty for a shipped card."""
        return self.family.id.rpartition(":")[0]

    @cached_property
    def words(self) -> str:
        return " ".join((self.face.title, self.id, kind_of(self.face), *self.close_look)).casefold()

    @property
    def close_look(self) -> list[str]:
        return [*self.notes, *filter(None, [self.face.quoted_flavour])]

    @property
    def notes(self) -> list[str]:
        """What it does, a paragraph at a time. A table would leave out what its options switch off."""
        face = self.face
        if face.type:
            return [note for notes in card_details(face, face.keywords, {}).values() for note in notes]
        traits = [trait for trait in SWITCHES if getattr(face, trait)]
        traits += [f"not on {family.rpartition(':')[2]}" for family in face.not_on]
        traits += [f"{trait} {number}" for trait in _NUMBERS if (number := getattr(face, trait))]
        notes = [", ".join(traits).replace("_", " ")]
        for ability in face.abilities:
            option = f"with {ability.option.replace('_', ' ')} on, " if ability.option else ""
            notes.append(option + describe_abilities([ability]))
        return [f"{sentence_case(note)}." for note in notes if note]


def cards_of(content: Content, game: Game, but: Container[str] = ()) -> list[GameCard]:
    """The cards in the game's decks, and those in no deck at all that it could play, `but` those families."""
    families = content.families
    if game in content.duels:
        typed = content.typed_faces(game.id).values()
        return [GameCard(face, families[face.family], game) for face in typed if face.family not in but]
    dealt = {entry.family for deck in content.decks_for(game.id).values() for entry in deck.entries}
    elsewhere = {entry.family for deck in content.decks.values() for entry in deck.entries}

    def could_play(family: Family) -> bool:
        alone = Deck("", "", (game.id,), (Entry(family.id, 1),))
        return "type" not in family.traits and not deck_problems(alone, families, content.games)

    suits = content.usual_pack(game).suits.values()
    return [
        GameCard(face.among(suits), family, game)
        for family in families.values()
        if family.id not in but
        if family.id in dealt or (family.id not in elsewhere and could_play(family))
        for face in family.faces(game)
    ]


def every_card(content: Content) -> list[GameCard]:
    """Each as the first game that has it reads it, duels first."""
    cards: list[GameCard] = []
    for game in sorted(content.games.values(), key=lambda game: game not in content.duels):
        cards += cards_of(content, game, but={card.family.id for card in cards})
    return cards


def by_family(cards: Iterable[GameCard]) -> dict[str, GameCard]:
    first: dict[str, GameCard] = {}
    for card in cards:
        first.setdefault(card.family.id, card)
    return first


def matching(cards: Iterable[GameCard], search: str) -> Iterator[GameCard]:
    words = search.casefold().split()
    return (card for card in cards if not words or all(word in card.words for word in words))


def trial_deck(content: Content, family: Family, game: Game) -> Deck:
    """The game's usual deck, with the card on top if it lacks it."""
    usual = content.decks[game.deck]
    if family.id in usual.counts and game not in content.duels:
        return Deck("trial", "Trial", (game.id,), usual.entries)
    copies = max(1, _TRIAL_COPIES // max(1, len(family.suits)))
    return Deck("trial", "Trial", (game.id,), (Entry(family.id, copies), *usual.entries))


def _trial_rules(content: Content, card: GameCard, options: Mapping[str, object]) -> AnyRules:
    """Raises SetupError."""
    game, deck = card.game, spelt_out(trial_deck(content, card.family, card.game))
    decks = [deck, game.deck] if game in content.duels else [deck]
    return rules_for(game.id, game.usual_seats, options, decks, content)


def warnings_about(content: Content, card: GameCard) -> list[str]:
    """Why it may not do what its text says, as sentences."""
    try:
        rules = _trial_rules(content, card, {})
    except SetupError as refusal:
        return [as_sentence(refusal)]
    faces = (face for face in rules.faces.values() if face.family == card.family.id)
    return [*dict.fromkeys(as_sentence(flaw) for face in faces for flaw in rules.flaws(face))]


def try_card(window: Window, content: Content, card: GameCard) -> None:
    """At a table that is neither saved nor counted. Raises SetupError."""
    rules = _trial_rules(content, card, card.game.sandbox)
    seats = Seat("You"), *[Seat(bot="easy")] * (rules.seats - 1)
    # Dealing until it turns up needs no knowledge of how each game deals.
    for _ in range(_MOST_DEALS):
        room = Room.new(rules, Table(seats, "Trying a card", id=""), home=None)
        if any(rules.faces[held].family == card.family.id for held in room.match.view(0).hand):
            window.go(routes.Play(room))
            return
    raise SetupError(f"{_MOST_DEALS} deals never brought this card to hand")
