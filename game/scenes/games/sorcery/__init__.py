"""Sorcery's table: the common parts, with two boards on it and moves made by aiming."""
