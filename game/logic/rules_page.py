"""The rules in force as a page, with pictured examples. Each screen lays it out in its own way."""

from dataclasses import dataclass, field

from game.logic.descriptions.base import AnyDescription
from game.logic.engines import description_of, engine_of, option_words
from game.logic.english import unsigned
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.game import Game
from game.logic.kernel.options import Options, Value, spell
from game.logic.kernel.rules import AnyRules
from game.logic.match_length import preset_among
from game.logic.table.model import Paragraphs, Piece
from game.logic.wording import filled, wording

EXAMPLES_HEADING = "At a glance"
_OUT_OF_FORCE = 0, "none"
"""A switch that is off is 0 too."""


@dataclass(frozen=True, slots=True)
class Example:
    """An illustration, with its cards as a screen needs them."""

    caption: str
    before: tuple[Piece, ...]
    play: tuple[Piece, ...]
    is_allowed: bool

    @property
    def verdict(self) -> str:
        return "Allowed" if self.is_allowed else "Refused"


@dataclass(frozen=True, slots=True)
class RulesPage:
    sections: Paragraphs = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    faces: dict[Card, Face] = field(default_factory=dict)
    """Of the examples' cards, for a guest who has not yet been sent the pack."""


@dataclass(frozen=True, slots=True)
class Basic:
    """A rule that no single play can show, with the names of the things that picture it."""

    caption: str
    picture: tuple[str, ...]


def rules_page(rules: AnyRules, *, is_one_deal: bool = False) -> RulesPage:
    """A round of a run `is_one_deal`, whatever length of match the rules have."""
    description = description_of(rules)
    examples = _examples(description)
    sections = {
        "How to play": description.how_to_play(),
        "The match": [] if is_one_deal else [match_end(rules)],
        f"Options in force · {preset_name(rules)}": _options_in_force(rules),
    }
    return RulesPage(
        {heading: paragraphs for heading, paragraphs in sections.items() if paragraphs},
        examples,
        {piece.card: rules.faces[piece.card] for each in examples for piece in (*each.before, *each.play)},
    )


def _examples(description: AnyDescription) -> tuple[Example, ...]:
    pieces = description.pieces
    return tuple(
        Example(each.caption, pieces("before", each.before), pieces("play", each.play), each.is_allowed)
        for each in description.illustrations()
    )


def in_brief(rules: AnyRules) -> list[Basic | Example]:
    """The game from the deal to the win, and then each option that departs from the game's own rules."""
    description, words = description_of(rules), option_words(rules.game)
    facts = rules.options.model_dump() | description.page_facts()
    written = wording("basics")["engines"].get(rules.game.engine, {})

    def basics(key: str) -> list[Basic]:
        lines = (Basic(filled(each["words"], facts), tuple(each["picture"])) for each in written.get(key, ()))
        return [line for line in lines if line.caption]

    added = [
        Basic(f"{_setting(words[key].title, value)}. {words[key].about}", ("new",))
        for key, value in _departures(rules.game, rules.options).items()
        if key in rules.game.options and value not in _OUT_OF_FORCE
    ]
    return [*basics("before"), *_examples(description), *basics("after"), *added]


def changes_made(game: Game, options: Options) -> dict[str, str]:
    """How they depart from the game's own rules, in two or three words each, with what that rule is.

    What they add comes first.
    """
    words, changed = option_words(game), _departures(game, options).items()
    in_order = sorted(changed, key=lambda change: change[1] is False)
    return {_setting(words[key].title, value): words[key].about for key, value in in_order if key in words}


def _departures(game: Game, options: Options) -> dict[str, Value]:
    own = engine_of(game).read_options(game, {}).model_dump()
    return {key: value for key, value in options.model_dump().items() if value != own.get(key, value)}


def _setting(title: str, value: Value) -> str:
    return title if value is True else f"{title}: {in_words(value)}"


def preset_name(rules: AnyRules) -> str:
    presets, decks = rules.presets(rules.game), rules.game.preset_decks
    return preset_among(presets, decks, rules.options, rules.pack.deck_ids) or "Custom rules"


def match_end(rules: AnyRules) -> str:
    """How the match ends and who wins it, in a few sentences."""
    return _match_words("end", rules)


def match_length(rules: AnyRules) -> str:
    """In a few words, such as "To 500"."""
    return _match_words("length", rules)


def in_words(value: Value) -> str:
    """An option's value for reading, and not for typing."""
    return unsigned(value) if type(value) is int else spell(value).replace("_", " ")


def _match_words(key: str, rules: AnyRules) -> str:
    facts = {
        "deals": rules.options.deals,
        "target": unsigned(rules.target) if rules.target else "",
        "word": rules.game.deal_word,
        "counts_down": rules.counts_down,
        "who": "a side" if rules.partnerships else "someone",
    }
    return filled(wording("common")["match"][key], facts)


def _options_in_force(rules: AnyRules) -> list[str]:
    words = option_words(rules.game)
    return [
        f"{words[key].title}{'' if value is True else f' ({in_words(value)})'}: {words[key].about}"
        for key in rules.game.options
        if (value := getattr(rules.options, key)) not in _OUT_OF_FORCE
    ]
