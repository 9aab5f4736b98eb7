"""Whether games and decks that were read without a mistake can really be dealt."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.logic.content.catalogue import Content
from game.logic.content.fitness import deck_problems
from game.logic.content.game_files import GameFile
from game.logic.content.problems import Problem, unknown_in_mods
from game.logic.engines import engine_of, rules_with
from game.logic.errors import SetupError
from game.logic.kernel.game import Game


def undealable_decks(content: Content, base: Content) -> Iterator[Problem]:
    """Those that will not do for even the smallest table of one of their games."""
    for deck in content.decks.values():
        place = deck.place
        if deck is base.decks.get(deck.id):  # it could be dealt before, so only a changed card is at fault
            changed = [card for card in deck.counts if content.families[card] is not base.families[card]]
            if not changed:
                continue
            place = content.families[changed[0]].place
        for game in (content.games[key] for key in deck.games if content.games[key] not in content.duels):
            if fault := _fault(content, game, game.seats[0], {}, deck.id):
                yield place.problem(f'{game.title} cannot be played with the deck "{deck.name}": {fault}')


def game_problems(file: GameFile, content: Content) -> Iterator[Problem]:
    game = content.games[file.game.id]
    name = game.id.rpartition(":")[2]
    if not (deck := content.decks.get(game.deck)):
        if "deck" in file.keys:
            yield file.place_of("deck").problem(
                f"{name}: {unknown_in_mods('deck', game.deck, content.decks)}"
            )
        return
    if unfit := deck_problems(replace(deck, games=(game.id,)), content.families, content.games):
        fault = f'{name}: the deck "{deck.name}" will not do: {unfit[0].message}'
        yield file.place_of("deck", "cards").problem(fault)
        return
    for seats in game.seats:
        if fault := _fault(content, game, seats, {}, deck.id):
            is_any_table = seats == game.seats[0]
            place = (
                file.place_of("rules", "deck") if is_any_table else file.place_of("seats", "rules", "deck")
            )
            able = "-".join(map(str, sorted({game.seats[0], seats - 1})))
            advice = "" if is_any_table else f" (seats: {able} would do)"
            yield place.problem(f"{name}: {fault}{advice}")
            return
    for preset, mix in game.presets.items():
        dealt = game.preset_decks.get(preset, deck.id)
        if "presets" in file.keys and (fault := _fault(content, game, game.usual_seats, mix, dealt)):
            yield file.place_of("presets").problem(f'{name}: the preset "{preset}" cannot be dealt: {fault}')


def _fault(content: Content, game: Game, seats: int, options: Mapping[str, object], deck: str) -> str:
    try:
        pack = content.pack(game.id, (deck,) * (seats if engine_of(game).own_decks else 1))
        rules_with(game, seats, options, pack).start(0, {})
    except SetupError as fault:
        return str(fault)
    return ""
