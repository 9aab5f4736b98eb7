"""The pictured plays of Sorcery's rules page, from whichever of the duel's own cards show a rule plainly."""

from collections.abc import Iterator

from game.logic.kernel.pack import Pack
from game.logic.table.model import Illustration


def illustrations(pack: Pack) -> Iterator[Illustration]:
    faces = [pack.faces[card] for card in dict.fromkeys(pack.cards)]
    plain = [face for face in faces if face.type == "minion" and not (face.abilities or face.keywords)]
    enchantment = next((face for face in faces if face.type == "enchantment"), None)
    rituals = [face for face in faces if face.type == "ritual"]
    if plain:
        weak, *_, strong = sorted(plain * 2, key=lambda face: face.attack)
        caption = f"In a fight both are hurt: {strong.name} deals {strong.attack}, and takes {weak.attack}"
        yield Illustration(caption, (weak.card,), (strong.card,))
    if plain and enchantment:
        yield Illustration(
            "An enchantment goes on a minion, and stays there", (weak.card,), (enchantment.card,)
        )
    if enchantment:
        yield Illustration("With no minion to go on, it cannot be played", (), (enchantment.card,), False)
    if len(rituals) > 1:
        yield Illustration(
            "A new ritual takes the place of your old one", (rituals[0].card,), (rituals[1].card,)
        )
