import time

from PIL import ImageColor

from game.logic.content import shipped_content
from game.scenes.menu.scene import Menu
from game.scenes.workshop.card_images import CardImages
from game.ui.geometry import Point
from tests.event_loop import Loop
from tests.net.parties import until

OTTER = "cards:\n  otter: {name: %s, art: 🦦, type: minion, cost: 1, attack: 1, defence: 1}\n"


def cards(pilot):
    return [control.label for control in pilot.scene.controls() if control.scroll]


def test_search_and_filters_narrow_the_cards(shop):
    shop.click("Game")
    shop.click("UNO")
    shop.click("Kind")
    shop.click("Action")
    shop.click("Search")
    shop.type("RED skipped")
    assert cards(shop) == ["red Skip", "red Draw Two"]
    shop.type("zzz")
    assert shop.sees("No card matches.") and not shop.find("Try it")


def test_a_saved_file_is_redrawn_and_a_broken_one_keeps_its_last_good_version(shop, write, eventually):
    write("river/cards.yaml", OTTER % "Otter")
    eventually(lambda: "Otter" in cards(shop))
    write("river/cards.yaml", OTTER % "Sea Otter")
    eventually(lambda: "Sea Otter" in cards(shop))
    write("river/cards.yaml", (OTTER % "Lost Otter").replace("attack", "atack"))
    eventually(lambda: shop.find("Mistakes"))
    assert "Sea Otter" in cards(shop)
    assert shop.sees('river/cards.yaml:2: otter: unknown key "atack"')
    write("river/cards.yaml", OTTER % "Found Otter")
    eventually(lambda: "Found Otter" in cards(shop))
    assert not shop.find("Mistakes")


def test_only_cards_near_the_view_are_laid_out(shop):
    assert "Air Elemental" in cards(shop) and len(cards(shop)) <= 30
    shop.click(Point((bar := shop.find("cards bar").rect).x, bar.bottom - 5))
    assert "Air Elemental" not in cards(shop) and len(cards(shop)) <= 30


def test_the_picture_of_the_card_least_lately_seen_is_let_go(monkeypatch):
    monkeypatch.setattr("game.scenes.workshop.card_images.MOST_BYTES", 120_000)
    images = CardImages()
    first, second, third, *_ = shipped_content().typed_faces("sorcery").values()
    for face in (first, second, first, third):
        while not images.picture(face, 1, 0.5):
            images.update()
            time.sleep(0.01)
    assert [bool(images.picture(face, 1, 0.5)) for face in (first, second, third)] == [True, False, True]
    images.worker.stop()


def test_the_keys_run_down_the_cards_and_tab_passes_over_them(shop):
    shop.tab_to("Sort")
    shop.press("TAB", *["DOWN"] * 6)
    shop.wait(0.5)
    card, area = shop.scene.control(shop.scene.focus), shop.scene.grid.scroll.area
    assert area.top <= card.rect.top and card.rect.bottom <= area.bottom
    assert card.label == shop.scene.grid.cards[36].face.name
    shop.press("TAB")
    assert not shop.scene.control(shop.scene.focus).scroll
    shop.press("ESCAPE")
    assert isinstance(shop.scene, Menu)


def test_a_card_scrolled_under_the_filters_takes_no_clicks(shop):
    shop.wheel(Point(600, 600), 1)
    shop.wait(0.5)
    shop.click("Game")
    assert shop.find("Landlord")


def test_every_shipped_card_is_in_the_gallery(shop):
    assert {each.family.id for each in shop.scene.grid.cards} == set(shipped_content().families)


def test_a_file_saved_in_an_editor_wakes_the_resting_window_behind_it(shop, write):
    loop = Loop(shop.window)
    shop.window.on_deactivate()
    until(lambda: not loop.run(3))
    write("river/cards.yaml", OTTER % "Otter")
    until(lambda: loop.run(0.2) and "Otter" in cards(shop))


def test_the_gallery_follows_the_four_colour_deck(shop, eventually):
    def blue_pixels():
        return sum(count for count, colour in shop.screenshot().getcolors(1 << 20) if colour == blue)

    blue = ImageColor.getrgb("#1a68d8")
    shop.window.settings.four_colours = True
    shop.click("Search")
    shop.type("7 diamonds")
    eventually(lambda: "7D" in shop.shown())
    shop.wait(1)
    assert blue_pixels() > 100
