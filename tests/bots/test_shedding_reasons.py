"""Each reason that a shedding expert gives is held against what happens with the real cards."""

import re
from collections import Counter
from functools import cached_property
from random import Random

import pytest

from game.bots.bot import strategy_for
from game.logic.games.climbing.beating import beats
from game.logic.kernel.events import Drew, HandsMoved, Played, Skipped
from game.logic.kernel.moves import Move
from tests.bots.shedding_deals import odd_deal, turns
from tests.logic.games.test_action_cards import every_game
from tests.positions import play, position
from tests.uno_positions import uno


class Facts:
    def __init__(self, match, seat, move):
        self.rules, self.before, self.seat, self.move = match.rules, match.state, seat, move
        self.after = match.state.copy()
        self.events = match.rules.apply(self.after, seat, move)
        self.hand, self.left = self.before.hands[seat], self.after.hands[seat]
        self.plays = [other.cards for other in match.view(seat).legal_moves if other.cards]
        self.rivals = [hand for at, hand in enumerate(self.before.hands) if hand and at != seat]

    @cached_property
    def suit(self):
        return self.after.suit

    def of_suit(self, cards, suit):
        return sum(self.rules.faces[card].suit == suit and not self.rules.faces[card].wild for card in cards)

    def wild(self, cards):
        return [self.rules.faces[card].wild for card in cards]

    def rivals_drew(self):
        return [e for e in self.events if isinstance(e, Drew) and e.seat != self.seat for _ in e.cards]

    def breaks(self, cards):
        rest = Counter(self.hand) - Counter(cards)
        return bool({self.rules.faces[c].family for c in rest} & {self.rules.faces[c].family for c in cards})

    def read(self, cards, choice="", upside_down=False):
        return self.rules.shapes[self.seat].read(cards, choice, upside_down)

    def lowest(self):
        rest, down = Counter(self.hand) - Counter(self.move.cards), self.before.upside_down
        plain = [card for card in rest if not self.rules.faces[card].wild]
        return all(
            self.read((a,), "", down).height <= self.read((b,), "", down).height
            for a in self.move.cards
            for b in plain
        )

    def beaten(self):
        rules, down = self.rules, self.after.upside_down
        top = self.read(self.move.cards, self.move.choice, down)
        answers = [answer for hand in self.rivals for answer in rules.plays(self.seat, hand, down)]
        return any(beats(answer, top, (), rules.ladder, rules.options) for answer in answers)

    def last_chose_to_draw_on(self):
        history = self.before.history
        at = max(
            n
            for n, e in enumerate(history)
            if isinstance(e, Drew) and e.seat == self.after.turn and not e.forced
        )
        assert not any(isinstance(event, HandsMoved) for event in history[at:])
        top = next(event for event in history[at::-1] if isinstance(event, Played))
        return top.choice or self.rules.faces[top.cards[-1]].suit


