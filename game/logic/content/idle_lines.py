"""The lines of a playable game's file that could never do what they say."""

from collections.abc import Iterable, Iterator

from game.logic.content.catalogue import Content
from game.logic.content.game_cards import CardRule, cards_meant
from game.logic.content.game_files import GameFile
from game.logic.content.problems import Problem
from game.logic.engines import engine_of, rules_with
from game.logic.english import listed
from game.logic.kernel.options import Need, Options, Value


def idle_lines(file: GameFile, cards: Iterable[CardRule], content: Content, prefix: str) -> Iterator[Problem]:
    game = content.games[file.game.id]
    name, engine = game.id.rpartition(":")[2], engine_of(game)
    options = engine.read_options(game, {})
    before = content.games[game.based_on[-1]].rules if game.based_on else {}
    for key, node in file.keys["rules"].fields().items():
        if key not in options.needs:
            continue
        is_set = getattr(options, key) not in (False, before.get(key, options.described()[key].default))
        for need in options.needs[key] if is_set else ():
            if need.keys().isdisjoint(game.options) and not _is_met(need, options):
                wanted = listed((_in_words(*each) for each in need.items()), "or")
                yield node.place.problem(f'{name}: "{key}" needs {wanted}; set that too, or delete "{key}"')
    if engine.own_decks:  # where any card may be summoned
        return
    rules = rules_with(game, game.usual_seats, {}, content.usual_pack(game))
    for fault in rules.idle_cards():
        yield file.place_of("deck", "cards").problem(f"{name}: {fault}")
    dealt = {card for deck in content.decks_for(game.id).values() for card in deck.counts}
    for rule in (rule for rule in cards if rule.game == game.id):
        if isinstance(meant := cards_meant(rule, content.families, prefix), Problem):
            continue
        families, written = {family.id for family, _ in meant}, rule.cards.replace("_", " ")
        if families.isdisjoint(dealt):
            yield rule.place.problem(f'{name}: no deck of this game holds "{written}"; add it to one')
        leaders = (face for face in rules.faces.values() if face.leads and face.family not in families)
        if rule.traits.get("leads") and (other := next(leaders, None)):
            card = f"{other.family} of {other.suit}".removesuffix(" of ")
            yield rule.place.problem(f'{name}: the {other.title} leads too; add "{card}: {{leads: false}}"')


def _is_met(need: Need, options: Options) -> bool:
    return any(_will_do(getattr(options, rule), wanted) for rule, wanted in need.items())


def _will_do(value: Value, wanted: Value) -> bool:
    if wanted is True:
        return value not in (False, "none")
    return int(value) >= wanted if isinstance(wanted, int) else value == wanted


def _in_words(rule: str, wanted: Value) -> str:
    if wanted is True:
        return f'"{rule}"'
    return f'a "{rule}" of {wanted} or more' if isinstance(wanted, int) else f'"{rule}: {wanted}"'
