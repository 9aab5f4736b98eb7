"""Deals of any game, under random rules and played at random."""

import random
from dataclasses import replace
from functools import cache

from game.logic import Match, SetupError
from game.logic.content import shipped_content
from game.logic.engines import engine_of, rules_with
from game.logic.kernel.chance import Dice
from game.logic.match import rules_for
from tests.games import GAMES

MOST_MOVES = 20_000
MOST_REFUSALS = 200


def any_value(rule, game, chance):
    """Half of all numbers are near the game's own, since most of a wide range is too much for its deck."""
    if isinstance(rule.choices, range) and chance.random() < 0.5:
        own = rule.choices.index(game.rules.get(rule.key, rule.default))
        return chance.choice(rule.choices[max(0, own - 3) : own + 4])
    return chance.choice(rule.choices)


def any_rules(game, seats, chance, share=1.0):
    """That share of its engine's rules drawn afresh, offered to players or not. Raises SetupError."""
    about, engine = GAMES[game], engine_of(GAMES[game])
    known = [rule for rule in engine.options_type.described().values() if rule.choices]
    mix = {rule.key: any_value(rule, about, chance) for rule in known if chance.random() < share}
    modifiers = [
        (seat, rule.key, any_value(rule, about, chance))
        for seat in range(seats)
        for rule in known
        if rule.key in engine.personal and chance.random() < share / 3
    ]
    content = shipped_content()
    decks = chance.choices(list(content.decks_for(game)), k=seats) if engine.own_decks else [about.deck]
    pack = content.pack(game, tuple(decks))
    rules = rules_with(replace(about, rules=about.rules | mix), seats, {"modifiers": modifiers}, pack)
    rules.start(0, {})
    return rules


def mixed_rules(game, seats, chance):
    """Near to the game's own or far from them, and passing over any that the engine refuses."""
    share = chance.choice([0.3, 0.6, 1.0])
    for _ in range(MOST_REFUSALS):
        try:
            return any_rules(game, seats, chance, share)
        except SetupError as error:
            refusal = error
    raise AssertionError(f"{MOST_REFUSALS} mixes in a row were refused, the last because {refusal}")


def deal(game, seats, seed):
    """Seed 0 plays the game as it is shipped; other seeds mix the rules, and play a series' second deal."""
    chance = random.Random(f"{game}{seats}{seed}")
    if not seed:
        return Match.dealt(rules_for(game, seats), seed, {}), chance
    rules, setup = _after_a_first_deal(game, seats, seed)
    return Match.dealt(rules, seed + 1000, setup), chance


@cache
def _after_a_first_deal(game, seats, seed):
    chance = random.Random(f"first {game}{seats}{seed}")
    match = Match.dealt(mixed_rules(game, seats, chance), seed, {})
    for _ in until_the_end(match):
        match.play(*any_move(match, chance))
    return match.rules, match.rules.next_setup(match.state)


def any_move(match, chance):
    """Any seat's, leaning toward cards so that deals stay short, and away from cutting them shorter."""
    moves = [(seat, move) for seat in range(match.rules.seats) for move in match.view(seat).legal_moves]
    weights = [6 if move.cards else 0.001 if move.verb == "forfeit" else 1 for _, move in moves]
    return chance.choices(moves, weights)[0]


def until_the_end(match):
    """Counts the moves, which the caller makes."""
    for number in range(MOST_MOVES):
        if match.outcome:
            return
        yield number
    raise AssertionError(f"the deal did not end in {MOST_MOVES} moves")


def positions(game, seats, seed, every=1):
    match, chance = deal(game, seats, seed)
    for number in until_the_end(match):
        if number % every == 0:
            yield match, chance
        match.play(*any_move(match, chance))
    yield match, chance


def exchanged(match, seat, chance):
    """A twin of the match in which all that is hidden from the seat has been drawn again."""
    state, shown = match.state.copy(), match.view(seat).open_hands
    gifts = [list(gift) for gift in state.gifts] if getattr(state, "yet_to_give", ()) else []
    hidden = [
        *(gift for at, gift in enumerate(gifts) if at != seat),
        state.stock,
        *getattr(state, "decks", ()),
        *(hand for at, hand in enumerate(state.hands) if at != seat and not (shown and shown[at])),
    ]
    cards = [card for zone in hidden for card in zone]
    chance.shuffle(cards)
    for zone in hidden:
        zone[:] = [cards.pop() for _ in zone]
    if gifts:
        state.gifts = tuple(map(tuple, gifts))
    if hasattr(state, "questions"):
        asked, to_come = state.questions[: state.question + 1], state.questions[state.question + 1 :]
        state.questions = (*asked, *chance.sample(to_come, len(to_come)))
    state.dice = Dice(chance.randrange(10**9))
    return Match(match.rules, state)
