"""The Workshop with every game's own cards, and with games that mods add."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.logic.content import shipped_content
from game.logic.errors import SetupError
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.cards import by_family, cards_of, try_card
from game.scenes.workshop.deck_draft import DeckDraft, deck_in_list
from game.storage.authoring import save_into
from game.storage.mods import mods_of
from tests.games import GAMES
from tests.modded_games import change_games, install_games, remove_games
from tests.mods import add_mod


def steps(pilot, *names):
    for name in names:
        pilot.click(name)


def choose_game(pilot, title):
    pilot.click("Game")
    steps(pilot, "search")
    pilot.type(title)
    pilot.click(title)


@pytest.fixture
def sky(home, shop):
    """The Workshop, once it has seen the mods."""
    install_games(home)
    shop.scene.mods.reload()
    shop.wait(0.1)
    return shop


@pytest.mark.parametrize("game", [game.id for game in maker_games(shipped_content()) if game.id != "sorcery"])
def test_a_remix_keeps_all_that_the_card_does_in_its_game(game):
    content = shipped_content()
    cards = (card for card in cards_of(content, GAMES[game]) if card.notes and card.face.rank != "3")
    for card in {(*card.notes[1:], card.face.wild, card.face.not_on): card for card in cards}.values():
        draft = CardDraft.copy_of(content, card)
        copy = draft.loaded(content)[0].face
        named = {key: getattr(card.face, key) for key in ("card", "family", "rank", "suit", "palette")}
        assert replace(copy, **named, altered=card.face.altered) == card.face


@pytest.mark.parametrize("game", [game.id for game in maker_games(shipped_content())])
def test_a_new_card_can_be_tried_in_every_game_that_the_maker_offers(game):
    draft, opened = CardDraft.new(shipped_content(), GAMES[game], "Otter", "🦦"), []
    card, content = draft.loaded(shipped_content())
    try_card(SimpleNamespace(go=opened.append), content, card)
    match = opened[0].at.match
    assert "Otter" in [match.rules.faces[held].name for held in match.view(0).hand]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_games_own_deck_is_saved_and_listed_whole(home, game):
    (mods := mods_of(home)).create("Mine", examples=False)
    counts = dict(mods.content.decks[game.deck].counts)
    draft, cards = DeckDraft(game, counts), by_family(cards_of(mods.content, game))
    assert deck_in_list("list", draft.as_list(cards).encode(), cards).counts == counts
    save_into(mods, "mine", {"decks/copy.yaml": draft.text(mods.content, "mine")})
    assert mods.content.pack(game.id, ("mine:copy",)).faces == mods.content.usual_pack(game).faces


def test_a_deck_is_not_saved_where_its_game_would_mean_another(home):
    add_mod(home, "ours", "games: {uno: {based_on: uno}}")
    with pytest.raises(SetupError, match="means its own game"):
        DeckDraft(GAMES["uno"], {"skip": 9}).text(mods_of(home).content, "ours")


def test_the_gallery_tells_what_a_card_does_in_the_game_that_is_chosen():
    [queen] = (card for card in cards_of(shipped_content(), GAMES["hearts"]) if card.face.card == "QS")
    assert "trick points -13" in queen.notes[0]


def test_the_mod_list_names_a_mods_games(sky):
    sky.click("Mods")
    assert sky.sees("Moon Eights: Match the suit")


def test_a_card_is_made_for_a_modded_game_in_its_suits_and_tried(sky, home):
    sky.click("Card maker")
    choose_game(sky, "Moon Eights")
    steps(sky, "spades", "hearts", "clubs", "diamonds", "Save", "Sky")
    assert sky.scene.content.families["sky:grumpy_hedgehog"].suits == ("moons", "comets")
    sky.click("Try it")
    connection = sky.scene.connection
    assert connection.rules.game.id == "sky:family" and {"moons-X", "XX"} & {*connection.rules.faces}


def test_a_deck_for_a_mods_game_is_saved_into_it_without_its_prefix(sky, home):
    sky.click("Decks")
    choose_game(sky, "Moon Eights")
    steps(sky, "Start from a deck", "night", "name")
    sky.type("fall")
    steps(sky, "Save", "Sky")
    assert "game: family\n" in (home.folder / "mods/sky/decks/fall.yaml").read_text("utf-8")


@pytest.mark.parametrize("fate", [remove_games, change_games])
def test_every_page_carries_on_when_its_game_changes_or_goes(sky, home, fate):
    for page in ("Gallery", "Card maker", "Decks"):
        sky.click(page)
        choose_game(sky, "Moon Eights")
    steps(sky, "ace spades", "ace spades")
    fate(home)
    sky.scene.mods.reload()
    title = "Crazy Eights" if fate is remove_games else "Moon Eights"
    for page, game in (
        ("Gallery", "All" if fate is remove_games else title),
        ("Card maker", title),
        ("Decks", title),
    ):
        sky.click(page)
        assert sky.find("game").value == game
    assert sky.sees("8 cards")
