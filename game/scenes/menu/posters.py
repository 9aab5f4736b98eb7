"""A game's poster, from its rules and its cabinet."""

from functools import lru_cache

from game.art.faces import card_face
from game.logic.content import Content
from game.logic.engines import GAMES
from game.scenes.cabinets import CABINETS
from game.scenes.menu.sheet import Poster


@lru_cache(maxsize=16)
def poster_of(game_id: str, content: Content) -> Poster:
    game, cabinet = GAMES[game_id].game, CABINETS[game_id]
    faces = content.pack(game.id, (game.deck,)).faces
    shown = [faces[card] for card in cabinet.showcase if card in faces] or list(faces.values())[:3]
    cards = tuple(card_face(face).recipe for face in shown)
    return Poster(game.id, game.title, game.blurb, game.players, tuple(cabinet.accent), cards)
