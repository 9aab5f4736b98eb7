"""Which of the player's mods alter one table, or would if they were on, and how."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from operator import attrgetter
from textwrap import shorten

from game.logic.content import Content
from game.logic.content.changes import differences_by_suit
from game.logic.english import counted, listed, sentence_case
from game.logic.kernel.cards import Face
from game.logic.kernel.game import Game
from game.logic.kernel.pack import Pack
from game.logic.modes.deal_code.fingerprints import faces_in_play
from game.storage.mods import Mod

_MOST_NAMED, _MOST_LINES, _LONGEST_LINE = 4, 30, 300


@dataclass(frozen=True)
class TableMod:
    id: str
    name: str
    on: bool
    in_force: bool
    """Otherwise it is off, or only offers a deck or a preset."""
    summary: str
    """A line on what it does, or would."""
    details: tuple[str, ...] = ()
    """A line for each card that it changes."""

    def __str__(self) -> str:
        return f"{self.name}: {self.summary}"


def table_mods(
    mods: Iterable[Mod], content: Content, game: Game, pack: Pack, also: Container[str] = ()
) -> list[TableMod]:
    """In load order. `content` is what the mods add up to, and where the game and the pack are from.

    Those whose ids are in `also` are listed even if they have no part in the table.
    """
    found = []
    for mod in mods:
        part = _Part(mod, mod.before, mod.after, content, game, pack) if mod.before and mod.after else None
        if part and (listing := part.listing()):
            found.append(listing)
        elif mod.id in also:
            found.append(TableMod(mod.id, mod.name, mod.on, False, "Has no part in this table as it stands."))
    return found


def mods_in_force(mods: Iterable[Mod], content: Content, game: Game, pack: Pack) -> list[TableMod]:
    """A saved table has cards of its own, which the mods of today may have had no part in."""
    if pack.content_hash != content.hash:
        return []
    return [mod for mod in table_mods(mods, content, game, pack) if mod.in_force]


@dataclass(frozen=True)
class _Part:
    """One mod's part in a table."""

    mod: Mod
    before: Content
    after: Content
    now: Content
    game: Game
    pack: Pack

    def listing(self) -> TableMod | None:
        mod, changed = self.mod, self._changed_cards()
        deeds = [*self._brings(), *self._changes(changed)]
        if not (said := deeds or [*self._offers()]):
            return None
        summary = f"{sentence_case('; '.join(said))}."
        return TableMod(mod.id, mod.name, mod.on, mod.on and bool(deeds), summary, _details(changed))

    def _owns(self, full_id: str) -> bool:
        return full_id.startswith(f"{self.mod.id}:")

    def _has_the_last_word(self, before: object, after: object, now: object) -> bool:
        """Whether it changes a thing that nothing later changes again."""
        return before != after and now == (after if self.mod.on else before)

    @cached_property
    def _families(self) -> list[str]:
        faces = (face for deck in self.pack.decks for face in faces_in_play(self.pack, deck))
        return [*dict.fromkeys(face.family for face in faces)]

    def _brings(self) -> Iterator[str]:
        decks = [self.now.decks[deck] for deck in dict.fromkeys(self.pack.deck_ids) if deck in self.now.decks]
        bases = (self.now.decks.get(deck.based_on) for deck in decks)
        own_decks = [deck.name for deck in (*decks, *filter(None, bases)) if self._owns(deck.id)]
        things = ["this game"] if self._owns(self.game.id) else []
        if not things and any(map(self._owns, self.game.based_on)):
            things.append("the game that this is based on")
        if own_decks and not (self._owns(self.game.id) and self.pack.deck_ids[0] == self.game.deck):
            things.append(f"the deck {listed(dict.fromkeys(own_decks))}")
        if cards := [self._name_of(family) for family in self._families if self._owns(family)]:
            things.append(f"the card {cards[0]}" if len(cards) == 1 else counted(len(cards), "new card"))
        if things:
            yield f"brings {listed(things)}"

    def _changes(self, cards: Iterable[Face]) -> Iterator[str]:
        contents = self.before, self.after, self.now
        things = _first_few(
            [f"the {card.plural}" if card.suit else card.name for card in cards], "other card"
        )
        suits = [
            suit
            for suit in self.pack.suits
            if suit in self.before.suits and self._has_the_last_word(*(each.suits[suit] for each in contents))
        ]
        things += [f"the look of {listed(suits)}"] if suits else []
        if self._has_the_last_word(*(each.backs.get(self.game.id) for each in contents)):
            things.append("the card back")
        if things:
            yield f"changes {listed(things)}"

    def _offers(self) -> Iterator[str]:
        decks = (deck for deck in self.after.decks.values() if self._owns(deck.id))
        presets = self.mod.layer.presets if self.mod.layer else {}
        things = [f"the deck {deck.name}" for deck in decks if self.now.deals(self.game.id, deck)]
        things += [f"the preset {name}" for game, name in presets if game == self.game.id]
        if things:
            yield f"only offers {listed(_first_few(things, 'other'))}"

    def _changed_cards(self) -> dict[Face, list[str]]:
        """By a face of each, as it was. A card that it adds is not among them."""
        changed = {}
        for family in self._families:
            old, new = self.before.families.get(family), self.after.families.get(family)
            if old and new and old is not new and (how := [*self._differences(family)]):
                changed[old.faces(self.game)[0]] = how
        return changed

    def _differences(self, family: str) -> Iterator[str]:
        cards = [content.families[family] for content in (self.before, self.after, self.now)]
        if self._has_the_last_word(*(card.suits for card in cards)):
            yield f"comes in {listed(cards[1].suits) or 'no suit'}"
        olds, news, nows = ({face.suit: face for face in card.faces(self.game)} for card in cards)
        suits = [suit for suit in nows if suit in olds and suit in news]
        changed = [self._as_changed(olds[suit], news[suit], nows[suit]) for suit in suits]
        yield from differences_by_suit([olds[suit] for suit in suits], changed, self.game)

    def _as_changed(self, old: Face, new: Face, now: Face) -> Face:
        names = (each.name for each in fields(Face))
        kept = (name for name in names if self._has_the_last_word(*map(attrgetter(name), (old, new, now))))
        return replace(old, **{name: getattr(new, name) for name in kept})

    def _name_of(self, family: str) -> str:
        return self.now.families[family].faces(self.game)[0].name


def _details(changed: Mapping[Face, Sequence[str]]) -> tuple[str, ...]:
    """They go to every guest of a LAN room, so there is a limit."""
    lines = [
        shorten(f"{card.name}: {'; '.join(how)}.", _LONGEST_LINE, placeholder="…")
        for card, how in changed.items()
    ]
    more = [f"And {counted(len(rest), 'more card')}."] if (rest := lines[_MOST_LINES:]) else []
    return *lines[:_MOST_LINES], *more


def _first_few(things: Sequence[str], other: str) -> list[str]:
    if len(things) <= _MOST_NAMED:
        return [*things]
    return [*things[: _MOST_NAMED - 1], counted(len(things) - _MOST_NAMED + 1, other)]
