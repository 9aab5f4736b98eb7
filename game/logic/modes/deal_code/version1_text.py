"""The text that version 1 wrote on a card with a type, faults and all, since its deal codes hash that text.

It shares nothing with the text that players read, and must never change.
"""

from collections.abc import Iterable, Mapping

from game.logic.kernel.cards import Ability, Card, Condition, Effect, Face

_TARGETS = {
    "it": "it", "you": "you", "enemy": "the enemy", "both players": "each player",
    "chosen player": "a player", "chosen minion": "a minion", "chosen friendly minion": "a friendly minion",
    "chosen enemy minion": "an enemy minion", "chosen minion or player": "a minion or player",
    "chosen minion or ritual": "a minion or ritual", "random minion": "a random minion",
    "random friendly minion": "a random friendly minion", "random enemy minion": "a random enemy minion",
    "random enemy": "a random enemy", "all minions": "every minion", "all friendly minions": "your minions",
    "all enemy minions": "enemy minions", "all other minions": "every other minion",
    "all other friendly minions": "your other minions", "all enemies": "every enemy",
    "your ritual": "your ritual", "enemy ritual": "the enemy's ritual",
}  # fmt: skip
_WATCHED = {
    "any minion": "a minion", "other minion": "another minion", "friendly minion": "a friendly minion",
    "other friendly minion": "another friendly minion", "enemy minion": "an enemy minion",
    "you": "turn", "enemy": "enemy turn", "any player": "any turn",
}  # fmt: skip
_COUNTS = {
    "friendly minions": ("friendly minion", "you have {} minions"),
    "enemy minions": ("enemy minion", "the enemy has {} minions"),
    "cards in hand": ("card in your hand", "you hold {} cards"),
    "fallen minions": ("minion in your graveyard", "your graveyard has {} minions"),
    "charges": ("charge on your ritual", "your ritual has {} charges"),
    "magic": ("magic you have", "you have {} magic"),
    "life": ("life you have", "you have {} life"),
}


def texts_of(face: Face, names: Mapping[Card, str]) -> list[str]:
    """Its abilities', then its own. Raises KeyError for a word that version 1 did not have."""
    texts = [_doing(face, ability, names) for ability in face.abilities]
    sentences = [", ".join(face.keywords)] if face.keywords else []
    for ability, text in zip(face.abilities, texts, strict=True):
        sentences.append(f"{heading}: {text}" if (heading := _heading(face, ability)) else text)
    if face.upkeep:
        sentences.append(f"loses {_counted(face.upkeep, 'charge')} a turn")
    return [*texts, " ".join(f"{each[:1].upper()}{each[1:]}." for each in sentences)]


def _heading(face: Face, ability: Ability) -> str:
    match ability.when:
        case "played":
            return "" if face.type == "spell" else "when played"
        case "always":
            return "while charged" if face.type == "ritual" else ""
        case "activated":
            return f"pay {ability.cost}"
    who = _itself(face) if ability.who == "self" else _WATCHED[ability.who]
    headings = {"turn starts": f"{who} start", "turn ends": f"{who} end"}
    heading = headings.get(ability.when, f"when {who} {ability.when}")
    return f"{heading} ({_counted(ability.cost or 1, 'charge')})" if face.type == "ritual" else heading


def _itself(face: Face) -> str:
    return "its minion" if face.type == "enchantment" else "this"


def _doing(face: Face, ability: Ability, names: Mapping[Card, str]) -> str:
    sentences: list[list[str]] = []
    previous, subject = "", ""
    for effect in ability.do:
        again = effect.to in (previous, "it") and not effect.to.startswith("random")
        if effect.to == "self":
            to = "it" if again or ability.who == "self" else _itself(face)
        else:
            to = "it" if again and effect.to.startswith("chosen") else _TARGETS[effect.to]
        clause = _clause(effect, to, names.get(effect.what) or effect.what, ability.when == "always")
        clause += f" per {_COUNTS[effect.per][0]}" if effect.per else ""
        if again and subject and clause.startswith(f"{to} "):
            verb, _, rest = clause.removeprefix(f"{to} ").partition(" ")
            sentences[-1].append(rest if f"{subject} {verb} " in sentences[-1][-1] else f"{verb} {rest}")
        else:
            sentences.append([clause])
            subject = to if clause.startswith(f"{to} ") else ""
        previous = effect.to
    tests = [f"{ability.option.replace('_', ' ')} is on"] if ability.option else []
    tests += map(_test, ability.conditions)
    doing = "; ".join(map(_listed, sentences))
    return f"if {_listed(tests)}, {doing}" if tests else doing


def _clause(effect: Effect, to: str, what: str, lasting: bool) -> str:
    n, minus = effect.amount, min(effect.amount, effect.defence) < 0
    s, has = ("", "have") if to == "you" or to.endswith("minions") else ("s", "has")
    gains, nothing = f"{to} gain{s}" if n >= 0 else f"{to} lose{s}", "−0" if minus else "+0"
    pair = "/".join(f"{each:+}".replace("-", "−") if each else nothing for each in (n, effect.defence))
    one = f"an {what}" if what[:1].lower() in "aeiou8" else f"a {what}"
    called = one if n == 1 else f"{n} {what}{'es' if what.endswith(('s', 'x', 'ch', 'sh')) else 's'}"
    actions = _counted(abs(n), "more action" if n >= 0 else "fewer action")
    return {
        "draw": f"{to} draw{s} {_counted(n, 'card')}",
        "discard": f"{to} discard{s} {_counted(n, 'random card')}",
        "magic": f"{gains} {abs(n)} magic",
        "charge": f"{gains} {_counted(abs(n), 'charge')}",
        "damage": f"deal {n} damage to {to}",
        "heal": f"{to} heal{s} {n}",
        "gain": f"{to} {has if lasting else f'get{s}' if minus else f'gain{s}'} {pair}",
        "give": f"{to} {has if lasting else f'gain{s}'} {what}",
        "actions": f"{to} {has} {actions}{' each turn' if lasting else ''}",
        "multiply": f"{to} {has} ×{n}/×{effect.defence}",
        "surcharge": f"{to} pay{s} {abs(n)} {'more' if n >= 0 else 'less'} for activated abilities",
        "silence": f"{to} {has} no activated or triggered abilities",
        "destroy": f"destroy {to}",
        "return": f"return {to} to its owner's hand" if to.endswith("minion") else f"return {to} to hand",
        "disenchant": f"{to} lose{s} {'their' if to.endswith('minions') else 'its'} newest enchantment",
        "take control": f"take control of {to}",
        "transform": f"turn {to} into {one}",
        "summon": f"summon {called}" if to == "you" else f"{to} summon{s} {called}",
        "revive": f"revive your last {'fallen minion' if n == 1 else f'{n} fallen minions'} with 1 defence",
    }[effect.verb]


def _test(condition: Condition) -> str:
    number = condition.number
    bound = f"{number}+" if condition.at_least else f"at most {number}" if number else "no"
    text = _COUNTS[condition.count][1].format(bound)
    return text.removesuffix("s") if bound == "at most 1" else text


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _listed(words: Iterable[str]) -> str:
    *rest, final = words
    return f"{', '.join(rest)} and {final}" if rest else final
