"""The registry of games."""

from collections.abc import Mapping

from game.logic.english import keyword, unknown
from game.logic.errors import SetupError
from game.logic.games.crazy_eights import CrazyEights
from game.logic.games.landlord import Landlord
from game.logic.games.make24 import Make24
from game.logic.games.president import President
from game.logic.games.sorcery import Sorcery
from game.logic.games.uno import Uno
from game.logic.kernel.cards import Pack
from game.logic.kernel.rules import AnyRules

_ALL: tuple[type[AnyRules], ...] = (President, CrazyEights, Uno, Landlord, Make24, Sorcery)
GAMES = {rules.game.id: rules for rules in _ALL}


def find_game(typed: str) -> type[AnyRules]:
    if keyword(typed) not in GAMES:
        raise SetupError(unknown("game", typed, GAMES))
    return GAMES[keyword(typed)]


def rules_with(game: str, seats: int, options: Mapping[str, object], pack: Pack) -> AnyRules:
    """For cards that came from a save or another process, and may be in no Content. Raises SetupError."""
    kind = find_game(game)
    return kind(seats, kind.game.options.read(options), pack)
