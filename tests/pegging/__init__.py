"""A tiny engine, which shows all that a new one takes. tests/test_new_game.py plays it on every screen."""
