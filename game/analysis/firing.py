"""Which of a game's rules and powers never fire.

Nothing here knows any rule. Bots play a match, and each move is made again at a twin table that lacks one
rule or power. That one has fired as soon as anything differs between the two: an event, a score, a move on
offer or something that a seat can see.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace

from game.analysis.simulation import play_out
from game.bots.bot import bot_for
from game.logic.content import Content
from game.logic.content.definitions import SWITCHES
from game.logic.engines import option_words
from game.logic.errors import SetupError
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.options import MATCH_LENGTH, Value
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.vocabulary import describe
from game.logic.match import Match
from game.logic.modes.series import Series
from game.logic.rules_page import in_words

_LEVELS = "normal", "random"
"""They take turns, since careless play finds corners that sound play never does."""


@dataclass(frozen=True, eq=False)
class Feature:
    """A rule or a card's power, as the options or faces that a table would have without it."""

    words: str
    options: Mapping[str, Value] = field(default_factory=dict)
    faces: Mapping[Card, Face] = field(default_factory=dict)

    def taken_from(self, rules: AnyRules) -> AnyRules:
        """Raises SetupError if the game cannot do without it."""
        pack = replace(rules.pack, faces={**rules.faces, **self.faces}) if self.faces else rules.pack
        return type(rules)(rules.game, rules.seats, rules.options.model_copy(update=self.options), pack)


def features_of(rules: AnyRules, content: Content) -> list[Feature]:
    return [*_rules_in_force(rules, content), *_powers(rules)]


def _rules_in_force(rules: AnyRules, content: Content) -> Iterator[Feature]:
    """Those that a modder or the players have changed, and the players' switches that are on."""
    game, words = rules.game, option_words(rules.game)
    before = content.games[game.based_on[-1]].rules if game.based_on else {} if game.is_modded else game.rules
    for key, option in rules.options.described().items():
        now, was = getattr(rules.options, key), before.get(key, option.default)
        if now is True and key in game.options:
            was = False
        if now != was and key not in MATCH_LENGTH:
            value = "" if now is True else f" ({in_words(now) or 'none'})"
            yield Feature(words[key].title + value, options={key: was})


def _powers(rules: AnyRules) -> Iterator[Feature]:
    """One for all the cards of a name that share it."""
    lacking: dict[str, dict[Card, Face]] = {}
    for card in dict.fromkeys(rules.pack.cards):
        for power, face in _each_power_taken(rules.faces[card], rules):
            lacking.setdefault(f"{face.name}: {power}", {})[card] = face
    return (Feature(words, faces=faces) for words, faces in lacking.items())


def _each_power_taken(face: Face, rules: AnyRules) -> Iterator[tuple[str, Face]]:
    for trait in (*SWITCHES, "not_on"):
        if value := getattr(face, trait):
            whom = "" if value is True else " " + ", ".join(each.rpartition(":")[2] for each in value)
            yield f"{trait}{whom}".replace("_", " "), replace(face, **{trait: type(value)()})
    for at, ability in enumerate(face.abilities):
        if ability.option and not getattr(rules.options, ability.option):
            continue
        for effect in ability.do:
            rest = tuple(each for each in ability.do if each is not effect)
            kept = [replace(ability, do=rest)] if rest else []
            abilities = (*face.abilities[:at], *kept, *face.abilities[at + 1 :])
            yield describe(effect, lasting=ability.when == "always"), replace(face, abilities=abilities)


def unfired(rules: AnyRules, features: Sequence[Feature], deals: int, seed: int) -> set[str]:
    """The words of those that make no difference in so many deals, played as a match."""
    series, twins = Series.new(rules, seed), dict[str, Series]()
    for feature in features:
        with suppress(SetupError):
            if (without := feature.taken_from(rules)).target == rules.target:
                twins[feature.words] = Series.new(without, seed)
    for deal in range(deals):
        twins = _alike_through_a_deal(series.match, twins, derive_seed(seed, "bots", deal), deal)
        twins = {words: twin for words, twin in twins.items() if twin.standings == series.standings}
        if not twins:
            break
        series, twins = _dealt_again(series), {words: _dealt_again(twin) for words, twin in twins.items()}
    return set(twins)


def _alike_through_a_deal(match: Match, twins: dict[str, Series], seed: int, deal: int) -> dict[str, Series]:
    rules, seen = match.rules, (match.opening, _seen(match))
    twins = {words: twin for words, twin in twins.items() if (twin.match.opening, _seen(twin.match)) == seen}
    bots = {
        seat: bot_for(rules, _LEVELS[(seat + deal) % len(_LEVELS)], derive_seed(seed, seat))
        for seat in range(rules.seats)
    }
    for turn in play_out(match, bots):
        seen = turn.events, _seen(match)
        twins = {
            words: twin for words, twin in twins.items() if (turn.make(twin.match), _seen(twin.match)) == seen
        }
        if not twins:
            break
    return twins


def _seen(match: Match) -> list[object]:
    """Every seat's view, but for the options, which differ on purpose, and the events already compared."""
    views = [match.view(seat) for seat in range(match.rules.seats)]
    names = [each.name for each in fields(views[0]) if each.name not in ("options", "history")]
    return [getattr(view, name) for view in views for name in names]


def _dealt_again(series: Series) -> Series:
    if series.standings.over:
        return series.rematch()
    series.next_deal()
    return series
