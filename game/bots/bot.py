"""A bot: a level's strategy and its seeded randomness."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from game.bots import climbing, general, landlord, make24, matching, sorcery, tricks
from game.bots.strategy import Levels, Strategy
from game.bots.styles import styled_move
from game.logic.content import Content, shipped_content
from game.logic.english import unknown
from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import View
from game.logic.match import rules_of

LEVELS: dict[str, Levels] = {
    "climbing": climbing.LEVELS,
    "matching": matching.LEVELS,
    "tricks": tricks.LEVELS,
    "landlord": landlord.LEVELS,
    "make24": make24.LEVELS,
    "sorcery": sorcery.LEVELS,
}
"""By engine, the levels that it plays in a way of its own. Any that it lacks are the general bots."""
FALLBACK_LEVEL = "normal"
"""Plays, and advises, wherever there is no time or no worker for an expert."""


def levels_of(game: Game) -> Levels:
    """All four, weakest first."""
    return general.LEVELS | LEVELS.get(game.engine, {})


def check_level(game: Game, level: str) -> None:
    if level not in levels_of(game):
        raise SetupError(unknown("bot level", level, levels_of(game)))


def strategy_for(rules: AnyRules, view: View, level: str, random: Random) -> Strategy[Any, Any]:
    own = levels_of(rules.game)[level]
    return (own if own.fits(rules) else own.fallback or general.LEVELS[level])(rules, view, random)


class Bot:
    """Get one from `make_bot`."""

    def __init__(self, game: Game, level: str, seed: int | None, rules: Callable[[View], AnyRules]) -> None:
        check_level(game, level)
        self._game, self._level, self._random, self._rules = game.id, level, Random(seed), rules

    def choose(self, view: View) -> Move:
        """One of the view's legal moves. Raises IllegalMove if it has none."""
        if not view.legal_moves:
            raise IllegalMove("This seat has no move to make.")
        return self._strategy(view).ranked()[0]

    def delay(self, view: View) -> float:
        """The seconds it would take over its move; infinite if it would rather not act."""
        return self._strategy(view).delay()

    def _strategy(self, view: View) -> Strategy[Any, Any]:
        if view.game != self._game:
            raise SetupError(f"this bot plays {self._game}, and the view is of {view.game}")
        return strategy_for(self._rules(view), view, self._level, self._random)


def make_bot(
    game: str, level: str = "normal", seed: int | None = None, *, content: Content | None = None
) -> Bot:
    """Raises SetupError for an unknown game or level."""
    return Bot((content or shipped_content()).game(game), level, seed, partial(rules_of, content=content))


def bot_for(rules: AnyRules, level: str, seed: int) -> Bot:
    """A bot for a table whose cards may have come from a save, and be in no Content."""
    return Bot(rules.game, level, seed, lambda _: rules)


def decide(rules: AnyRules, view: View, level: str, seed: int, style: str = "") -> Move:
    """What the bot of this seed plays once it has taken its delay, which draws on the same randomness."""
    random = Random(seed)
    strategy_for(rules, view, level, random).delay()
    strategy = strategy_for(rules, view, level, random)
    return styled_move(strategy, style) if style else strategy.ranked()[0]


def ranked_moves(rules: AnyRules, view: View) -> list[Move]:
    """The legal moves, best first at a quick look. Asking again gives the same answer."""
    return strategy_for(rules, view, FALLBACK_LEVEL, Random(0)).ranked()
