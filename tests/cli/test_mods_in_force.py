"""The terminal tells of the mods at a table."""

import pytest

from tests.mods import add_mod

LUCKY = "change: {seven: {wild: true}}\npresets: {uno: {Plain: {deck: uno, stacking: on}}}"


def test_play_and_rules_name_a_mod_only_where_it_is_in_force(cardcade, home):
    add_mod(home, "lucky", LUCKY)
    assert "Lucky: Changes the 7s." in cardcade("play", "crazy_eights", "--text").out
    assert "Lucky: Changes the 7s." in cardcade("rules", "crazy_eights").out
    shown = cardcade("rules", "uno").out
    assert "Lucky" not in shown and "stacking=on deck=uno" in shown


@pytest.mark.parametrize(("more", "deck"), [((), "a:big"), (("--deck", "uno"), "uno")])
def test_a_room_is_hosted_with_its_presets_deck_unless_another_is_named(
    cardcade, home, monkeypatch, more, deck
):
    def note(home, guest, host, **how):
        guest.wait(lambda: guest.lobby)
        plans.append(guest.lobby.plan)

    plans = []
    monkeypatch.setattr("game.cli.lan._attend", note)
    add_mod(
        home,
        "a",
        {"decks/big.yaml": "based_on: uno\ncards: {wild: 9}", "m.yaml": "presets: {uno: {Big: {deck: big}}}"},
    )
    assert cardcade("host", "uno", "--preset", "big", "--bind", "127.0.0.1", "--port", 0, *more).err == ""
    assert [plan.decks for plan in plans] == [(deck,)]
