"""A small, deterministic synthesiser for the effects and music of Cardcade."""
