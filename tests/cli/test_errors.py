from game.logic.games.landlord import Landlord
from tests.rooms import saved_tables


def test_an_error_in_mid_move_leaves_the_save_before_it_and_names_the_log(home, monkeypatch, cardcade):
    resolve, hands = Landlord.resolve, []

    def fails_the_second_time(rules, state, seat, move):
        hands.append([list(hand) for hand in state.hands])
        events = resolve(rules, state, seat, move)
        if len(hands) == 2:
            raise KeyError("\x1b[2J\udcff")
        return events

    monkeypatch.setattr(Landlord, "resolve", fails_the_second_time)
    ended = cardcade("play", "landlord", "--text", "--seats", "Mei,Tom,Ann", script="bid 1\nbid 3\n")

    said = ended.err
    assert ended.code == 70
    (log,) = (home.folder / "logs").iterdir()
    assert str(log) in said and "Traceback" not in said and "\x1b" not in said
    assert "in fails_the_second_time" in log.read_text()
    saved = next(saved_tables(home)).series.match
    assert [list(hand) for hand in saved.state.hands] == hands[1]
    assert (saved.view(0).stake, saved.view(0).landlord) == (1, None)


def test_an_apology_does_not_call_a_game_saved_that_is_not(home, monkeypatch, cardcade):
    home.folder.mkdir()
    (home.folder / "tables").write_text("a file where the folder should be")
    monkeypatch.setattr(Landlord, "resolve", lambda *_: {}["a fault"])
    ended = cardcade("play", "landlord", "--text", "--seats", "Mei,Tom,Ann", script="bid 1\n")
    assert ended.code == 70 and "could not be saved" in ended.err and "was saved" not in ended.err
