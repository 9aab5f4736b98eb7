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
