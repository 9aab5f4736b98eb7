"""Any action card that loads and has no flaw does what its text says, to whom it says, and in order."""

import random
from itertools import product

import pytest

from game.logic import Match
from game.logic.engines import description_of
from game.logic.games.matching.events import PenaltyCancelled
from game.logic.kernel.chance import Dice
from game.logic.kernel.events import Gave
from game.logic.kernel.vocabulary import TABLE_TRIGGERS
from tests.logic.games.shedding.cards import abilities, any_effect, effects_in, playing, table_with
from tests.logic.games.shedding.oracle import KEEPERS, SEATS, Sketch, promised

PLAY_ON = {"first_out_wins": False, "calling": False, "challenge": False, "stacking": False}
TABLES = {
    "plain": ("uno", PLAY_ON),
    "stacking": ("uno", PLAY_ON | {"stacking": True}),
    "challenges": ("uno", PLAY_ON | {"challenge": True}),
    "climbing": ("president", {"revolution": False, "equal_skips": False, "two_finish_loses": False}),
}
CONDITIONS = {
    "at least: 2 cards in hand": lambda at: len(at.hand) >= 2,
    "at most: 1 card in hand": lambda at: len(at.hand) <= 1,
    "at most: 0 cards in hand": lambda at: not at.hand,
    "at least: 2 cards in pile": lambda at: len(at.pile) >= 2,
    "at most: 80 cards in stock": lambda at: at.stock_size <= 80,
    "at least: 5 players": lambda at: True,
    "at least: 1 card played": lambda at: not at.is_drawn,
    "at least: 9 cards in next player's hand": lambda at: len(at.others[0]) >= 9,
    "at most: 8 cards in previous player's hand": lambda at: len(at.others[-1]) <= 8,
    "at most: 7 cards in leading player's hand": lambda at: min(map(len, at.others)) <= 7,
    "at least: 10 cards in trailing player's hand": lambda at: max(map(len, at.others)) >= 10,
    "on: blue": lambda at: at.top.startswith("blue"),
    "on: [5, 9]": lambda at: at.top[-1] in "59",
    "not on: red": lambda at: not at.top.startswith("red"),
    "holding: blue": lambda at: any(card.startswith("blue") for card in at.hand),
    "holding: 9": lambda at: any(card.endswith("9") for card in at.hand),
    "lacking: [zap, 5]": lambda at: all(card.endswith("9") for card in at.hand),
    "at least: 999 cards in hand": lambda at: False,
    "at least: 6 players": lambda at: False,
    "on: moons": lambda at: False,
}
NAMES = {
    "next player": "the next player", "previous player": "the previous player", "chosen player": "you choose",
    "leading player": "whoever has fewest", "leading other player": "the rival with fewest",
    "trailing player": "whoever has most", "trailing other player": "the rival with most",
    "other players": "everyone else", "all players": "each player", "you": "you",
}  # fmt: skip
ALIKE = [
    (*KEEPERS, "skip"),
    ("cancel", "cancel own rank"),
    ("reveal",),
    ("discard colour", "discard", "discard chosen"),
    ("roulette",),
]
"""Effects of which one may already have done all that another promises."""
PLAIN = ["red-5", "blue-5", "red-9", "blue-9"]
MOST_TRIES = 250


class Position:
    """Seat 0 is about to play the red Zap, or to draw it."""

    def __init__(self, rules, when, chance, *, is_threatened):
        self.rules, self.is_drawn, self.is_threatened = rules, when == "drawn", is_threatened
        self.is_climbing = rules.game.engine == "climbing"
        held = 0 if when == "last card" else chance.choice([0, 1, 2, 3, 6, 25])
        self.hand = chance.choices(chance.choice([PLAIN, PLAIN, PLAIN[2:]]), k=held)
        self.others = [chance.choices(PLAIN, k=chance.randint(7, 10)) for _ in range(SEATS - 1)]
        self.stock, self.chosen = chance.choices(PLAIN, k=chance.choice([79, 82])), chance.randrange(1, SEATS)
        goes_on_any = self.is_climbing or self.is_drawn or "red-zap" in rules.wilds
        tops = ["red-5", "blue-5" if goes_on_any else "blue-zap"]
        self.pile = ["red-5"] * chance.randint(0, 1) + ["blue-zap" if is_threatened else chance.choice(tops)]
        self.dealt = [*self.pile]
        if self.is_drawn and self.is_climbing:  # where only a card makes anyone draw
            self.pile.append(chance.choice(["red-fetch", "blue-fetch"]))
        self.top, self.stock_size = self.pile[-1], len(self.stock)

    def sketch(self):
        hands = [self.hand + ["red-zap"] * self.is_drawn, *self.others]
        reds = [[card.startswith("red") for card in cards] for cards in (*hands, self.stock)]
        return Sketch(tuple(map(len, hands)), tuple(map(sum, reds[:-1])), tuple(reds[-1]))

    def match(self):
        own = [self.top] * self.is_climbing if self.is_drawn else ["red-zap"]
        face = self.rules.faces[self.dealt[-1]]
        if self.is_climbing:
            trick = tuple((card,) for card in self.dealt)
            more = {"trick": trick, "last_player": SEATS - 1, "places": (0,) * SEATS}
        else:
            more = {"suit": face.suit, "rank": face.rank}
            threat = {"waiting": "answer", "penalty": 2, "threat": "blue-zap", "attacker": SEATS - 1}
            more |= threat if self.is_threatened else {}
        state = self.rules.state_type(
            dice=Dice(len(self.hand)), order=tuple(range(SEATS)), turn=0, pile=[*self.dealt],
            hands=[self.hand + own, *map(list, self.others)],
            stock=self.stock[::-1] + ["red-zap"] * self.is_drawn, **more,
        )  # fmt: skip
        return Match(self.rules, state)

    def outcome(self):
        """None if the card cannot be played here."""
        match, peeks = self.match(), []
        card = (self.top,) * self.is_climbing if self.is_drawn else ("red-zap",)
        moves = (move for move in match.view(0).legal_moves if move.cards == card and move.verb != "pass")
        fitting = (m for m in moves if m.choice in ("", "red") and m.target in (None, self.chosen))
        if not (move := next(fitting, None)):
            return None
        state, events = match.state, match.play(0, move)
        while (view := match.view(match.turn)).request or getattr(view, "waiting", "play") not in (
            "play",
            "lead",
        ):
            if view.request and view.request.verb == "done":
                is_stock = view.request.other is None
                shown = (
                    state.stock[::-1] if is_stock else self.rules.in_order(state.hands[view.request.other])
                )
                assert match.turn == 0 and list(view.request.seen) == shown[: len(view.request.seen)]
                peeks.append(f"top {len(view.request.seen)}" if is_stock else view.request.other)
            if not view.request and view.waiting == "drawn":
                state.waiting, state.drawn = "play", ""
                break
            meek = {"answer": "accept", "roulette": "colour red"}
            events += match.play(match.turn, view.legal_moves[0] if view.request else meek[view.waiting])
        return tuple(self._seen(match, tuple(peeks), events).items())

    def _seen(self, match, peeks, events):
        state, public = match.state, match.rules.view(match.state, None)
        assert all(bool(hand) == self.rules.is_in(state, seat) for seat, hand in enumerate(state.hands))
        return {
            "sizes": public.hand_sizes,
            "stock": public.stock_size,
            "handed": sum(event.count for event in events if isinstance(event, Gave)),
            "direction": state.direction,
            "turn": state.turn,
            "missing": tuple(sorted(at for at in state.missing if state.hands[at])),
            "peeks": peeks,
            "shown": tuple(at for at, hand in enumerate(public.open_hands) if hand),
            "cleared": not state.trick if self.is_climbing else state.swept == len(state.pile),
            "passed": tuple(at for at in sorted(getattr(state, "passed", ())) if at and state.hands[at]),
            "flipped": self.is_climbing and state.upside_down,
            "cancelled": any(isinstance(event, PenaltyCancelled) for event in events) and not state.penalty,
        }


