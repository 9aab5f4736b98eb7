import gzip
import json
import random
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest

from game.logic.errors import SetupError
from game.logic.kernel.cards import Image
from game.storage.recordings import REPLAY, save_replay
from game.storage.replays import open_replay, replay_files
from tests.replays import blundered, recorded


def edited(change):
    def edit(raw):
        document = json.loads(gzip.decompress(raw))
        change(document)
        return json.dumps(document).encode()

    return edit


def from_a_new_game(raw):
    recording = REPLAY.decode(raw)
    object.__setattr__(recording.opening, "game", replace(recording.opening.game, engine="bridge"))
    return REPLAY.encode(recording)


def unfinished(raw):
    recording = REPLAY.decode(raw)
    recording.steps.pop()
    return REPLAY.encode(recording)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda raw: b"", "is empty"),
        (lambda raw: raw[:-20], "is cut short"),
        (lambda raw: gzip.decompress(raw)[:-20], "is damaged or cut short"),
        (lambda raw: raw[:-8] + bytes(8), "is damaged"),
        (lambda raw: b"\x89PNG\r\n\x1a\n", "is not a Cardcade replay"),
        (lambda raw: gzip.compress(b"[1, 2]"), "is not a Cardcade replay"),
        (edited(lambda it: it.update(format="cardcade table")), "is not a Cardcade replay"),
        (edited(lambda it: it["data"].update(deal=2)), "has been changed since it was recorded"),
        (edited(lambda it: it.update(version=99)), "is from a newer Cardcade. Update to open it"),
        (from_a_new_game, "holds 'bridge', which may be from a newer Cardcade"),
        (unfinished, "is damaged"),
    ],
)
def test_a_file_that_will_not_open_says_why_and_is_left_as_it_is(home, tmp_path, spoil, message):
    file, raw = tmp_path / "Zoë's deal.replay", spoil(blundered(home).read_bytes())
    file.write_bytes(raw)
    with pytest.raises(SetupError) as refusal:
        open_replay(file)
    assert str(refusal.value) == f'"Zoë\'s deal.replay" {message}.'
    assert file.read_bytes() == raw


def test_a_missing_file_or_a_folder_cannot_be_read(tmp_path):
    for file in (tmp_path / "gone.replay", tmp_path):
        with pytest.raises(SetupError, match="cannot be read"):
            open_replay(file)


def test_no_spoilt_byte_shows_a_different_deal(home):
    file, chance = blundered(home), random.Random(1)
    packed, frames = file.read_bytes(), open_replay(file).frames
    for raw in (packed, gzip.decompress(packed)) * 40:
        at = chance.randrange(len(raw))
        file.write_bytes(raw[:at] + chance.randbytes(1) + raw[at + 1 :])
        try:
            assert open_replay(file).frames == frames
        except SetupError as refusal:
            assert file.name in str(refusal)


def test_a_replay_opens_after_being_unpacked_and_saved_from_an_editor(home):
    file = blundered(home)
    frames, text = (
        open_replay(file).frames,
        json.dumps(json.loads(gzip.decompress(file.read_bytes())), indent=2),
    )
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert open_replay(file).frames == frames


@pytest.mark.parametrize(
    "picture", [random.Random(1).randbytes(60_000), bytes(60_000)], ids=["photo", "flat"]
)
def test_whatever_is_written_opens_however_large_its_pictures(picture, home, monkeypatch):
    monkeypatch.setattr("game.storage.sealed.MOST_BYTES", 40_000)
    recording = open_replay(file := blundered(home)).recording
    pack = replace(recording.opening.pack, back=Image("back", b64encode(picture).decode()))
    save_replay(home, replace(recording, opening=replace(recording.opening, pack=pack)))
    assert b64decode(open_replay(file).rules.pack.back.data) == picture


@pytest.mark.parametrize(
    ("start", "message"), [(b'{"format":"cardcade replay"', "which is the limit"), (b"", "is not a Cardcade")]
)
def test_a_small_file_that_unpacks_without_end_is_refused(start, message, tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.sealed.MOST_BYTES", 40_000)
    (file := tmp_path / "bomb.replay").write_bytes(gzip.compress(start + b" " * 1_000_000))
    with pytest.raises(SetupError, match=message):
        open_replay(file)


def test_a_game_from_a_mod_opens_without_it_under_a_file_name_that_windows_takes(home):
    recording = open_replay(blundered(home)).recording
    modded = replace(recording.opening.game, id="family:switch", title="Switch")
    save_replay(home, replace(recording, opening=replace(recording.opening, game=modded)))
    [file] = replay_files(home, "family:switch")
    assert ":" not in file.name
    assert open_replay(file).rules.game == modded


def test_a_whole_deal_is_a_small_file(home):
    assert recorded("landlord", home).stat().st_size < 10_000


def test_replays_are_listed_by_game(home):
    files = {blundered(home), eights := recorded("crazy_eights", home)}
    assert set(replay_files(home)) == files
    assert replay_files(home, "crazy_eights") == [eights]
