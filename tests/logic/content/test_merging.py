"""What a mod may say, and what it comes to on top of the shipped cards."""

import base64
import io

import pytest
from PIL import Image

from game.logic import Match, SetupError
from game.logic.content import ContentError, shipped_content
from tests.games import GAMES
from tests.mods import modded, picture

IMP = "cards:\n  imp:\n    name: Imp\n    colours: [red]\n    points: 7\n    art: art/imp.png\n"
DECK = "based_on: uno\ncards: {imp: 2}\n"
CLEAN = {"cards.yaml": IMP, "decks/imps.yaml": DECK, "art/imp.png": picture()}


@pytest.fixture
def mistake(tmp_path):
    def only(files):
        with pytest.raises(ContentError) as refused:
            modded(tmp_path, files)
        [problem] = refused.value.problems
        return str(problem)

    return only


def face(content, card, game):
    return content.families[card].faces(GAMES[game])[0]


def test_a_mods_card_has_a_full_id_and_is_typed_by_its_short_one(tmp_path):
    pack = modded(tmp_path, CLEAN).pack("uno", ("imps",))
    assert pack.faces["red-imp"].family == "mod:imp" and len(pack.cards) == 110


def test_a_bare_id_is_the_mods_own_card_before_a_shipped_one_and_both_can_be_typed(tmp_path):
    files = {"cards.yaml": "cards: {skip: {colours: red}}", "decks/d.yaml": "based_on: uno\ncards: {skip: 1}"}
    setup = {"hands": ["red-skip red-mod:skip", "red-1"], "stock": "red-2 red-3"}
    match = Match.new("uno", 2, setup=setup, decks="mod:d", content=modded(tmp_path, files))
    match.play(0, "RED-mod:skip")
    assert match.view(0).hand == ("red-skip",)


def test_a_spell_summons_its_own_mods_minion(tmp_path):
    cards = """cards:
      bone_golem: {type: minion, defence: 9}
      call: {type: spell, abilities: {when: played, do: [{summon: bone_golem}, {summon: air_elemental}]}}"""
    [ability] = face(modded(tmp_path, {"cards.yaml": cards}), "mod:call", "sorcery").abilities
    assert [effect.what for effect in ability.do] == ["mod:bone-golem", "air-elemental"]


def test_a_deck_based_on_another_adds_recounts_and_drops(tmp_path):
    deck = modded(tmp_path, {"decks/uno.yaml": "based_on: uno\ncards: {wild: 9, skip: 0}"}).decks["mod:uno"]
    assert (deck.games, deck.counts["wild"], deck.counts["skip"], deck.counts["draw2"]) == (("uno",), 9, 0, 2)


def test_a_change_touches_only_the_fields_that_it_names(tmp_path):
    content = modded(tmp_path, {"c.yaml": "change: {queen: {points: 3}}"})
    before, after = (face(each, "queen", "crazy_eights") for each in (shipped_content(), content))
    assert (after.points, after.name, after.abilities) == (3, before.name, before.abilities)


def test_a_change_at_the_top_level_reaches_a_game_that_had_its_own_value(tmp_path):
    assert not face(modded(tmp_path, {"c.yaml": "change: {eight: {wild: no}}"}), "eight", "crazy_eights").wild


def test_wild_sevens_are_wild_in_each_game_that_has_wilds(tmp_path):
    content = modded(tmp_path, {"c.yaml": "change: {seven: {wild: true}}"})
    games = ("president", "crazy_eights", "landlord", "make24")
    assert [face(content, "seven", game).wild for game in games] == [True, True, False, False]


def test_a_mod_changes_one_number_of_the_slot_machine(tmp_path):
    machine = modded(tmp_path, {"c.yaml": "slot_machine: {pays: 5}"}).machine
    assert (machine.pays, machine.symbols) == (5, shipped_content().machine.symbols)


def test_a_preset_comes_after_the_games_own_and_keeps_its_name(tmp_path):
    presets = modded(tmp_path, {"c.yaml": "presets: {uno: {Big Hands: {hand_size: 12}}}"}).presets_for("uno")
    assert list(presets)[-1] == "Big Hands" and presets["Big Hands"].hand_size == 12


@pytest.mark.parametrize(
    "files",
    [
        {"cards.yaml": IMP.replace("\n", "\r\n")},
        {"cards.yaml": IMP.encode("utf-8-sig")},
        {"cards.yaml": IMP.replace("\n", "\r\n").encode("utf-16")},
        {"cards.yml": IMP},
        {"CARDS.YAML": IMP.upper().replace("NAME: IMP", "NAME: Imp")},
        {"cards.yaml": IMP.replace("7", '"7"')},
        {"cards.yaml": IMP.replace("art/imp", ".\\Art\\imp")},
        {"cards.yaml": IMP.replace("colours", "colors")},
        {
            "cards.yaml": IMP + "change:\n",
            "README.txt": "Hello",
            "._cards.yaml": b"\0",
            "later.yaml": "# Soon",
        },
    ],
    ids=["CRLF", "BOM", "UTF-16", "yml", "capitals", "quoted", "backslashes", "colors", "clutter"],
)
def test_files_as_people_make_them_read_like_clean_ones(tmp_path, files):
    others = {name: data for name, data in CLEAN.items() if name != "cards.yaml"}
    assert modded(tmp_path / "a", files | others).hash == modded(tmp_path / "b", CLEAN).hash


