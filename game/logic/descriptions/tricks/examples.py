"""Pictured examples for the rules page of a game of tricks. The rules themselves judge each one."""

from collections.abc import Iterator
from typing import NamedTuple

from game.logic.descriptions.tricks.phrases import any_of
from game.logic.games.tricks import Tricks
from game.logic.kernel.cards import Card, Cards
from game.logic.table.model import Illustration
from game.logic.wording import filled, wording

MOST_EXAMPLES = 6


class Example(NamedTuple):
    id: str
    """Its caption in content/wording/tricks.yaml."""
    before: Cards
    hand: Cards
    """The card that is tried, and then any other that matters."""
    is_allowed: bool
    is_first: bool = False


def example_trumps(rules: Tricks) -> str:
    """Those of every deal, or else a suit that they might be."""
    trumps = next(iter(rules.rotation.trumps or rules.deck.suits), "")
    return trumps if trumps in rules.deck.suits else ""


def examples(rules: Tricks) -> list[Example]:
    """No suit has been broken in any of them."""
    play = rules.play_with[example_trumps(rules)]

    def is_true(example: Example) -> bool:
        allowed = play.allowed(0, example.hand, play.led(0, example.before), example.is_first, ())
        return (example.hand[0] in allowed) == example.is_allowed

    return [*filter(is_true, _candidates(rules))][:MOST_EXAMPLES]


def _candidates(rules: Tricks) -> Iterator[Example]:
    deck, play = rules.deck, rules.play_with[example_trumps(rules)]
    suits, powers = play.suits[0], play.powers[0]
    cards = sorted(dict.fromkeys(deck.cards), key=powers.__getitem__)
    trumps = [card for card in cards if suits[card] == play.trumps]
    plain = [card for card in cards if card not in trumps and card not in deck.penalties]
    suit = max(([card for card in plain if suits[card] == each] for each in deck.suits), key=len, default=[])
    if len(suit) < 2 or powers[low := suit[(len(suit) - 1) // 2]] == powers[high := suit[-1]]:
        return
    yield Example("follows", (low,), (high,), is_allowed=True)
    for stray in [card for card in plain if suits[card] != suits[low]][-1:]:
        yield Example("must_follow", (low,), (stray, high), is_allowed=False)
        yield Example("discards", (low,), (stray,), is_allowed=True)
        for trump in trumps[:1]:
            yield Example("must_trump", (low,), (stray, trump), is_allowed=False)
    for trump in trumps[:1]:
        yield Example("trumps", (high,), (trump,), is_allowed=True)
        yield Example("trumps_wait", (), (trumps[-1], low), is_allowed=False)
    if opener := deck.opener(deck.cards):
        yield Example("opener", (), (opener, high), is_allowed=True, is_first=True)
    penalties = [card for card in cards if card in deck.penalties and suits[card] != suits[low]]
    for worst in sorted(penalties, key=deck.points.__getitem__)[:1] if not rules.options.must_trump else ():
        for stray in [card for card in plain if suits[card] != suits[low]][:1]:
            yield Example("clean_first_trick", (low,), (worst, stray), is_allowed=False, is_first=True)
    for waiting in [card for card in penalties if card in deck.in_penalty_suit and card not in trumps][:1]:
        yield Example("penalty_suit_waits", (), (waiting, low), is_allowed=False)


def illustrations(rules: Tricks) -> Iterator[Illustration]:
    trumps, deck = example_trumps(rules), rules.deck
    breakers = deck.penalties if rules.options.any_penalty_breaks else deck.in_penalty_suit

    def suit_of(card: Card) -> str:
        return rules.play_with[trumps].suits[0][card]

    for example in examples(rules):
        facts = {
            "card": rules.faces[example.hand[0]].title,
            "suit": suit_of(example.hand[0]),
            "led": suit_of(example.before[0]) if example.before else "",
            "if_trumps": trumps if len(rules.rotation.trumps) != 1 else "",
            "must_trump": rules.options.must_trump,
            "breakers": any_of(rules, breakers),
        }
        caption = filled(wording("tricks")["captions"][example.id], facts)
        yield Illustration(caption, example.before, example.hand[:1], example.is_allowed)
