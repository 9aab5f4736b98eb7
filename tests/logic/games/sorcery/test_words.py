"""Shields, freezing, neighbours, and the triggers on attacks, damage and spells."""

import pytest

from game.logic.games.sorcery.preview import MinionForecast
from tests.positions import legal, model, play, refusal
from tests.sorcery_positions import board, duel, log, with_cards

AIR, EARTH, MAMMOTH = "Air Elemental", "Earth Elemental", "Hill Mammoth"
CARDS = """\
chill: {type: spell, abilities: {when: played, do: freeze}}
bless: {type: spell, abilities: {when: played, do: {give: shield, to: chosen minion}}}
cloak: {type: enchantment, abilities: {when: always, do: {give: shield}}}
charger: {type: minion, attack: 1, defence: 9, abilities: {when: attacks, do: {gain: 2/0}}}
archer: {type: minion, defence: 9, abilities: {when: attacks, who: enemy minion, do: {damage: 1, to: it}}}
bomb: {type: minion, defence: 1, abilities: {when: dies, do: {damage: 1, to: neighbours}}}
nurse: {type: minion, defence: 9, abilities: {when: is damaged, who: other friendly minion, do: magic}}
critic: {type: minion, defence: 9, abilities: {when: spell is played, who: enemy, do: {damage: 1, to: it}}}
quake: {type: spell, abilities: {when: played, do: [destroy, {damage: 1, to: its neighbours}]}}
hunt: {type: spell, abilities: {when: played, if: {at least: 5 its attack}, do: destroy}}
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    content = with_cards(tmp_path_factory.mktemp("cards"), CARDS)
    return lambda *cards, **more: duel(*cards, content=content, **more)


def can_attack(match):
    return any(move.startswith("attack") for move in legal(match))


def test_a_shield_stops_one_blow_with_its_venom_and_its_drain(table):
    match = table("Bless", "Cellar Spider, Attic Bat, Attic Bat", "Figure Skater", life=(9, 9))
    assert "Figure Skater's shield takes the damage, and breaks" in log(play(match, "attack 1 1"))
    play(match, "play 1 2 1", "attack 1 1")
    assert (board(match, 1), match.view(0).life) == ("Figure Skater 2/1", (9, 9))
    play(match, "attack 1 1")
    assert (board(match, 1), match.view(0).life) == ("", (11, 9))


def test_shields_do_not_add_up_and_a_lasting_one_breaks_too(table):
    match = table("Bless, Hot Rivet, Hot Rivet, Cloak, Hot Rivet", f"{EARTH} + Cloak")
    play(match, "play 1 1 1", "play 1 1 1", "play 1 1 1")
    assert board(match, 0) == f"{EARTH} 4/2"
    play(match, "play 1 1 1", "play 1 1 1")
    assert board(match, 0) == f"{EARTH} 4/2"


def test_a_frozen_enemy_misses_its_next_turn(table):
    match = table("Chill", theirs="Kiln Keeper")
    assert "Kiln Keeper is frozen" in log(play(match, "play 1 2 1", "end"))
    assert legal(match) == ["end", "forfeit"]
    assert refusal(match, "attack 1") == "Kiln Keeper is frozen, and misses this chance to act."
    assert "Kiln Keeper thaws" in log(play(match, "end", "end")) and can_attack(match)


@pytest.mark.parametrize(("first", "misses_the_next"), [((), False), (("attack 1",), True)])
def test_one_frozen_in_its_own_turn_misses_the_next_only_if_it_has_acted(table, first, misses_the_next):
    match = table("Chill", EARTH)
    play(match, *first, "play 1 1 1")
    assert not can_attack(match)
    play(match, "end", "end")
    assert can_attack(match) != misses_the_next


def test_a_preview_and_the_table_show_frost_and_shields(table):
    match = table("Packed Snowball", theirs="Figure Skater")
    view = match.view(0)
    skater = view.boards[1][0].id
    foretold = MinionForecast(skater, "stays", 2, 1, freezes=True, lost=("shield",))
    assert match.rules.preview(view, view.legal_moves[0]).minions == (foretold,)
    assert model(match, 0).zone("board", 1).pieces[0].marks == ("shield",)
    play(match, "play 1 2 1")
    assert model(match, 0).zone("board", 1).pieces[0].marks == ("frozen",)


def test_a_pacifist_strikes_back_but_does_not_attack(table):
    match = table(mine="Dozing Whale", theirs=EARTH)
    assert refusal(match, "attack 1") == "Dozing Whale has pacifism, and cannot attack."
    play(match, "end", "attack 1 1")
    assert board(match, 1) == f"{EARTH} 4/1"


def test_attack_triggers_come_before_the_blows_and_may_stop_them(table):
    match = table(mine=f"Charger, {AIR}", theirs="Archer")
    play(match, "attack 1", "attack 2")
    assert (board(match, 0), match.view(0).life) == ("Charger 3/8", (20, 17))


def test_damage_triggers_watch_only_whom_they_say_and_not_a_shielded_one(table):
    match = table("Blizzard", f"Nurse, {AIR}, {EARTH}, Figure Skater", EARTH)
    play(match, "play 1")
    assert match.view(0).magic[0] == 10 - 3 + 2


def test_a_spell_trigger_watches_only_spells_and_only_whom_it_says(table):
    match = table(f"{AIR}, Chill", "Critic", "Critic")
    play(match, "play 1", "play 1 1 1")
    assert match.view(0).life == (19, 20)


def test_the_neighbours_of_a_minion_that_has_gone_are_those_it_had(table):
    match = table("Quake, Banish, Unsummon", f"{EARTH}, Bomb, {MAMMOTH}, Bomb", f"{EARTH}, {AIR}, {MAMMOTH}")
    play(match, "play 1 2 2", "play 1 1 2", "play 1 1 3")
    assert board(match, 0) == board(match, 1) == f"{EARTH} 4/3, {MAMMOTH} 7/6"


def test_a_lasting_effect_follows_whoever_stands_beside_it(table):
    match = table("Banish", f"{EARTH}, {AIR}, Huddling Penguin")
    assert board(match, 0) == f"{EARTH} 4/4, {AIR} 2/1, Huddling Penguin 1/2"
    play(match, "play 1 1 2")
    assert board(match, 0) == f"{EARTH} 5/4, Huddling Penguin 1/2"


def test_only_a_minion_that_acts_on_its_neighbours_is_given_a_place(table):
    match = table(f"Huddling Penguin, {AIR}", EARTH, MAMMOTH)
    assert [move.label for move in match.view(0).legal_moves if move.verb == "play"] == [
        "Play Huddling Penguin",
        f"Play Huddling Penguin to the left of your {EARTH}",
        f"Play {AIR}",
    ]
    assert "among your own minions" in refusal(match, "play 1 2 1")
    play(match, "play 1")
    assert board(match, 0) == f"{EARTH} 5/4, Huddling Penguin 1/2"


def test_a_condition_on_its_attack_narrows_what_a_spell_may_be_aimed_at(table):
    assert legal(table("Hunt", theirs=f"{EARTH}, {MAMMOTH}")) == ["play 1 2 2", "end", "forfeit"]
