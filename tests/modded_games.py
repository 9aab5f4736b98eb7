"""Two mods that add games: one on a shipped game, one on an engine, and one on the first."""

from shutil import rmtree

from game.storage.mods import installed_content
from tests.mods import add_mod

_NINES = "".join(
    f"  sky{rank}: {{rank: {rank}, suits: [moons, comets], strength: {rank}, points: {rank}}}\n"
    for rank in range(2, 10)
)
SKY = {
    "games.yaml": """\
games:
  family:
    name: Moon Eights
    based_on: crazy_eights
    deck: night
    seats: 2-3
    rules: {draw_until_playable: on}
    cards:
      sky7: {wild: true}
  stargazer: {engine: tricks, deck: night, seats: 4}
""",
    "cards.yaml": """\
suits:
  moons: {symbol: moon, colour: "#1a68d8", frame: emblem}
  comets: {symbol: ☄️, colour: "#ffee00"}
cards:
"""
    + _NINES,
    "decks/night.yaml": "cards: {ace: 1, eight: 1, king: 1, "
    + ", ".join(f"sky{n}: 1" for n in range(2, 10))
    + "}",
}
COUSINS = {
    "games.yaml": "games: {family: {name: Cousins, based_on: sky:family, cards: {king: {wild: true}}}}"
}
MODDED_GAMES = "sky:family", "sky:stargazer", "the_cousins:family"


def install_games(home):
    add_mod(home, "sky", SKY)
    add_mod(home, "the_cousins", COUSINS)
    return installed_content(home)


def remove_games(home):
    rmtree(home.folder / "mods")


def change_games(home):
    """Its rules, its cards and the look of its suits."""
    games = SKY["games.yaml"].replace("playable: on", "playable: off").replace("sky7", "sky3")
    add_mod(home, "sky", {"games.yaml": games, "cards.yaml": SKY["cards.yaml"].replace("moon,", "bolt,")})
    assert "sky:family" in installed_content(home).games
