import pytest

from game.logic.kernel.seats import Seat
from game.storage.parties import PartyChoices, remember_party
from tests.net.conftest import evening

__all__ = ["evening"]


@pytest.fixture
def pilot(launch, home):
    """Mei at the menu. Any room that she hosts listens on loopback alone."""
    pilot = launch()
    remember_party(home, PartyChoices([Seat("Mei", "🐼")], bind="127.0.0.1", port="0"))
    return pilot
