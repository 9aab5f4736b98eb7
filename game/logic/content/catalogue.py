"""All the cards and decks there are, and the pack that a table makes of them."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.logic.cards import Pack
from game.logic.content.definitions import Deck, Family
from game.logic.content.nodes import keyword
from game.logic.errors import SetupError
from game.logic.slots import Machine
from game.logic.wording import unknown


@dataclass(frozen=True, eq=False)
class Content:
    families: Mapping[str, Family]
    decks: Mapping[str, Deck]
    machine: Machine | None = None
    _packs: dict[tuple[str, tuple[str, ...]], Pack] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def hash(self) -> str:
        """Changes with what the files say, and not with their comments or layout."""
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    def decks_for(self, game: str) -> dict[str, Deck]:
        return {deck.id: deck for deck in self.decks.values() if game in deck.games}

    def pack(self, game: str, deck_ids: tuple[str, ...]) -> Pack:
        if (game, deck_ids) not in self._packs:
            self._packs[game, deck_ids] = self._make_pack(game, deck_ids)
        return self._packs[game, deck_ids]

    def _make_pack(self, game: str, deck_ids: tuple[str, ...]) -> Pack:
        offered = self.decks_for(game)
        for deck_id in deck_ids:
            if keyword(deck_id) not in offered:
                raise SetupError(unknown("deck", deck_id, offered))
        decks = [offered[keyword(deck_id)] for deck_id in deck_ids]
        faces = [
            [
                face
                for family, count in deck.counts.items()
                for face in self.families[family].faces(game) * count
            ]
            for deck in decks
        ]
        return Pack(
            deck_ids=tuple(deck.id for deck in decks),
            decks=tuple(tuple(face.card for face in deck) for deck in faces),
            faces={face.card: face for deck in faces for face in deck},
            content_hash=self.hash,
        )
