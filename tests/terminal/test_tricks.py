"""A table of tricks at the terminal."""

import re

from tests.terminal.playing import TypedAhead, room_with, typed
from tests.trick_tables import HANDS

SEATS = "Mei,bot,bot,bot"


def test_each_card_lies_before_its_seat_with_the_partner_opposite():
    shown = typed(room_with("whist", SEATS, *HANDS, trumps="spades", first=1, options={"deals": 1}))
    trick = shown[shown.rindex("With Fox") :].replace("│", " ")
    assert re.search(r"\n +Owl +\n.*\n +Fox +Bear +\n.*\n +Mei +\n +\? ", trick)
    assert trick.count("winning") == 2 and "Trumps: spades ♠" in trick  # on the card, and in the prompt


def test_a_bid_is_typed_as_a_number_and_counted_against_the_tricks():
    shown = typed(room_with("spades", SEATS, *HANDS), "9", "2")
    assert "Type bid 0 to bid 3" in shown and "Bid a number of tricks from 0 to 3." in shown
    assert re.search(r"Mei +Tricks 0/2 · With Owl", shown) and "Mei and Owl 0 of" in shown


def test_last_shows_who_played_what():
    shown = typed(
        room_with("whist", "Mei,Tom,Ann,Bo", *HANDS, trumps="spades"), "", "last", *_turns(), "last"
    )
    assert "No trick has been taken yet." in shown
    assert re.search(r"Last trick, to Tom.*\n. Mei +2♣.*\n. Tom +K♣ won.*\n. Ann +5♣.*\n. Bo +7♣", shown)


def _turns():
    """Each card, and then Enter for the next person's hand."""
    return [line for card in ("2C", "KC", "5C", "7C") for line in (card, "")]


def test_a_bot_that_takes_a_trick_waits_before_it_leads(monkeypatch):
    waits = []
    monkeypatch.setattr(TypedAhead, "wait", lambda self, seconds: waits.append(seconds))
    typed(room_with("whist", SEATS, *HANDS, trumps="spades"), "2C")
    *following, lead = waits[:4]
    assert lead > max(following) + 1 and waits[4] < lead - 1


def test_the_cards_that_arrive_are_named():
    shown = typed(room_with("hearts", SEATS, *HANDS), "give 2C 9H AS")
    assert "New: Q♥ 7♣ 6♦" in shown
