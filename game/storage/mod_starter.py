"""The files of a new mod, filled in from the templates in assets/new_mod/."""

import re
from string import Template

import yaml

from game.logic.content import Content
from game.logic.content.definitions import MAX_DECK
from game.logic.content.game_files import LONGEST_ID
from game.logic.engines import engine_of
from game.logic.kernel.game import LONGEST_NAME, Game
from game.logic.kernel.options import spell
from game.resources import ASSETS

_RULES_SHOWN = 3


def bare_files(name: str) -> dict[str, str]:
    return {"mod.yaml": yaml.safe_dump({"mod": {"name": name}}, allow_unicode=True)}


def deck_files(name: str, folder: str) -> dict[str, str]:
    """An action card, and a deck for UNO that holds it."""
    deck = _filled("deck.yaml", name=_scalar(name))
    return {"cards.yaml": _filled("cards.yaml"), f"decks/{folder}.yaml": deck}


def game_files(name: str, mod: str, parent: Game, content: Content) -> dict[str, str]:
    """A game based on another. If its cards can act, it has a deck of its own with one more card."""
    game = mod if re.fullmatch(f"[a-z0-9_]{{1,{LONGEST_ID}}}", mod) else "my_game"
    words = {"game": game, "title": _scalar(name[:LONGEST_NAME].strip()), "parent": parent.id}
    words["about"] = _scalar(f"{parent.title}, with rules of our own.")
    options = engine_of(parent).read_options(parent, {})
    rules = (f"{rule}: {spell(getattr(options, rule))}" for rule in parent.options[:_RULES_SHOWN])
    words["rules"] = ", ".join(rules)
    if not (example := _example_card(parent, content)):
        return {"games.yaml": _filled("game/games.template", **words, deck=_scalar(parent.deck))}
    return {
        "games.yaml": _filled("game/games.template", **words, deck=game),
        "cards.yaml": example,
        f"decks/{game}.yaml": _filled("game/deck.template", **words, deck=parent.deck),
    }


def _example_card(game: Game, content: Content) -> str:
    engine, pack = engine_of(game), content.usual_pack(game)
    faces = [pack.faces[card] for card in pack.cards]
    suits = list(dict.fromkeys(face.suit for face in faces if face.suit))
    if "draw" not in engine.words or len(faces) + max(1, len(suits)) > MAX_DECK:
        return ""
    if engine.own_decks:
        return _filled("game/minion.yaml")
    kind = "colours" if suits and content.suits[suits[0]].is_colour else "suits"
    number = f"strength: {min(999, 1 + max(face.strength for face in faces))}"
    if "points" in engine.words:
        number = "points: 20"
    return _filled("game/action_card.template", suits=f"{kind}: [{', '.join(suits)}]", number=number)


def _filled(template: str, **words: str) -> str:
    """Safely, since `$schema` is to stay as it is."""
    return Template((ASSETS / "new_mod" / template).read_text(encoding="utf-8")).safe_substitute(words)


def _scalar(text: str) -> str:
    """In quotes, if YAML needs them."""
    return yaml.safe_dump([text], allow_unicode=True, width=1000).removeprefix("- ").strip()
