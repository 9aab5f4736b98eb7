import pytest

from tests.net.parties import Evening


@pytest.fixture
def evening(home):
    with Evening(home) as evening:
        yield evening
