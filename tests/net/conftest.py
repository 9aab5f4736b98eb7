import pytest

from tests.net.parties import Evening
from tests.net.phones import browser, phone  # noqa: F401


@pytest.fixture
def evening(home):
    with Evening(home) as evening:
        yield evening
