import pytest

from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel.cards import Ability
from game.logic.kernel.vocabulary import VERBS
from game.scenes.menu.scene import Menu
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.maker import CardMaker
from tests.games import GAMES
from tests.mods import add_mod, picture, zipped

MAKER_GAMES = {game.id: game for game in maker_games(shipped_content())}


@pytest.fixture
def maker(shop):
    shop.click("Card maker")
    return shop


def steps(pilot, *names):
    for name in names:
        pilot.click(name)


def test_a_card_made_by_mouse_is_saved_as_clean_yaml_and_shown_in_the_gallery(maker, home):
    steps(maker, "attack more", "guard", "+  Ability", "amount 0.0 more", "to 0.0", "chosen minion")
    assert maker.sees("deal 2 damage to a minion")
    steps(maker, "Save", "Create")
    _, text = (home.folder / "mods/my_mod/cards/grumpy_hedgehog.yaml").read_text("utf-8").split("\n", 1)
    assert text == (
        "cards:\n  grumpy_hedgehog:\n    name: Grumpy Hedgehog\n    art: 🦔\n    type: minion\n"
        "    cost: 2\n    attack: 3\n    defence: 2\n    keywords: [guard]\n    abilities:\n"
        "      - {when: played, do: [{damage: 2, to: chosen minion}]}\n"
    )
    maker.click("Gallery")
    assert maker.find("my_mod:grumpy_hedgehog")


def test_a_duels_card_takes_a_scenery_and_loses_it_in_a_game_without_any(maker):
    steps(maker, "Scenery", "Reef")
    assert maker.sees("scenery: reef") and maker.find("Save")
    steps(maker, "Game", "Crazy Eights")
    assert not maker.find("Scenery") and not maker.sees("scenery") and maker.find("Save")


def test_a_card_can_be_made_by_keys_alone(maker, home):
    maker.tab_to("Name")
    maker.type("No")
    for stop in ("+  Ability", "Save"):
        maker.tab_to(stop)
        maker.press("ENTER")
    maker.type("Pets")
    maker.press("ENTER")
    assert maker.scene.content.families["pets:no"].faces(GAMES["sorcery"])[0].name == "No"


def test_the_loaders_objection_shows_and_holds_back_saving(maker):
    steps(maker, "Type", "Spell")
    assert maker.sees("A spell needs an ability.") and not maker.find("Save")
    maker.click("+  Ability")
    assert maker.find("Save")


@pytest.mark.parametrize("game", MAKER_GAMES)
def test_each_game_offers_its_own_effects_and_deals_the_card_at_an_unsaved_table(maker, home, game):
    game = MAKER_GAMES[game]
    steps(maker, "Game", game.title, "+  Ability", "verb 0.0")
    offered = [control.label for control in maker.scene.controls() if control.scroll]
    assert offered == [verb for verb in VERBS if verb in engine_of(game).words]
    maker.press("ESCAPE")
    before = set(home.folder.rglob("*.json"))
    maker.click("Try it")
    connection = maker.scene.connection
    room = connection._room
    assert "Grumpy Hedgehog" in [connection.rules.faces[card].name for card in room.match.view(0).hand]
    assert getattr(connection.rules.options, "testing", True)
    maker.press("ESCAPE")
    maker.click("Leave")
    assert isinstance(maker.scene, CardMaker) and set(home.folder.rglob("*.json")) == before


def test_leaving_asks_before_it_drops_an_unsaved_card(maker):
    steps(maker, "cost more", "Gallery", "Back", "Cancel", "Card maker")
    assert maker.sees("cost: 3")
    steps(maker, "Back", "Discard")
    assert isinstance(maker.scene, Menu)


def test_a_remix_does_not_stand_in_for_the_card_it_copies(shop):
    steps(shop, "air_elemental", "Remix", "cost more", "Save", "Create")
    assert {"air_elemental", "my_mod:my_air_elemental"} <= set(shop.scene.content.families)


@pytest.mark.parametrize("game", MAKER_GAMES.values(), ids=MAKER_GAMES)
def test_every_effect_on_offer_reads_back_as_the_form_has_it(game):
    draft = CardDraft.new(shipped_content(), game, "Otter", "🦦")
    for verb in draft.offered(VERBS):
        ability = Ability("played" if VERBS[verb].once else "always", (draft.new_effect(verb, "bone-golem"),))
        changed = draft.changed(abilities=(ability,))
        card, _ = changed.loaded(shipped_content())
        assert card.family.faces(game)[0].abilities == (ability,)


def test_the_maker_is_for_the_games_whose_cards_do_things():
    assert {game.engine for game in MAKER_GAMES.values()} == {"climbing", "matching", "sorcery"}


