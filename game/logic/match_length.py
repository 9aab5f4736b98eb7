"""How long a match lasts, which players choose apart from the rules of play and their presets."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from game.logic.kernel.game import Game
from game.logic.kernel.options import MATCH_LENGTH, Options

_NOT_OF_A_PRESET = {*MATCH_LENGTH, "modifiers"}


class MatchLength(NamedTuple):
    deals: int = 0
    target: int = 0

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(options.deals, options.target)

    @classmethod
    def usual(cls, game: Game) -> Self:
        return cls(*(int(game.rules.get(key, 0)) for key in cls._fields))


def with_preset(game: Game, options: Options, preset: Options) -> Options:
    """The match keeps its length, unless the preset names one."""
    if MatchLength.of(preset) != MatchLength.usual(game):
        return preset
    return preset.model_copy(update=MatchLength.of(options)._asdict())


def preset_among(
    presets: Mapping[str, Options], preset_decks: Mapping[str, str], options: Options, decks: Iterable[str]
) -> str | None:
    """The name of the one in force, whatever the length of the match. One that names a deck needs it too."""
    dealt = set(decks)
    with_deck = [name for name, deck in preset_decks.items() if dealt == {deck}]
    fitting = [*with_deck, *(name for name in presets if name not in preset_decks)]
    play = options.model_dump(exclude=_NOT_OF_A_PRESET)
    alike = [name for name in fitting if presets[name].model_dump(exclude=_NOT_OF_A_PRESET) == play]
    as_long = (name for name in alike if MatchLength.of(presets[name]) == MatchLength.of(options))
    return next(as_long, alike[0] if alike else None)