def check(table, when, effects, tests, chance):
    """Whether there was a promise to keep."""
    game, options = TABLES[table]
    condition = f"if: {{{', '.join(tests)}}}, " if tests else ""
    written = f"{{when: {when}, {condition}do: [{', '.join(effects)}]}}"
    if not (own := abilities(written)):
        return False
    if table != "climbing":  # so that the turn moves on by itself after a draw
        options = options | {"play_drawn_card": False}
    cards = {"fetch": playing(("draw",)), "zap": own, "blue-zap": playing(("draw", 2, "next player"))}
    rules = table_with(game, cards, SEATS, options, wild=["zap"] * (table == "challenges"))
    if rules.objection(face := rules.faces["red-zap"]) or rules.flaws(face):
        return False
    effects, text = own[0].do, description_of(rules).card_text("red-zap").lower()
    for effect in (effect for effect in effects if effects_in(game)[effect.verb][1:]):
        assert NAMES.get(effect.to, "random") in text, (written, text)
    cancels = any(effect.verb.startswith("cancel") for effect in effects)
    unproven = set(range(len(effects)))
    for tries in range(MOST_TRIES):
        at = Position(rules, when, chance, is_threatened=cancels and tries % 2 == 0)
        holds = all(CONDITIONS[test](at) for test in tests)

        def promise(effects, at=at):
            due = [effect for effect in effects if at.is_threatened or not effect.verb.startswith("cancel")]
            return promised(at.sketch(), due, at.chosen, is_drawn=at.is_drawn, is_climbing=at.is_climbing)

        if (outcome := at.outcome()) is None:
            assert at.is_threatened and not holds, (written, vars(at))
            continue
        kept = promise(effects if holds else ())
        assert outcome in kept, (written, vars(at))
        unproven -= {each for each in unproven if holds and kept != promise(without(effects, each))}
        if not unproven and tries >= 2:
            return True
    pytest.fail(f"{written}: {[effects[each].verb for each in unproven]} never changed anything")


def without(effects, at):
    alike = next((verbs for verbs in ALIKE if effects[at].verb in verbs), ())
    return [effect for each, effect in enumerate(effects) if each != at and effect.verb not in alike]


def any_card(table, chance):
    effects = [any_effect(TABLES[table][0], chance) for _ in range(chance.randint(1, 3))]
    tests = {
        test.partition(":")[0].removeprefix("not "): test
        for test in chance.sample([*CONDITIONS], chance.choice([0, 0, 1, 2]))
    }
    return chance.choice(["played", *TABLE_TRIGGERS]), effects, [*tests.values()]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 25))])
def test_any_card_without_a_flaw_keeps_its_promise(table, seed):
    chance = random.Random(f"{table}{seed}")
    assert sum(check(table, *any_card(table, chance), chance) for _ in range(80)) > 20


@pytest.mark.full
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("when", TABLE_TRIGGERS)
def test_every_effect_target_condition_and_pair_of_verbs_keeps_its_promise(table, when):
    game, chance = TABLES[table][0], random.Random(0)
    cards = [([each.replace("N", "2")], []) for ways in effects_in(game).values() for each in ways]
    cards += [(["{draw: 1, to: next player}"], [test]) for test in CONDITIONS]
    for verbs in product(effects_in(game), repeat=2):
        cards.append(([any_effect(game, chance, verb) for verb in verbs], []))
    assert sum(check(table, when, *card, chance) for card in cards) > len(cards) / 5
