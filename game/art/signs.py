"""What a card is and does, as signs that can be read in the strip of it that a fan shows."""

from math import cos, sin, tau

from game.art.suits import suit_mark
from game.art.svg import art_mark, text_mark, use
from game.logic.kernel.cards import Ability, Effect, Face

_SYMBOLS = {
    "roulette": "roulette", "shuffle hands": "shuffle", "skip everyone": "skip_everyone", "skip": "skip",
    "reverse": "reverse", "discard colour": "discard", "swap hands": "swap", "pass hands": "pass_round",
    "play again": "again", "cancel": "shield", "cancel own rank": "shield",
    "draw until colour": "roulette", "miss turn": "skip", "steal": "steal", "demand": "steal",
    "give cards": "give", "give random": "give", "discard": "throw", "discard chosen": "throw",
    "peek": "peek", "peek stock": "peek", "reveal": "reveal", "flip ranks": "flip",
}  # fmt: skip
"""By verb, the most telling first."""
_ONE_LINE = 11
"""The most letters in a caption that is not broken."""
_WHEEL = "M0-50 44-25v50L0 50-44 25v-50z"


def signs_of(face: Face) -> list[str]:
    """For what it does whatever the options: a "+2", and then the ids of symbols.

    One that ends in "!" is for when it is drawn, and one that ends in "?" for what it does only sometimes.
    """
    signs = list[str]()
    for proviso in ("", "!", "?"):
        abilities = (each for each in face.abilities if not each.option and _proviso(each) == proviso)
        effects = [effect for each in abilities for effect in each.do]
        own = [sign + proviso for sign in _signs_for(effects)]
        signs += own or [proviso] if proviso and effects else own
    return signs


def _proviso(ability: Ability) -> str:
    is_sure = ability.when == "played" and not (ability.conditions or any(map(_draws_by_a_count, ability.do)))
    return "" if is_sure else "!" if ability.when == "drawn" else "?"


def _signs_for(effects: list[Effect]) -> list[str]:
    drawn = sum(effect.amount for effect in effects if _makes_others_draw(effect))
    verbs = {effect.verb for effect in effects} - ({"skip"} if drawn else set())  # as everyone expects
    symbols = dict.fromkeys(symbol for verb, symbol in _SYMBOLS.items() if verb in verbs)
    return [f"+{drawn}", *symbols] if drawn else [*symbols]


def _makes_others_draw(effect: Effect) -> bool:
    return effect.verb == "draw" and effect.to != "you"


def _draws_by_a_count(effect: Effect) -> bool:
    return _makes_others_draw(effect) and bool(effect.per)


def sign_mark(sign: str, x: float, y: float, room: float, size: float) -> str:
    """`size` is that of the type, if the sign is in words."""
    symbol = sign.rstrip("?!")
    if symbol not in _SYMBOLS.values():
        return text_mark(sign, x, y + 0.35 * size, size, room)
    if symbol == sign:
        return use(sign, x, y, room)
    proviso = text_mark(sign[-1], x + 0.38 * room, y + 0.26 * room, 0.74 * room, 0.36 * room)
    return use(symbol, x - 0.17 * room, y, 0.7 * room) + proviso


def goes_by_rank(face: Face) -> bool:
    """What a card is matched by comes before what it does. Among suits, "+2" would read as a rank."""
    is_suited = bool(face.own_suit and not face.own_suit.is_colour)
    return face.has_own_rank and (is_suited or face.rank.isdecimal())


def shows_first_sign(face: Face) -> bool:
    """Whether its index is a sign for what it does, and not its rank or its emoji."""
    has_emoji = bool(face.art and isinstance(face.art, str))
    return not goes_by_rank(face) and (not has_emoji or any(s.startswith("+") for s in signs_of(face)[:1]))


def index_mark(face: Face, x: float, y: float, room: float, size: float) -> str:
    """What the card is, at a glance: its number, or a sign for what it does."""
    sign = next(iter(signs_of(face)), "")
    if goes_by_rank(face):
        sign = face.rank
    elif face.art and isinstance(face.art, str) and not sign.startswith("+"):
        return art_mark(face.art, x, y, room)
    elif face.wild and face.palette and not sign:
        return wheel(face, x, y, room)
    return sign_mark(sign or (face.rank if face.has_own_rank else face.name[:1]), x, y, room, size)


def wheel(face: Face, x: float, y: float, size: float) -> str:
    """A wild's badge: a wedge of each colour, or a ring of the symbols of the suits, that it may name."""
    suits, count = face.palette, len(face.palette)
    if not any(suit.is_colour for suit in suits):
        each = min(46, 170 / count)
        reach = 50 - each / 2
        marks = "".join(
            suit_mark(suit, reach * sin(tau * at / count), -reach * cos(tau * at / count), each)
            for at, suit in enumerate(suits)
        )
    else:
        # A dash of a stroke as wide as its circle is a wedge.
        wedges = "".join(
            f'<circle r="30" fill="none" stroke="{suit.colour}" stroke-width="60" '
            f'stroke-dasharray="{188.5 * (count - at) / count:.1f} 189" '
            f'transform="rotate({360 * at / count - 90})"/>'
            for at, suit in enumerate(suits)
        )
        marks = f'<clipPath id="wheel"><path d="{_WHEEL}"/></clipPath><g clip-path="url(#wheel)">{wedges}</g>'
    return f'<g transform="translate({x} {y}) scale({size / 100})">{marks}</g>'


def caption(face: Face, x: float, baseline: float, room: float) -> str:
    """The name, if the corner does not give it away."""
    obvious = face.has_own_rank and face.name.upper().startswith(face.rank)
    words = face.name.split()
    if obvious or len(face.name) <= _ONE_LINE or not words[1:]:
        return "" if obvious else text_mark(face.name, x, baseline, 25, room)
    splits = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    first, second = min(splits, key=lambda lines: max(map(len, lines)))
    return text_mark(first, x, baseline - 20, 25, room) + text_mark(second, x, baseline + 6, 25, room)