def test_a_random_target_takes_a_number(maker):
    steps(maker, "+  Ability", "to 0.0")
    maker.type("random enemy m")
    steps(maker, "random enemy minion", "how many 0.0 more", "how many 0.0 more")
    assert maker.sees("to: 3 random enemy minions") and maker.find("Save")
    steps(maker, "to 0.0", "you")
    assert not maker.find("how many 0.0 more")


def test_conditions_effects_and_abilities_can_be_added_changed_and_removed(maker):
    steps(maker, "+  Ability", "+  If", "+  Effect", "number 0.0 more", "amount 0.1 more", "remove do 0.0")
    assert maker.sees("{at least: 3 cards in hand}") and maker.sees("[{damage: 2}]")
    steps(maker, "remove conditions 0.0", "when 0", "leaves")
    assert maker.sees("{when: leaves, who: self, do: [{damage: 2}]}")
    steps(maker, "remove abilities 0")
    assert not maker.sees("abilities")


@pytest.mark.parametrize("page", ["Gallery", "Card maker", "Decks", "Balance lab", "Mods"])
def test_each_control_has_an_id_of_its_own(maker, page):
    steps(maker, "+  Ability", "+  Effect", "+  If", page)
    ids = [control.id for control in maker.scene.controls()]
    assert len({*ids}) == len(ids) and all(each == each.lower() for each in ids)


def drop(pilot, file, data):
    file.write_bytes(data)
    pilot.drop(file)


def test_a_dropped_photo_is_tried_and_then_saved_beside_the_card_over_nothing(maker, home, tmp_path):
    cards = (
        add_mod(home, "ours", {"mod.yaml": "mod: {name: Ours}", "cards/grumpy_hedgehog.jpg": b"x"}) / "cards"
    )
    maker.scene.mods.reload()
    assert maker.sees("Drop a photo")
    maker.click("Picture")
    drop(maker, tmp_path / "#1 Grän's [copy].JPEG", picture(kind="JPEG"))
    maker.click("Try it")
    [tried] = (face.art for face in maker.scene.connection.rules.faces.values() if "Hedgehog" in face.name)
    maker.press("ESCAPE")
    steps(maker, "Leave", "Save", "Ours")
    assert (cards / "grumpy_hedgehog.jpg").read_bytes() == b"x"
    assert "art: grumpy_hedgehog_2.jpg" in (cards / "grumpy_hedgehog.yaml").read_text("utf-8")
    assert maker.scene.content.families["ours:grumpy_hedgehog"].traits["art"].key == tried.key


def test_a_drop_that_is_no_picture_changes_nothing_and_a_mod_is_still_installed(maker, tmp_path):
    drop(maker, tmp_path / "IMG_1.heic", b"ftypheic")
    assert maker.sees("“IMG_1.heic” is not a PNG or JPEG") and not maker.scene.unsaved
    maker.drop(zipped(tmp_path / "ours.zip", {"mod.yaml": "mod: {name: Ours}"}))
    assert maker.scene.mods["ours"].loaded


def test_a_photo_and_flavour_follow_the_card_to_another_game_and_into_a_remix(maker, home, tmp_path):
    drop(maker, tmp_path / "a.png", picture())
    maker.click("flavour")
    maker.type("Yes: she #1 always wins")
    steps(maker, "Game", "Crazy Eights")
    assert maker.scene.unsaved
    steps(
        maker,
        "Photo fills the card",
        "Save",
        "Create",
        "Gallery",
        "my_mod:grumpy_hedgehog spades",
    )
    assert maker.sees("“Yes: she #1 always wins”")
    steps(maker, "Remix", "Save", "A new mod", "Create")
    first, second = (
        home.folder / "mods" / mod / "cards/grumpy_hedgehog.jpg" for mod in ("my_mod", "my_mod_2")
    )
    assert first.read_bytes() == second.read_bytes()
    assert maker.scene.content.families["my_mod_2:grumpy_hedgehog"].traits.keys() >= {"face", "flavour"}


def test_a_card_made_for_a_game_is_handed_over_once_it_is_saved(maker):
    made = []
    maker.scene.make_for(GAMES["crazy_eights"], made.append)
    maker.type("Gran")
    steps(maker, "Add to game", "Create", "Save", "My mod", "Replace")
    assert made == ["my_mod:gran"] and maker.sees("rank: X")
    maker.scene.make_for(GAMES["crazy_eights"], made.append)
    assert maker.sees("rank: Y")


def test_a_card_that_loads_but_cannot_work_is_warned_of_and_may_still_be_saved(maker):
    steps(maker, "+  Ability", "verb 0.0", "gain", "amount 0.0 less")
    assert not maker.sees("Warning")
    steps(maker, "defence 0.0 less")
    assert maker.sees("Warning") and maker.sees('"gain" does nothing') and maker.find("Save")
