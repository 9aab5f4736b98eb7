"""Cards and decks as the YAML that a tidy person would write, leaving out whatever goes without saying."""

from collections.abc import Mapping, Sequence
from functools import partial

import yaml

from game.logic.content.abilities import written_conditions
from game.logic.content.definitions import SWITCHES
from game.logic.kernel.cards import Ability, Effect, Face
from game.logic.kernel.suits import Suit
from game.logic.kernel.vocabulary import TRIGGERS, VERBS

_TRAITS = (
    "type", "scenery", "cost", "attack", "defence", "charges", "upkeep",
    "keywords", "strength", "points", "value", "trick_points", *SWITCHES,
)  # fmt: skip


class OneLine(dict[str, object]):
    """A mapping that goes on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # lists sit inside their key, as in content/

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(OneLine, lambda out, line: out.represent_mapping("tag:yaml.org,2002:map", line, True))
_Dumper.add_representer(tuple, lambda out, line: out.represent_sequence("tag:yaml.org,2002:seq", line, True))


def card_text(
    card_id: str,
    face: Face,
    suits: Sequence[Suit] = (),
    mod: str = "",
    photos: Mapping[str, str] | None = None,
) -> str:
    """A file for that mod with one family, which has the face in each of the suits or colours.

    `photos` names the files of its images, under "art" and "face".
    """
    fields: dict[str, object] = {"name": face.name}
    if not face.type and face.rank:
        fields["rank"] = face.rank
    if suits:
        fields[f"{suits[0].kind}s"] = tuple(suit.name for suit in suits)
    fields |= {"art": face.art} if face.art else {}
    fields |= photos or {}
    fields |= {trait: value for trait in _TRAITS if (value := getattr(face, trait))}
    if face.not_on:
        fields["not_on"] = tuple(within(mod, family) for family in face.not_on)
    if face.flavour.strip():
        fields["flavour"] = face.flavour.strip()
    if face.abilities:
        fields["abilities"] = [written_ability(ability, mod) for ability in face.abilities]
    return dumped({"cards": {card_id: fields}})


def deck_text(name: str, game: str, counts: Mapping[str, int], mod: str = "") -> str:
    return dumped(
        {
            "name": name,
            "game": within(mod, game),
            "cards": {within(mod, card): n for card, n in counts.items()},
        }
    )


def within(mod: str, named: str) -> str:
    """A mod names its own cards and games without its prefix, so that its folder can be renamed."""
    return named.removeprefix(f"{mod}:")


def dumped(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def written_ability(ability: Ability, mod: str) -> OneLine:
    tests = OneLine(written_conditions(ability, partial(within, mod)))
    who = ability.who if TRIGGERS[ability.when] else ""
    said = {"when": ability.when, "who": who, "if": tests, "cost": ability.cost}
    return OneLine(
        {key: value for key, value in said.items() if value}, do=[_effect(each, mod) for each in ability.do]
    )


def _effect(effect: Effect, mod: str) -> str | OneLine:
    verb = VERBS[effect.verb]
    to = "" if effect.to == verb.targets[0] else effect.to
    value: str | int
    match verb.takes:
        case "":
            return OneLine({effect.verb: to}) if to else effect.verb
        case "number" | "change":
            value = effect.amount
        case "pair":
            sign = "+" if verb.example.startswith("+") else ""
            value = f"{effect.amount:{sign}}/{effect.defence:{sign}}"
        case "card":
            value = within(mod, effect.what.replace("-", "_"))
        case _:
            value = effect.what
    extras = {
        "count": effect.amount if verb.repeats and effect.amount > 1 else 0,
        "to": to,
        "per": effect.per,
    }
    return OneLine({effect.verb: value} | {key: each for key, each in extras.items() if each})
