"""The choices for a table while they are being made."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.bots.bot import levels_of
from game.logic.content import Content
from game.logic.engines import engine_of
from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.options import MATCH_LENGTH, Options, Value
from game.logic.kernel.rivals import AVATARS
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Seat, introduce, with_next_partner
from game.logic.match import rules_for
from game.logic.match_length import MatchLength, preset_among, with_preset
from game.scenes.nameplates import newcomer
from game.storage.choices import TableChoices

_USUAL_BOT = Seat(bot="normal")
_LEVEL_ORDER = ("easy", "normal", "expert", "random")


class Trial(NamedTuple):
    """What comes of dealing the choices as they stand."""

    rules: AnyRules | None
    obstacle: str = ""


class TableDraft:
    def __init__(self, game: Game, last: TableChoices | None, me: Seat, decks: Container[str]) -> None:
        """Start from the last choices if they still fit the game, or else with `me` against bots."""
        self.game, self.engine = game, engine_of(game)
        self.kinds = [None, *(level for level in _LEVEL_ORDER if level in levels_of(game))]
        self.name, self.wager = "", last.wager if last else ""
        self.options = self.engine.read_options(game, {})
        self.seats = list(introduce([me, *[_USUAL_BOT] * (game.usual_seats - 1)]))
        if last and len(last.seats) in game.seats and all(seat.bot in self.kinds for seat in last.seats):
            with suppress(SetupError):
                options = self.engine.read_options(game, last.options)
                self.seats, self.options = list(introduce(last.seats)), options
        self._decks = dict(enumerate(last.decks if last else ()))
        self.keep_decks(decks)

    @property
    def decks(self) -> list[str]:
        """One for each seat where seats bring their own, or else the table's."""
        count = len(self.seats) if self.engine.own_decks else 1
        return [self._decks.get(at, self.game.deck) for at in range(count)]

    def keep_decks(self, decks: Container[str]) -> None:
        """Any other gives way to the game's own."""
        self._decks = {at: deck for at, deck in self._decks.items() if deck in decks}

    def set_deck(self, at: int, deck: str) -> None:
        self._decks[at] = deck

    @property
    def chosen(self) -> dict[str, Value]:
        """Only what players may choose, so that it still fits once the game's file has changed its rules."""
        is_own_length = MatchLength.of(self.options) == MatchLength.usual(self.game)
        keys = (*self.game.options, *(() if is_own_length else MATCH_LENGTH))
        return {key: getattr(self.options, key) for key in keys}

    def trial(self, content: Content) -> Trial:
        return _trial(self.game.id, len(self.seats), tuple(self.chosen.items()), tuple(self.decks), content)

    @property
    def choices(self) -> TableChoices:
        return TableChoices(self.seats.copy(), self._departures, self.wager, self.decks)

    @property
    def _departures(self) -> dict[str, Value]:
        """From the game's own rules. The rest follow its file, so that a modder's edit is never hidden."""
        own = self.engine.read_options(self.game, {})
        chosen = self.chosen.items()
        return {key: value for key, value in chosen if key in MATCH_LENGTH or value != getattr(own, key)}

    def follow(self, game: Game) -> None:
        """Its file has been edited. Whatever choices still fit are kept."""
        kept = {
            key: value for key, value in self._departures.items() if key in (*game.options, *MATCH_LENGTH)
        }
        self._decks = {at: deck for at, deck in self._decks.items() if deck != self.game.deck}
        self.game, self.engine = game, engine_of(game)
        self.options = self.engine.read_options(game, {})
        with suppress(SetupError):
            self.options = self.engine.read_options(game, kept)
        del self.seats[game.seats[-1] :]
        while len(self.seats) < game.seats[0]:
            self.add_seat()

    @property
    def full_table(self) -> list[Seat]:
        """The seats, and those that adding would bring."""
        seats = self.seats.copy()
        while len(seats) < self.game.seats[-1]:
            seats.append(newcomer(_USUAL_BOT, seats))
        return seats

    def add_seat(self) -> None:
        self.seats.append(newcomer(_USUAL_BOT, self.seats))

    def remove_seat(self, at: int) -> None:
        if self.engine.own_decks:
            self._decks = dict(enumerate(self.decks[:at] + self.decks[at + 1 :]))
        del self.seats[at]

    def set_kind(self, at: int, kind: str | None, *, keep_name: bool) -> None:
        seat = self.seats[at]
        if (seat.bot is None) == (kind is None):
            self.seats[at] = replace(seat, bot=kind)
            return
        fresh = newcomer(Seat(bot=kind), self.seats[:at] + self.seats[at + 1 :])
        face = seat.avatar if seat.avatar in AVATARS else fresh.avatar
        self.seats[at] = Seat(seat.name, face, kind) if keep_name else fresh

    def change_partners(self) -> None:
        self.seats[:] = with_next_partner(self.seats)

    def set_option(self, key: str, value: Value) -> None:
        self.options = self.engine.read_options(self.game, self.chosen | {key: value})

    def set_length(self, length: MatchLength) -> None:
        self.options = self.options.model_copy(update=length._asdict())

    def preset(self, content: Content) -> str | None:
        """The name of the one that the choices amount to."""
        return _preset(self.game.id, self.options, tuple(self.decks), content)

    def set_preset(self, name: str, content: Content) -> None:
        """A deck that came with another preset goes with it. One that the player chose stays."""
        decks, before = content.preset_decks_for(self.game.id), self.preset(content)
        self.options = with_preset(self.game, self.options, content.presets_for(self.game.id)[name])
        if name in decks:
            self._decks = dict.fromkeys(range(len(self.decks)), decks[name])
        elif before in decks or self.preset(content) in decks:
            self._decks = {}


@lru_cache(maxsize=8)
def _preset(game: str, options: Options, decks: tuple[str, ...], content: Content) -> str | None:
    return preset_among(content.presets_for(game), content.preset_decks_for(game), options, decks)


@lru_cache(maxsize=8)
def _trial(
    game: str, seats: int, options: tuple[tuple[str, Value], ...], decks: tuple[str, ...], content: Content
) -> Trial:
    rules = None
    try:
        rules = rules_for(game, seats, dict(options), decks, content)
        rules.start(0, {})
    except SetupError as refusal:
        return Trial(rules, as_sentence(refusal))
    return Trial(rules)
