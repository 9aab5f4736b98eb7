"""Any action card that the vocabulary can form, and small decks to try one in."""

from dataclasses import replace
from functools import cache

from game.logic.content.abilities import read_ability
from game.logic.content.nodes import Node
from game.logic.engines import engine_of, rules_with
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.vocabulary import VERBS
from game.logic.match import rules_for
from tests.games import GAMES


def abilities(*written):
    """None if they do not load."""
    problems = []
    read = tuple(read_ability(Node.parse("card.yaml", text.encode(), problems)) for text in written)
    return None if problems else read


@cache
def effects_in(game):
    """By verb, each way to write it with each of its targets."""
    words, found = engine_of(GAMES[game]).words, {}
    for name, verb in VERBS.items():
        targets = [to for to in verb.targets if to in words] if verb.targets[1:] else [""]
        for to in targets if name in words else ():
            aim = f", to: {to}" if to else ""
            found.setdefault(name, []).append(f"{{{name}: {'N' if verb.takes else 'yes'}{aim}}}")
    return found


def any_effect(game, chance, verb=None):
    """Draws for the next player are commonest, since they are what stacks."""
    if not verb and chance.random() < 0.2:
        return "{draw: 2, to: next player}"
    written = chance.choice(effects_in(game)[verb or chance.choice(list(effects_in(game)))])
    return written.replace("N", "1" if "skip" in written else chance.choice("12"))


def table_with(game, cards, seats, rules=(), *, wild=(), copies=30):
    """A deck of red and blue 5s and 9s, and `cards`: the abilities of each rank, or of a blue twin.

    Players can switch none of its rules.
    """
    uno = rules_for("uno", 2).pack
    faces = {}
    for strength, rank in enumerate(["5", *(key for key in cards if "-" not in key), "9"], 1):
        for colour in ("red", "blue"):
            card, family = f"{colour}-{rank}", f"mod:{rank}"
            faces[card] = replace(
                uno.faces[f"{colour}-5"], card=card, family=family, rank=rank, name=rank.title(),
                strength=strength, abilities=cards.get(card, cards.get(rank, ())), wild=rank in wild,
            )  # fmt: skip
    deck = tuple(card for card, face in faces.items() for _ in range(2 if face.abilities else copies))
    about = GAMES[game]
    about = replace(about, rules=about.rules | dict(rules), options=(), seats=range(seats, seats + 1))
    return rules_with(about, seats, {}, replace(uno, decks=(deck,), faces=faces))


def playing(*effects):
    return (Ability("played", tuple(Effect(*each) for each in effects)),)
