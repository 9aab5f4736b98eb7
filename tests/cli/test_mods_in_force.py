"""The terminal tells of the mods at a table."""

from tests.mods import add_mod

LUCKY = "change: {seven: {wild: true}}\npresets: {uno: {Plain: {deck: uno, stacking: on}}}"


def test_play_and_rules_name_a_mod_only_where_it_is_in_force(cardcade, home):
    add_mod(home, "lucky", LUCKY)
    assert "Lucky: Changes the 7s." in cardcade("play", "crazy_eights", "--text").out
    assert "Lucky: Changes the 7s." in cardcade("rules", "crazy_eights").out
    shown = cardcade("rules", "uno").out
    assert "Lucky" not in shown and "stacking=on deck=uno" in shown
