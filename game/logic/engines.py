"""The code that can play a game, by the id that a game's file gives as its `engine`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.logic.descriptions.base import AnyDescription, OptionWords
from game.logic.descriptions.climbing import ClimbingDescription
from game.logic.descriptions.landlord import LandlordDescription
from game.logic.descriptions.make24 import Make24Description
from game.logic.descriptions.matching import MatchingDescription
from game.logic.descriptions.sorcery import SorceryDescription
from game.logic.descriptions.tricks import TricksDescription
from game.logic.english import unknown
from game.logic.errors import SetupError
from game.logic.games.climbing import Climbing
from game.logic.games.landlord import Landlord
from game.logic.games.make24 import Make24
from game.logic.games.matching import Matching
from game.logic.games.sorcery import Sorcery
from game.logic.games.tricks import Tricks
from game.logic.kernel.game import Game
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import AnyRules


class Engine(NamedTuple):
    rules: type[AnyRules]
    description: type[AnyDescription]


ENGINES = {
    "climbing": Engine(Climbing, ClimbingDescription),
    "matching": Engine(Matching, MatchingDescription),
    "tricks": Engine(Tricks, TricksDescription),
    "landlord": Engine(Landlord, LandlordDescription),
    "make24": Engine(Make24, Make24Description),
    "sorcery": Engine(Sorcery, SorceryDescription),
}


def engine_of(game: Game) -> type[AnyRules]:
    """Raises SetupError, since a game may have come from a newer Cardcade."""
    if game.engine not in ENGINES:
        raise SetupError(unknown("engine", game.engine, ENGINES))
    return ENGINES[game.engine].rules


def description_of(rules: AnyRules) -> AnyDescription:
    return ENGINES[rules.game.engine].description(rules)


def option_words(game: Game) -> dict[str, OptionWords]:
    return ENGINES[game.engine].description.option_words(game)


def rules_with(game: Game, seats: int, options: Mapping[str, object], pack: Pack) -> AnyRules:
    """For a game and cards that may be in no Content, as a save's are. Raises SetupError."""
    engine = engine_of(game)
    if pack.room:  # a stored game only names its picture
        game = replace(game, room=pack.room)
    return engine(game, seats, engine.read_options(game, options), pack)
