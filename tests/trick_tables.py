"""Tables of tricks for the screens' tests: a short fixed deal, and a modder's game for two to eight."""

from game.logic.content import load_content, shipped_content
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room

HANDS = ["2C 9H AS", "KC 3H 4D", "5C 4H 5D", "7C QH 6D"]
"""Led the 2 of clubs, seat 1 takes the first trick."""
_MOD = """\
games:
  crowd:
    name: Crowd
    about: Bids for any number.
    engine: tricks
    seats: 2-8
    deck: standard
    rules: {trumps: top_card, bidding: at_least, passing: left, bags: on, nil: on}
    options: [partners]
"""


def crowd_content(folder):
    (mod := folder / "mods" / "big").mkdir(parents=True, exist_ok=True)
    (mod / "cards.yaml").write_text(_MOD)
    return load_content(mod, shipped_content(), mod="big")


def crowd_room(folder, count, home=None):
    """Mei among bots with long names, and with partners where the number allows."""
    seats = Seat("Mei"), *(Seat(f"Wolfeschlegelstein {at}", bot="easy") for at in range(1, count))
    options = {"partners": count in (4, 6, 8)}
    rules = rules_for("big:crowd", count, options, content=crowd_content(folder))
    return Room.new(rules, Table(seats), home, 1)
