import pytest

from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel.cards import Ability
from game.logic.kernel.vocabulary import VERBS
from game.scenes.menu.scene import Menu
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.maker import CardMaker
from tests.games import GAMES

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
    steps(maker, "Save", "A new mod", "Create")
    _, text = (home.folder / "mods/my_mod/cards/grumpy_hedgehog.yaml").read_text("utf-8").split("\n", 1)
    assert text == (
        "cards:\n  grumpy_hedgehog:\n    name: Grumpy Hedgehog\n    art: 🦔\n    type: minion\n"
        "    cost: 2\n    attack: 3\n    defence: 2\n    keywords: [guard]\n    abilities:\n"
        "      - {when: played, do: [{damage: 2, to: chosen minion}]}\n"
    )
    maker.click("Gallery")
    assert maker.find("my_mod:grumpy_hedgehog")


def test_a_card_can_be_made_by_keys_alone(maker, home):
    maker.tab_to("Name")
    maker.type("No")
    for stop in ("+  Ability", "Save"):
        maker.tab_to(stop)
        maker.press("ENTER")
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
    steps(shop, "air_elemental", "Remix", "cost more", "Save", "A new mod", "Create")
    assert {"air_elemental", "my_mod:my_air_elemental"} <= set(shop.scene.content.families)


@pytest.mark.parametrize("game", MAKER_GAMES.values(), ids=MAKER_GAMES)
def test_every_effect_on_offer_reads_back_as_the_form_has_it(game):
    draft = CardDraft.new(shipped_content(), game, "Otter", "🦦")
    for verb in draft.offered(VERBS):
        ability = Ability("played" if VERBS[verb].once else "always", (draft.new_effect(verb, "bone-golem"),))
        changed = draft.changed(abilities=(ability,))
        card, _ = changed.loaded(shipped_content(), changed.text())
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
    assert maker.sees("{at least: 3 friendly minions}") and maker.sees("[{damage: 2}]")
    steps(maker, "remove conditions 0.0", "when 0", "leaves")
    assert maker.sees("{when: leaves, who: self, do: [{damage: 2}]}")
    steps(maker, "remove abilities 0")
    assert not maker.sees("abilities")


@pytest.mark.parametrize("page", ["Gallery", "Card maker", "Decks", "Balance lab", "Mods"])
def test_each_control_has_an_id_of_its_own(maker, page):
    steps(maker, "+  Ability", "+  Effect", "+  If", page)
    ids = [control.id for control in maker.scene.controls()]
    assert len({*ids}) == len(ids) and all(each == each.lower() for each in ids)
