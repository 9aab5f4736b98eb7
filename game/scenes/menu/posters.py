"""A game's poster."""

from functools import lru_cache

from game.art.faces import card_face
from game.logic.content import Content
from game.scenes.menu.sheet import Poster
from game.ui.theme import Colour


@lru_cache(maxsize=16)
def poster_of(game_id: str, content: Content) -> Poster:
    game = content.games[game_id]
    faces = content.pack(game.id, (game.deck,)).faces
    shown = [faces[card] for card in game.showcase if card in faces] or list(faces.values())[:3]
    cards = tuple(card_face(face).recipe for face in shown)
    return Poster(game.id, game.title, game.blurb, game.players, tuple(Colour.of(game.colour)), cards)
