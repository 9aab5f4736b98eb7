import pytest

from game.logic.games.landlord import Bid
from game.logic.kernel.events import Event


def test_a_new_game_cannot_take_the_name_of_an_event_in_another_games_saves():
    with pytest.raises(TypeError, match=r"game\.logic\.games\.landlord\.events has a Bid too"):
        type("Bid", (Event,), {"__module__": "game.logic.bridge"})
    assert Event.from_data(Bid(0, "bid", 2).to_data()) == Bid(0, "bid", 2)
