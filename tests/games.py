"""The shipped games, for the tests that run over them all."""

from game.logic.content import shipped_content

GAMES = shipped_content().games
