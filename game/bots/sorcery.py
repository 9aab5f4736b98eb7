"""Sorcery's bots."""

from game.bots.strategy import Levels, Strategy
from game.logic.moves import Move
from game.logic.sorcery import Sorcery, SorceryView


class Random(Strategy[Sorcery, SorceryView]):
    def merit(self, move: Move) -> float:
        return -1 if move.verb == "forfeit" else 0


class Easy(Strategy[Sorcery, SorceryView]):
    def merit(self, move: Move) -> float:
        return {"play": 3, "attack": 2, "use": 1, "end": 0}.get(move.verb, -1)


LEVELS: Levels = {"random": Random, "easy": Easy, "normal": Easy}
