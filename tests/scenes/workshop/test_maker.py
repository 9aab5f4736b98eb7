import pytest

from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel.cards import Ability
from game.logic.kernel.vocabulary import VERBS
from game.scenes.menu.scene import Menu
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.maker import CardMaker
from tests.games import GAMES

MAKER_GAMES = maker_games(shipped_content())


@pytest.fixture
def maker(shop):
    shop.click("Card maker")
    return shop


def steps(pilot, *names):
    for name in names:
        pilot.click(name)


def test_a_card_made_by_mouse_is_saved_as_clean_yaml_and_shown_in_the_gallery(maker, home):
    steps(maker, "attack more", "guard", "add", "amount 0.0 more", "To 0.0", "chosen minion")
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
    for stop in ("add", "Save"):
        maker.tab_to(stop)
        maker.press("ENTER")
    maker.press("ENTER")
    maker.type("Pets")
    maker.press("ENTER")
    assert maker.scene.bench.content.families["pets:no"].faces(GAMES["sorcery"])[0].name == "No"


def test_the_loaders_objection_shows_and_holds_back_saving(maker):
    steps(maker, "Type", "Spell")
    assert maker.sees("A spell needs an ability.") and not maker.find("Save")
    maker.click("add")
    assert maker.find("Save")


@pytest.mark.parametrize("game", MAKER_GAMES.values(), ids=MAKER_GAMES)
def test_each_game_offers_its_own_effects_and_deals_the_card_at_an_unsaved_table(maker, home, game):
    steps(maker, "Game", game.title, "add", "Do 0.0")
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
    assert {"air_elemental", "my_mod:my_air_elemental"} <= set(shop.scene.bench.content.families)


@pytest.mark.parametrize("game", MAKER_GAMES.values(), ids=MAKER_GAMES)
def test_every_effect_on_offer_reads_back_as_the_form_has_it(game):
    draft = CardDraft.new(game, "Otter", "🦦")
    for verb in draft.offered(VERBS):
        ability = Ability("played" if VERBS[verb].once else "always", (draft.new_effect(verb, "bone-golem"),))
        proof = draft.changed(abilities=(ability,)).proof(shipped_content())
        assert not proof.mistakes
        assert proof.content.families[proof.family].faces(game)[0].abilities == (ability,)
