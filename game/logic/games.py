"""The registry of games."""

from game.logic.crazy_eights import CrazyEights
from game.logic.errors import SetupError
from game.logic.landlord import Landlord
from game.logic.make24 import Make24
from game.logic.president import President
from game.logic.rules import AnyRules
from game.logic.sorcery import Sorcery
from game.logic.uno import Uno
from game.logic.wording import keyword, unknown

_ALL: tuple[type[AnyRules], ...] = (President, CrazyEights, Uno, Landlord, Make24, Sorcery)
GAMES = {rules.game.id: rules for rules in _ALL}


def find_game(typed: str) -> type[AnyRules]:
    if keyword(typed) not in GAMES:
        raise SetupError(unknown("game", typed, GAMES))
    return GAMES[keyword(typed)]