N = r"(\d+)"
LEAVING = rf"leaving you {N} cards?"
CLAIMS = {
    "It changes your hand": lambda f: any(isinstance(e, Drew | HandsMoved) for e in f.events),
    "It empties your hand": lambda f: not f.left,
    rf"It takes you from {N} cards down to {N}": lambda f, a, b: len(f.hand) == a > b == len(f.left),
    rf"It makes (a rival|your rivals) draw {N} cards?": lambda f, who, n: (
        len(f.rivals_drew()) == n and (len({e.seat for e in f.rivals_drew()}) == 1) == (who == "a rival")
    ),
    rf"It changes your hand, {LEAVING}": lambda f, n: len(f.left) == n,
    rf"It sheds {N} cards?, leaving you {N}": lambda f, a, b: (len(f.move.cards), len(f.left)) == (a, b),
    "Nothing in your hand (?:can be played now|beats it)": lambda f: not f.plays,
    "Only a wild card could be played, and that will keep": lambda f: (
        f.plays and all(f.wild(p)[0] for p in f.plays)
    ),
    "It (?:keeps the cards that you could play|saves your answers) for later": lambda f: (
        f.plays and not Counter(f.hand) - Counter(f.left)
    ),
    "The turn stays with you": lambda f: f.after.turn == f.seat,
    "It costs a rival their turn": lambda f: any(
        isinstance(e, Skipped) and e.seat != f.seat for e in f.events
    ),
    r"It leaves the pile on (\w+), where the next player last chose to draw": lambda f, suit: (
        f.suit == suit == f.last_chose_to_draw_on()
    ),
    rf"It leaves the pile on (\w+), and you hold {N} more of that (?:suit|colour)": lambda f, suit, n: (
        f.suit == suit and f.of_suit(f.left, suit) == n > 0
    ),
    "It sheds a card without spending your wild": lambda f: sum(f.wild(f.hand)) == sum(f.wild(f.left)) > 0,
    r"It rids your hand of (\w+)": lambda f, suit: (
        f.of_suit(f.hand, suit) and all(f.rules.faces[card].suit != suit for card in f.left)
    ),
    "With one card and no call, you could be caught and draw 2": lambda f: (
        f.seat in f.after.called and f.seat not in f.before.called
    ),
    "A rival has one card and has not called, which costs them 2": lambda f: (
        len(f.before.hands[f.before.catchable]) == 1 and len(f.rivals_drew()) == 2
    ),
    rf"If they held any (\w+), they draw the {N} instead of you": lambda f, colour, n: (
        colour == f.before.contested and len(f.rivals_drew()) == n * f.before.bluffed
    ),
    "A challenge that failed would cost you 2 more cards": lambda f: (
        Move("challenge") in f.rules.legal_moves(f.before, f.seat)
    ),
    rf"You hold {N} cards? in (\w+)": lambda f, n, colour: f.of_suit(f.hand, colour) == n,
    "The card that you drew cannot be played": lambda f: f.before.drawn and not f.plays,
    rf"It threatens the next player with {N} cards? to draw": lambda f, n: f.after.penalty == n,
    "Jumping in sheds a card out of turn": lambda f: f.before.turn != f.seat and len(f.left) < len(f.hand),
    rf"It saves you from drawing {N} cards?": lambda f, n: f.before.penalty == n and not f.after.penalty,
    "The next player must draw until what they name comes up": lambda f: f.after.waiting == "roulette",
    rf"The fewer in sight, the sooner it comes, and you can see {N} cards? in (\w+)": lambda f, n, suit: (
        f.of_suit([*f.hand, *f.before.pile], suit) == n
    ),
    rf"It spends no card, but at {N} you are knocked out": lambda f, n: (
        not f.move.cards and f.rules.hand_limit == n
    ),
    "It empties the stock, which ends the deal": lambda f: f.after.outcome and not f.after.stock,
    rf"The stock is nearly gone, and it brings your total down to {N}": lambda f, n: (
        sum(f.rules.faces[card].points for card in f.left) == n
    ),
    "You hold nothing lower|It sheds your weakest cards?": lambda f: f.lowest(),
    "It breaks up none of your sets": lambda f: not f.breaks(f.move.cards),
    "It settles what you owe in the exchange": lambda f: all(debt.seat != f.seat for debt in f.after.debts),
    "Every answer would break up a set": lambda f: f.plays and all(map(f.breaks, f.plays)),
    "Only a 2 would beat it, and that will keep": lambda f: all(f.read(p).is_trump for p in f.plays),
    rf"It wins you the lead at once, {LEAVING}": lambda f, n: (
        (f.after.turn, f.after.trick, len(f.left)) == (f.seat, (), n)
    ),
    rf"Nobody can beat it, {LEAVING}": lambda f, n: not f.beaten() and len(f.left) == n,
    rf"A rival is down to {N} cards?, too few to match a (?:set|play) of {N}": lambda f, a, b: (
        min(map(len, f.rivals)) == a < b == len(f.move.cards)
    ),
    "It turns the ranks over": lambda f: f.before.upside_down != f.after.upside_down,
    # tests/bots/test_climbing_bots.py shows that a plan is real plays, which use each card once.
    rf"It (?:tops the trick|sheds \d+ cards?), and the rest of your hand can go in {N} plays?": lambda f, n: (
        0 < n <= len(f.left)
    ),
    rf"It (tops the pile|leads) without breaking up a set, {LEAVING}": lambda f, verb, n: (
        not f.breaks(f.move.cards) and (verb == "leads") != bool(f.before.trick) and len(f.left) == n
    ),
}


def checked_reason(match, seat, move):
    why = str(strategy_for(match.rules, match.view(seat), "expert", Random(0)).reason(move))
    ((found, holds),) = [
        (m, holds) for claim, holds in CLAIMS.items() if (m := re.fullmatch(rf"(?:{claim})\.", why))
    ]
    said = [int(word) if word.isdecimal() else word for word in found.groups()]
    assert holds(Facts(match, seat, move), *said), (why, move)
    assert len(why) <= 90
    return why


@every_game
@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.full) for n in range(6, 40))]
)
def test_the_reason_for_any_legal_move_is_true(tmp_path, game, seed):
    match = odd_deal(tmp_path, game, seed)
    reasons = {
        checked_reason(match, seat, move)
        for seat in turns(match, 100)
        for move in match.view(seat).legal_moves[-12:]
    }
    assert len(reasons) > 3


@pytest.mark.parametrize("game", ["mau_mau", "switch", "whot", "last_stand"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 30, 2))])
def test_the_reasons_are_true_in_the_other_matching_games(tmp_path, game, seed):
    match = odd_deal(tmp_path, game, seed)
    for seat in turns(match, 60):
        assert all(checked_reason(match, seat, move) for move in match.view(seat).legal_moves)


def reason(match, text):
    return checked_reason(match, match.turn, match.checked(match.turn, text))


def test_a_colour_that_the_rival_drew_on_is_pointed_out():
    match = uno("red-1 red-2 green-1 green-5", "blue-7 blue-2 blue-3")
    play(match, "red-1", "draw", "pass")
    assert reason(match, "red-2") == "It leaves the pile on red, where the next player last chose to draw."
    assert reason(match, "green-1") == "It leaves the pile on green, and you hold 1 more of that colour."


def test_a_set_is_called_unbeatable_only_when_no_hand_is_long_enough_to_beat_it():
    assert reason(position("president", "AS AH AD 4S", "3C 4C", "3D 4D"), "AS AH AD").startswith(
        "A rival is down"
    )
    match = position("president", "AS AH AD AC 4S", "3C 4C", "3D 4D")
    assert reason(match, "AS AH AD AC") == "Nobody can beat it, leaving you 1 card."
