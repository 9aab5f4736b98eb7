"""Bots' speech bubbles."""

import pytest

from game.art.lettering import wrapped
from game.bots import banter
from game.logic.kernel.rivals import PLAIN_VOICE, RIVALS
from game.scenes.table.bubbles import BUBBLE_WIDTH, SPEECH

VOICES = [PLAIN_VOICE, *(rival.voice for rival in RIVALS.values())]
BOT_WINS = {
    "president": {"hands": ["3S", "5S 6S", "7S 8S"]},
    "make24": {"puzzles": ["1 2 3 4", "1 1 3 8"]},
}


@pytest.mark.parametrize("wanted", [True, False])
@pytest.mark.parametrize(
    ("game", "others"), [("president", ["Mei", "bot:normal"]), ("make24", ["bot:random"])]
)
def test_a_bot_speaks_at_a_big_moment_unless_the_setting_is_off(pilot, monkeypatch, game, others, wanted):
    monkeypatch.setattr(banter, "_CHANCES", dict.fromkeys(banter.Moment, 1))
    pilot.window.settings.bot_reactions = wanted
    lines = {line for voice in VOICES for each in voice.values() for line in each}
    room = pilot.sit(game, ["bot:normal", *others], **BOT_WINS[game])
    pilot.wait_until(lambda: room.moves_made)
    shown = set()
    for _ in range(12):
        pilot.wait(0.25)
        shown.update(pilot.shown())
    assert bool(shown & lines) == wanted


def test_every_line_fits_its_bubble_without_rolling():
    lines = [line for voice in VOICES for each in voice.values() for line in each]
    assert [line for line in lines if len(wrapped(line, *SPEECH, BUBBLE_WIDTH)) > 2] == []
