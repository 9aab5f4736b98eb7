"""How each game looks in the terminal. One that is not listed here gets the usual table and hand."""

from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Table
from game.terminal.pictures.duel import DuelPictures
from game.terminal.pictures.make24 import Make24Pictures
from game.terminal.pictures.usual import AnyPictures, Pictures

PICTURES: dict[str, type[AnyPictures]] = {"make24": Make24Pictures, "sorcery": DuelPictures}


def pictures_for(rules: AnyRules, table: Table) -> AnyPictures:
    return PICTURES.get(rules.game.id, Pictures)(rules, table)
