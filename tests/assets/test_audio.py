"""The committed audio is complete, clean at its edges and never clipped."""

import wave
from pathlib import Path

import numpy as np
import pytest

from game.logic.kernel.game import ROOMS

ASSETS = Path(__file__).resolve().parents[2] / "assets"
CARDS = ["slide", "flip", "snap", "sweep", "shuffle"]
CONTROLS = ["tick", "click", "select", "refuse"]
MOMENTS = ["pass", "turn", "whoosh", "boom", "rocket", "stinger", "call", "coin", "win", "lose"]
SLOTS = ["lever", "reel", "clunk"]
DUEL = ["hit", "spell", "heal", "summon", "death"]
EFFECTS = [f"sounds/{name}.wav" for name in CARDS + CONTROLS + MOMENTS + SLOTS + DUEL]
MUSIC = [f"music/{room}.wav" for room in ("hall", *ROOMS)]


def read(name):
    with wave.open(str(ASSETS / name)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_768, file.getframerate()


@pytest.mark.parametrize("name", EFFECTS + MUSIC)
def test_audio_is_audible_and_never_clips(name):
    sound, _ = read(name)
    assert 0.02 < np.abs(sound).max() < 0.9


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short(name):
    sound, rate = read(name)
    assert rate == 44_100
    assert len(sound) / rate < 3


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_near_silence(name):
    sound, _ = read(name)
    assert np.abs(sound[:4]).max() < 0.002
    assert np.abs(sound[-40:]).max() < 0.002


def test_a_reel_click_is_over_before_the_next():
    sound, rate = read("sounds/reel.wav")
    assert len(sound) / rate < 1 / 14


@pytest.mark.parametrize("name", MUSIC)
def test_a_tune_lasts_45_seconds_and_stays_under_3_mb(name):
    sound, rate = read(name)
    assert rate == 22_050
    assert len(sound) / rate >= 45
    assert (ASSETS / name).stat().st_size < 3_000_000


@pytest.mark.parametrize("name", MUSIC)
def test_the_step_across_a_seam_is_an_ordinary_one(name):
    sound, _ = read(name)
    assert abs(sound[0] - sound[-1]) <= np.percentile(np.abs(np.diff(sound)), 90)


def test_every_room_has_a_tune_of_its_own_and_all_are_about_as_loud():
    tunes = [read(f"music/{room}.wav")[0] for room in ROOMS]
    assert len({tune[:1000].tobytes() for tune in tunes}) == len(ROOMS)
    assert np.ptp([20 * np.log10(tune.std()) for tune in tunes]) < 1.5
