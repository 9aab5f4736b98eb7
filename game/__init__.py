"""Cardcade, a card arcade. Scripts use `game.logic` and `game.bots`; the rest is internal."""
