"""The screens round the tables keep clear of their art, show their cards at once, and come to rest."""

import time
from concurrent.futures import Future

from PIL import Image

from game.logic.content import shipped_content
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.scenes.menu.exhibits import Cabinet
from game.scenes.menu.stands import game_stands
from game.scenes.workshop.card_images import CardImages
from game.storage.mods import installed_content
from game.ui import theme
from game.ui.dialogs import Page
from scripts.tours import hit_the_jackpot
from tests.event_loop import Loop
from tests.scenes.legibility import flaws


def test_the_halls_plates_are_whole_and_below_the_cabinets_at_every_size_of_text(pilot):
    pilot.sit("president", ["Wilhelmina Wordswort", "bot:easy", "bot:easy"])
    pilot.window.go_home()
    feet = max(each.rect.bottom for each in pilot.scene.controls() if isinstance(each, Cabinet))
    for pilot.window.settings.text_size in theme.TEXT_SCALES:
        for exhibit in (*game_stands(), "more games", "night"):
            pilot.hover(exhibit)
            assert not flaws(pilot) and pilot.find("continue") and pilot.find("play").rect.top > feet


def test_the_seats_blink_and_the_coins_settle_and_neither_keeps_the_window_awake(pilot, monkeypatch):
    monkeypatch.setattr(theme, "REST_AFTER_SECONDS", 3)
    pilot.click("president")
    pilot.wait(1)
    counts = set()
    for _ in range(45):
        pilot.wait(0.1)
        counts.add(len(pilot.shown()))
    assert len(counts) > 1
    loop = Loop(pilot.window)
    assert loop.run(4) and loop.run(6) == 0
    hit_the_jackpot(pilot)
    assert loop.run(20) and loop.run(6) == 0


def test_a_page_is_as_tall_as_its_words_and_scrolls_only_when_the_screen_is_full(pilot):
    heights = []
    for lines in (1, 10, 100):
        pilot.window.open_scene(page := Page(pilot.window, "Log", {"": ["A line"] * lines}, theme.CYAN))
        pilot.wait(0.3)
        assert not flaws(pilot) and bool(pilot.find("page_down")) == (lines == 100)
        heights.append(page.panel.height)
        pilot.press("ENTER")
        assert page not in pilot.window.scenes
    assert heights == sorted(set(heights))


def test_a_card_with_a_print_needs_no_worker_unless_it_is_shown_larger(monkeypatch):
    images, jobs = CardImages(), []
    monkeypatch.setattr(images.worker, "submit", lambda job: jobs.append(job) or Future())
    face = next(iter(shipped_content().typed_faces("sorcery").values()))
    for scale in (1, 2):
        for _ in range(2):
            picture = images.picture(face, scale, 1)
            images.update()
        assert picture and len(jobs) == scale - 1


def test_the_preview_follows_fine_tuning_and_a_replaced_room_leaves_no_file_behind(
    pilot, home, tmp_path, monkeypatch
):
    for name in ("Workshop", "Game maker", "Powers", "Fine-tune"):
        pilot.click(name)
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.waiting.Waiting.patience", 0)  # so that the draft is read on a thread
        pilot.click("add abilities")
        pilot.wait_until(lambda: pilot.sees("When you play a 3") or time.sleep(0.02), seconds=20)
    pilot.click("Done")
    for shade, presses in ((60, ("Save", "Create")), (200, ("Save",))):
        Image.new("L", (400, 180), shade).save(tmp_path / "room.png")
        pilot.drop(tmp_path / "room.png")
        for name in presses:
            pilot.click(name)
        assert len(list(home.folder.glob("mods/my_mod/games/room_*"))) == 1
    pilot.click("back")
    content = installed_content(home)
    game = content.games["my_mod:our_crazy_eights"]
    rules = rules_for(game.id, 2, content=content)
    pilot.window.go(routes.Play(Room.new(rules, Table((Seat("Mei"), Seat(bot="easy"))), home)))
    pilot.wait(0.1)
    pilot.window.go_home()
    pilot.click("Saved tables")
    assert game.room.data and pilot.scene.rows[0][0].room == game.room
