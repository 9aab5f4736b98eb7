"""What a mod has made of a card that neither its rank nor the signs of its effects would tell."""

from collections.abc import Container

from game.logic.english import signed
from game.logic.kernel.cards import Face
from game.logic.wording import filled, wording


def altered_in(face: Face, usual: Face, keys: Container[str]) -> tuple[str, ...]:
    """`keys` are those that count in the game. A switch shows only while it is on."""
    found = {"higher": face.strength > usual.strength, "lower": face.strength < usual.strength}
    found = found if "strength" in keys else {}
    for key in (key for key in wording("altered") if key in keys):
        now = getattr(face, key)
        found[key] = now != getattr(usual, key) and now is not False and now != ()
    return tuple(key for key in wording("altered") if found.get(key))


def alterations(face: Face, part: str) -> list[str]:
    """`part` is "tag" or "text"."""
    facts = {"face": face, "trick_points": signed(face.trick_points)}
    words = (wording("altered").get(key, {}).get(part) for key in face.altered)
    return [filled(each, facts) for each in words if each]
