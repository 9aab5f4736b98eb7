"""What comes to a guest's window while play goes on: pictures, warnings and the deal's replay."""

import asyncio
import threading

from game.net import pictures
from tests.mods import write
from tests.net.parties import Evening, Player, install_pictures
from tests.scenes.lan.visits import frames_until, sees, sit_with_tom


def test_a_plain_card_gets_its_picture_and_the_results_offer_the_replay(pilot, evening, monkeypatch):
    may_come, download = threading.Event(), pictures._download

    async def held_up(session, url):
        while not may_come.is_set():
            await asyncio.sleep(0.01)
        return await download(session, url)

    monkeypatch.setattr(pictures, "_download", held_up)
    away = evening.enter_context(Evening(evening.other_home("host")))
    _, tom, table = sit_with_tom(
        pilot, away, "sorcery", content=install_pictures(away.home), decks=["art:all"]
    )
    pilot.wait(5)

    def colours():
        """In the picture of the first card in hand."""
        card, density = pilot.find("card 0").rect, pilot.window.scene_canvas.density
        window = card.x - card.width / 4, card.top + card.height / 6, card.x + card.width / 4, card.y
        return len(pilot.screenshot().crop([round(edge * density) for edge in window]).getcolors(10**6))

    plain, guest = colours(), pilot.window.remote_play.guest
    assert set(table.view.hand) <= set(pilot.cards())
    may_come.set()
    frames_until(pilot, lambda: len(guest.pictures.images) == len(table.view.hand))
    frames_until(pilot, lambda: colours() > 1.5 * plain)
    (tom if Player(tom).view.turn == 0 else guest).connection.send(table.view.turn, "forfeit")
    frames_until(pilot, lambda: pilot.find("Replay"))
    [seat] = table.connection.people
    assert pilot.sees(f"deal code · seat {seat + 1}")


def test_a_guest_sees_that_the_host_cannot_save_for_as_long_as_it_lasts(quick_retries, pilot, evening):
    away = evening.enter_context(Evening(evening.other_home("host")))
    in_the_way = write(away.home.folder, {"tables": "a file where the folder should be"}) / "tables"
    sit_with_tom(pilot, away)
    sees(pilot, "The host cannot save")
    pilot.press("ESCAPE")
    pilot.wait(10)
    assert pilot.sees("The host cannot save")
    in_the_way.unlink()
    frames_until(pilot, lambda: not pilot.sees("The host cannot save"))
