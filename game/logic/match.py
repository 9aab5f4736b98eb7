"""One deal of one game."""

import json
import math
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any, Self, TypeAlias

from pydantic import model_validator

from game.logic.content import Content, shipped_content
from game.logic.content.loading import deck_id
from game.logic.engines import ENGINES, description_of, engine_of, rules_with
from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.codec import Json, dump, load
from game.logic.kernel.events import AnyEvent, Event
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.options import Options
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.state import State
from game.logic.kernel.view import Outcome, View
from game.logic.upgrades import newest_version, upgraded
from game.logic.wording import refused
from game.versions import NotUnderstood

Decks: TypeAlias = str | Path | Sequence[str | Path | None] | None
"""A deck's id or file, or one for each seat, where None is the game's default."""


def rules_for(
    game: str,
    seats: int,
    options: Mapping[str, object] | None = None,
    decks: Decks = None,
    content: Content | None = None,
) -> AnyRules:
    """Raises SetupError for a game, seat count, option or deck that will not do."""
    content = content or shipped_content()
    about = content.game(game)
    engine = engine_of(about)
    named = [decks] if isinstance(decks, str | Path) else decks or [about.deck]
    if len(named) > 1 and not engine.own_decks:
        raise SetupError(f"{about.title} is played with one deck for the whole table, not {len(named)}")
    deck_ids = tuple([deck_id(deck or about.deck, about.id, content) for deck in named])
    pack = content.pack(
        about.id, deck_ids * about.usual_seats if engine.own_decks and len(named) == 1 else deck_ids
    )
    chosen = engine.read_options(about, options) if options else _default_options(about)
    return _shared_rules(about, seats, chosen, pack)


def rules_of(view: View, content: Content | None = None) -> AnyRules:
    content = content or shipped_content()
    pack = content.pack(view.game, view.deck_ids)
    return _shared_rules(content.games[view.game], len(view.hand_sizes), view.options, pack)


@lru_cache(maxsize=64)
def _default_options(game: Game) -> Options:
    options: Options = engine_of(game).read_options(game, {})
    return options


@lru_cache(maxsize=64)
def _shared_rules(game: Game, seats: int, options: Options, pack: Pack) -> AnyRules:
    return engine_of(game)(game, seats, options, pack)


@dataclass(frozen=True)
class Snapshot:
    """A match as it is saved."""

    version: int
    game: Game
    seats: int
    options: Json
    pack: Pack
    state: Json

    @model_validator(mode="before")
    @classmethod
    def _brought_up_to_date(cls, data: object) -> object:
        return upgraded(data, [])[0] if isinstance(data, dict) else data

    def rules(self) -> AnyRules:
        """Raises NotUnderstood, since a release may add an engine or an option to the same format."""
        if self.game.engine not in ENGINES:
            raise NotUnderstood.holding(self.game.engine)
        try:
            return rules_with(self.game, self.seats, self.options, self.pack)
        except SetupError as error:
            raise NotUnderstood(f"may be from a newer Cardcade ({error})") from None


class Match:
    """Start one with `Match.new`. Members that docs/modders/api.md does not list are internal."""

    def __init__(self, rules: AnyRules, state: State, opening: Sequence[AnyEvent] = ()) -> None:
        self.rules, self.state, self.opening = rules, state, opening
        self.setup: Json | None = None
        """What it was dealt from, beside its seed; None if it was restored."""
        self._views: dict[int | None, View] = {}

    @classmethod
    def new(
        cls,
        game: str,
        seats: int | None = None,
        seed: int | None = None,
        rules: Mapping[str, object] | None = None,
        *,
        setup: Mapping[str, object] | None = None,
        decks: Decks = None,
        content: Content | None = None,
    ) -> Self:
        """Deal. The same arguments give the same cards on every machine. Raises SetupError."""
        seats = (content or shipped_content()).game(game).usual_seats if seats is None else seats
        seed = secrets.randbits(48) if seed is None else seed
        return cls.dealt(rules_for(game, seats, rules, decks, content), seed, setup or {})

    @classmethod
    def dealt(cls, rules: AnyRules, seed: int, setup: Mapping[str, object]) -> Self:
        match = cls(rules, *rules.start(seed, setup))
        match.setup = dict(setup)
        return match

    @property
    def turn(self) -> int | None:
        """The seat the table waits for; None once the deal is over."""
        return self.state.turn

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def view(self, seat: int | None) -> Any:
        """What the seat may see, as its game's kind of View; for None, what a spectator may."""
        view = self._views.get(seat)
        if view is None:
            if seat is not None and not 0 <= seat < self.rules.seats:
                raise refused("common.no_seat", seat=seat, last=self.rules.seats - 1)
            view = self._views[seat] = self.rules.view(self.state, seat)
        return view

    def checked(self, seat: int, move: Move | str) -> Move:
        """The move as `play` would make it. Raises IllegalMove."""
        view: View = self.view(seat)
        if isinstance(move, str):
            if view.outcome or not (view.legal_moves or self.rules.shouts(view, seat)):
                raise IllegalMove(description_of(self.rules).why_not_now(view))
            move = self.rules.parse(move, view.hand)
        if move in view.legal_moves:
            return view.legal_moves[view.legal_moves.index(move)]
        if (whole := self.rules.check(view, move)) is None:
            raise IllegalMove(description_of(self.rules).refusal(view, move))
        return whole

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move and return what happened, secrets included. Raises IllegalMove, changing nothing."""
        view: View = self._views.get(seat) or self.view(seat)
        for legal in view.legal_moves:
            if legal is move:  # as a bot's always is, and this is far quicker than checking
                break
        else:
            legal = self.checked(seat, move)
        self._views = {}
        return self.rules.apply(self.state, seat, legal)

    def advance(self, seconds: float) -> list[Event]:
        """Let time pass. Only games with a clock notice."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"cannot advance by {seconds} seconds")
        self._views = {}
        return self.rules.advance(self.state, seconds)

    def snapshot(self) -> Snapshot:
        rules, pack = self.rules, self.rules.pack_to_save(self.state)
        options, state = dump(rules.options), dump(self.state)
        return Snapshot(newest_version(), rules.game, rules.seats, options, pack, state)

    @classmethod
    def restore(cls, saved: Snapshot) -> Self:
        """Raises ValueError, which may be NotUnderstood."""
        rules = saved.rules()
        state = load(rules.state_type, saved.state)
        for missing in (each.name for each in fields(State) if each.name not in saved.state):
            raise ValueError(f'the saved match lacks its "{missing}"')
        cards = {card for zone in state.zones() for card in zone}
        seats = list(range(rules.seats))
        if (
            not cards <= rules.faces.keys()
            or (len(state.hands), sorted(state.order)) != (rules.seats, seats)
            or state.turn not in ([None] if state.outcome else seats)
        ):
            raise ValueError("the saved match does not fit its own cards and seats")
        return cls(rules, state)

    def to_json(self) -> str:
        return json.dumps(dump(self.snapshot()), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Raises ValueError if the text is not a saved match."""
        try:
            return cls.restore(load(Snapshot, json.loads(text)))
        except NotUnderstood as reason:
            raise ValueError(f"the saved match {reason}") from None
