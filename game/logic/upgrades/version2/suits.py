"""Gives the cards of version 2 their suits in full, of which there were only these."""

from game.logic.kernel.codec import Json

_SUITS: dict[str, Json] = {
    "spades": {"symbol": "spade", "colour": "#1b1440", "letter": "S"},
    "hearts": {"symbol": "heart", "colour": "#d92045", "letter": "H"},
    "clubs": {"symbol": "club", "colour": "#1b1440", "letter": "C", "four_colour": "#15874a"},
    "diamonds": {"symbol": "diamond", "colour": "#d92045", "letter": "D", "four_colour": "#1a68d8"},
    "red": {"symbol": "square", "colour": "#d92045", "frame": "colour"},
    "yellow": {"symbol": "star", "colour": "#ffc83d", "frame": "colour"},
    "green": {"symbol": "triangle", "colour": "#15874a", "frame": "colour"},
    "blue": {"symbol": "circle", "colour": "#1a68d8", "frame": "colour"},
}


def with_suits(pack: Json) -> Json:
    palettes = {name: [suit | {"name": name, "place": at}] for at, (name, suit) in enumerate(_SUITS.items())}
    faces = {card: face | {"palette": palettes.get(face["suit"], [])} for card, face in pack["faces"].items()}
    return pack | {"faces": faces}