@pytest.mark.parametrize("name", ["No", "007"])
def test_an_id_that_yaml_would_misread_is_an_id(tmp_path, name):
    files = {
        "c.yaml": f"cards: {{{name}: {{wild: on}}}}",
        "decks/d.yaml": f"based_on: uno\ncards: {{{name}: 1}}",
    }
    assert face(modded(tmp_path, files), f"mod:{name.lower()}", "uno").name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cards:\n\timp: {}", "2: this line is indented with a tab; use spaces"),
        ("cards:\n  imp: {}\n  Imp: {}", '3: "Imp" is given twice; it is also on line 2'),
        ("change:\n  sevn: {wild: on}", '2: unknown card "sevn"; did you mean "seven"?'),
        ("change:\n  other:imp: {}", '2: unknown card "other:imp"; the mod "other" must be on'),
        ("change:\n  ten:\n    wilde: on", '3: ten: unknown key "wilde"; did you mean "wild"?'),
        ("change:\n  ten:\n    games:\n      landlord: {wild: on}", '4: ten: Landlord cannot use "wild"'),
        ("change:\n  ten:\n    games:\n      make24: {trump: on}", '4: ten: Make 24 cannot use "trump"'),
        ("change:\n  blizzard:\n    wild: on", '3: blizzard: Sorcery cannot use "wild"; it works in'),
        (
            "change:\n  ten:\n    art: imps.png",
            '3: ten: there is no image "imps.png"; did you mean "imp.png"?',
        ),
        ("change:\n  ten:\n    art: ../imp.png", '3: ten: "../imp.png" may lead outside the mod'),
        ("change:\n  ten:\n    art: C:\\imp.png", '3: ten: "C:/imp.png" may lead outside the mod'),
        ("change:\n  ten:\n    face: 🍀", "3: ten: face must be a .png or .jpg file"),
        ("change:\n  ten:\n    strength: 9", "2: Landlord cannot be played with the deck"),
        ("presets:\n  uno:\n    Big:\n      hand_size: 50", '4: Big: option "hand_size" takes 1 to 21'),
    ],
)
def test_a_mistake_is_told_with_its_file_line_cause_and_fix(mistake, text, message):
    assert mistake({"cards.yaml": text, "imp.png": picture()}).startswith(f"cards.yaml:{message}")


def test_a_yaml_file_that_notepad_named_txt_is_pointed_out(mistake):
    assert mistake({"cards.yaml.txt": IMP}).endswith('the file must be named "cards.yaml"')


def test_a_deck_too_small_for_any_table_is_refused_as_it_is_read(mistake):
    told = mistake({"decks/tiny.yaml": "game: uno\ncards: {skip: 1}"})
    assert told.startswith("decks/tiny.yaml:1: UNO cannot") and "has 4: " in told and "Add cards" in told


def test_a_deck_too_small_for_this_table_is_refused_as_it_is_dealt(tmp_path):
    content = modded(tmp_path, {"decks/tiny.yaml": "game: uno\ncards: {skip: 10}"})
    with pytest.raises(SetupError, match=r"has 40: .* Add cards, or seat fewer"):
        Match.new("uno", 5, decks="tiny", content=content)


def test_a_mod_may_not_pass_five_thousand_cards(mistake):
    assert "5,000 cards" in mistake({"c.yaml": "cards:\n" + "".join(f" c{n}: {{}}\n" for n in range(5001))})


@pytest.mark.parametrize(("kind", "mode", "kept"), [("JPEG", "RGB", "JPEG"), ("PNG", "LA", "PNG")])
def test_an_image_is_scaled_down_to_a_card_and_keeps_its_transparency(tmp_path, kind, mode, kept):
    content = modded(tmp_path, CLEAN | {"art/imp.png": picture((1000, 1400), kind, 0, mode)})
    image = Image.open(io.BytesIO(base64.b64decode(face(content, "mod:imp", "uno").art.data)))
    assert (image.size, image.format) == ((380, 532), kept)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (picture((4097, 1)), "4096 × 4096"),
        (picture()[:90], "not a whole"),
        (picture(kind="GIF"), "not a whole"),
    ],
    ids=["wide", "cut short", "GIF"],
)
def test_an_image_that_will_not_do_is_refused(mistake, data, message):
    assert message in mistake(CLEAN | {"art/imp.png": data})


def test_each_suit_may_have_its_own_art(tmp_path):
    content = modded(tmp_path, {"c.yaml": "change: {ten: {art: {hearts: 🌹}}}"})
    assert [each.art for each in content.families["ten"].faces(GAMES["president"])] == ["", "🌹", "", ""]


def test_a_saved_match_holds_each_image_once_and_gives_it_back(tmp_path):
    content = modded(tmp_path, {"c.yaml": "back: a.png\nchange: {ten: {face: a.png}}", "a.png": picture()})
    match = Match.new("president", content=content)
    pack = Match.from_json(match.to_json()).rules.pack
    assert match.to_json().count(pack.back.data) == 1
    assert pack.faces["10H"].backdrop == pack.back == match.rules.pack.back
