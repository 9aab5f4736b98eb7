import json


def test_a_deck_list_is_played_against_every_deck(cardcade, tmp_path):
    (tmp_path / "Rocks.txt").write_text("10 Earth Elemental")
    done = cardcade("balance", tmp_path / "Rocks.txt", "--games", 2, "--bots", "random", "--json")
    report = json.loads(done.out)
    assert report["deck"] == "Rocks" and report["games"] == 2 * len(report["rivals"])
    assert all(rival["ci95"][0] <= rival["win_rate"] <= rival["ci95"][1] for rival in report["rivals"])


def test_the_table_has_a_row_for_each_rival_and_for_the_field(cardcade):
    out = cardcade("balance", "forge", "--games", 2, "--bots", "random").out
    assert "Grove" in out and "The field" in out


def test_an_unknown_deck_is_a_short_message(cardcade):
    done = cardcade("balance", "forg")
    assert done.code == 2 and 'did you mean "forge"?' in done.err


def test_any_game_is_tried_out_with_its_preset_rules_and_seats(cardcade):
    table = "crazy_eights", "--preset", "classic", "--rule", "stacking=on", "--seats", 2
    report = json.loads(cardcade("balance", *table, "--games", 6, "--json").out)
    assert (report["game"], report["seats"], report["games"]) == ("crazy_eights", 2, 6)
    assert report["first_seat"]["games"] == 6 and len(report["cards"]) == 13
    assert [each["against"] for each in report["skill"]] == ["easy", "random"]
    assert "Stacking" in report["never_fired"] and "Draw until playable" not in report["never_fired"]


def test_a_games_report_is_in_plain_words(cardcade):
    out = cardcade("balance", "mau_mau", "--games", 4).out
    assert all(words in out for words in ("A deal takes about", "The first to move won", "Jack"))


def test_a_slip_for_a_game_is_taken_for_a_game(cardcade):
    done = cardcade("balance", "crazy_eigts")
    assert done.code == 2 and 'did you mean "crazy_eights"?' in done.err
