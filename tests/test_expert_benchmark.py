"""The experts' measurement carries on where it stopped, and never reuses a stale result."""

import pytest

from benchmarks.experts import ROWS, Deal, Row, interval, measure, report
from benchmarks.ledger import ROOT, fingerprint


def test_a_run_killed_in_the_middle_of_a_line_plays_only_what_is_missing(tmp_path, monkeypatch):
    whole = [deal.wins for deal, _ in measure("make24", 3, 1, tmp_path)]
    (ledger,) = tmp_path.iterdir()
    ledger.write_bytes(ledger.read_bytes()[:-9])
    played, play = [], Row.play
    monkeypatch.setattr(Row, "fingerprint", lambda _: ledger.stem.rpartition("-")[2])
    monkeypatch.setattr(Row, "play", lambda row, at, seed: played.append(at) or play(row, at, seed))
    for _ in range(2):
        assert [deal.wins for deal, _ in measure("make24", 3, 1, tmp_path)] == whole
    assert played == [2]
    measure("make24", 1, 2, tmp_path)
    assert played == [2, 0]


def test_a_row_rests_on_its_own_bots_and_the_search_but_on_no_other_games():
    files = {path.relative_to(ROOT).as_posix() for path in ROWS["sorcery"].files()}
    assert {
        "game/bots/sorcery/expert.py",
        "game/bots/search.py",
        "game/logic/games/sorcery/resolver.py",
    } <= files
    assert not [name for name in files if "landlord" in name or "bots/uno" in name or "president" in name]


def test_a_fingerprint_follows_code_and_data_but_not_comments(tmp_path):
    def of(name, text):
        (tmp_path / name).write_text(text)
        return fingerprint([tmp_path / name])

    assert of("a.py", '"""Old."""\nWORK = 1') == of("a.py", '"""New."""\nWORK = 1  # why')
    assert of("a.py", "WORK = 1") != of("a.py", "WORK = 2")
    assert of("a.npz", "1") != of("a.npz", "2")


@pytest.mark.parametrize(
    ("won", "lost", "ms", "verdict"),
    [
        (70, 30, 9, "met"),
        (64, 36, 9, "missed: target"),
        (7, 3, 9, "missed: par"),
        (70, 30, 501, "missed: time"),
    ],
)
def test_a_row_must_reach_its_target_clear_par_and_be_quick(won, lost, ms, verdict):
    line, met = report("sorcery", [(Deal([at < won], 0.5, [ms]), 1.0) for at in range(won + lost)])
    assert line.endswith(verdict) and met == (verdict == "met")


def test_the_interval_is_narrow_when_luck_cancels_within_a_deal_and_wide_when_it_does_not():
    def width(both, split, neither):
        pairs = [[True, True]] * both + [[True, False]] * split + [[False, False]] * neither
        low, high = interval([Deal(pair, 0.5, []) for pair in pairs])
        assert low < 0.6 < high
        return high - low

    assert width(80, 320, 0) == pytest.approx(2 * 1.96 * 0.2 / 20, rel=0.01)
    assert width(240, 0, 160) == pytest.approx(2 * 1.96 * 0.49 / 20, rel=0.01)
