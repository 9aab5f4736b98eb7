"""What the table model tells of a match: how far it has got, each deal's points, and who wins in the end."""

from dataclasses import replace

import pytest

from game.logic import IllegalMove
from game.logic.engines import description_of
from game.logic.table.model import ScoreColumn
from tests.rooms import last_deal_of, play_on, room_of, saved_tables


def model_at(room):
    return description_of(room.match.rules).describe(room.match.view(0), room.table, room.series.standings)


@pytest.mark.parametrize(
    ("game", "rules", "standing"),
    [
        ("president", {}, "Deal 1"),
        ("president", {"deals": 5}, "Deal 1 of 5"),
        ("uno", {"target": 500}, "Deal 1 · Game to 500"),
        ("make24", {"deals": 3, "target": 200}, "Round 1 of 3 · Game to 200"),
    ],
)
def test_the_table_tells_where_the_match_stands(game, rules, standing):
    sheet = model_at(room_of(game, "Mei", "Tom", "Ann", rules=rules)).sheet
    assert (sheet.standing, sheet.rows) == (standing, ())


def test_a_deal_joins_the_sheet_when_it_is_over():
    room = last_deal_of("Mei", "Tom", "Ann", earlier=[(0, -4, 9)], deals=5)
    assert model_at(room).sheet.rows == ((0, -4, 9),)
    sheet = model_at(play_on(room)).sheet
    assert sheet.rows == ((0, -4, 9), (2, 1, 0))
    assert [(each.name, each.total, each.leads) for each in sheet.columns] == [
        ("Mei", 2, False),
        ("Tom", -3, False),
        ("Ann", 9, True),
    ]


def test_the_match_goes_to_the_best_total_and_not_to_its_last_deal():
    results = model_at(play_on(last_deal_of("Mei", "Tom", "Ann", earlier=[(0, -4, 9)]))).results
    assert (results.headline, results.notes) == ("Ann wins the game", ("Mei wins deal 2",))
    assert [(each.place, each.name) for each in results.finishes] == [
        ("1st", "Ann"),
        ("2nd", "Mei"),
        ("3rd", "Tom"),
    ]
    assert results.is_final and results.onward == "Rematch"


def test_only_the_winner_of_the_match_is_called_the_winner():
    room = room_of("sorcery", "Mei", "Tom", rules={"deals": 3})
    room.series.scores = ((1, 0), (1, 0))
    room.play(0, "forfeit")
    model = model_at(room)
    assert (model.results.headline, *model.results.notes) == ("Mei wins the game", "Tom wins duel 3")
    assert [player.role.title for player in model.players] == ["Winner", ""]


def test_a_match_of_one_deal_has_a_winner_and_a_rematch():
    results = model_at(play_on(last_deal_of("Mei", "Tom", "Ann"))).results
    assert (results.headline, results.notes, results.onward) == ("Mei wins the game", (), "Rematch")


def test_a_match_played_alone_ends_on_its_total():
    room = room_of("make24", "Mei", rules={"deals": 2})
    room.series.scores = ((40,),)
    while not room.match.outcome:
        room.play(0, "skip")
    results = model_at(room).results
    assert results.headline == "Mei finishes on 40 points"
    assert results.notes == ("Last round: Mei scores 0 points",)


def test_partners_share_a_column_only_while_they_score_alike(monkeypatch):
    room = last_deal_of("Mei", "Tom", "Ann", "Bo", earlier=[(5, 1, 5, 1)], deals=5)
    monkeypatch.setattr(room.match.rules, "partnerships", ((0, 2), (1, 3)))
    assert model_at(room).sheet.columns == (
        ScoreColumn((0, 2), "Mei and Ann", 5, leads=True),
        ScoreColumn((1, 3), "Tom and Bo", 1, leads=False),
    )
    assert [each.name for each in model_at(play_on(room)).sheet.columns] == ["Mei", "Ann", "Tom", "Bo"]


def test_a_round_of_a_run_has_no_sheet_and_no_rematch():
    room = last_deal_of("Mei", "Tom", "Ann", deals=5)
    room.series = replace(room.series, deals=1)
    model = model_at(play_on(room))
    assert (model.sheet, model.results.headline, model.results.onward) == (None, "Mei wins the deal", "")
    with pytest.raises(IllegalMove, match="The game is over"):
        room.next_deal()


def test_a_rematch_is_a_new_table_and_the_finished_one_is_kept(home):
    room = play_on(last_deal_of("Mei", "Tom", "Ann", earlier=[(0, -4, 9)], home=home))
    before = room.table
    room.next_deal()
    assert replace(room.table, id=before.id) == before != room.table
    assert model_at(room).sheet.standing == "Deal 1 of 2"
    tallies = {each.table.id: each.series.standings.tally for each in saved_tables(home)}
    assert tallies == {before.id: (2, -3, 9), room.table.id: (0, 0, 0)}
