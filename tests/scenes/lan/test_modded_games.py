"""A mod's game reaches guests who lack the mod, and a host who has lost it."""

import io

from playwright.sync_api import expect

from game.net import hosted_tables
from game.terminal.party import TerminalParty
from game.terminal.screen import Screen
from tests.modded_games import install_games, remove_games
from tests.net.parties import Evening, Player, agree, play_out, room_at, until
from tests.net.phones import browser, phone  # noqa: F401
from tests.scenes.lan.visits import at_table, join, press


def test_a_window_without_the_mod_reads_its_rules_and_draws_its_suits(pilot, evening):
    away = evening.enter_context(Evening(evening.other_home("host")))
    install_games(away.home)
    tom = away.join(host := away.host("sky:family"), "Tom")
    join(pilot, host)
    pilot.click("Rules")
    assert pilot.sees("How to play") and pilot.cards()
    pilot.press("ESCAPE")
    press(pilot, "Ready")
    until(lambda: len(tom.lobby.members) == 2 and not tom.lobby.obstacle)
    tom.start()
    table = at_table(pilot)
    pilot.wait(5)
    assert table.connection.rules.faces == room_at(host).match.rules.faces
    assert set(table.view.hand) <= set(pilot.cards())


def test_a_host_reopens_a_table_and_deals_again_after_the_mod_has_gone(evening, home):
    install_games(home)
    with Evening(home) as first:
        first.table("sky:family", "Mei", "Tom", seats=2)
    remove_games(home)
    host = evening.host(next(hosted_tables(home)))
    players = [Player(evening.join(host, name)) for name in ("Mei", "Tom")]
    play_out(players)
    for player in players:
        player.connection.next_deal()
    until(lambda: not any(player.view.outcome for player in players) and agree(host, players))
    assert room_at(host).series.standings.deal == 2
    players[0].guest.adjourn()
    assert 'needs the mod "sky"' in until(lambda: players[0].guest.lobby.obstacle)


def test_a_phone_paints_a_suit_that_it_has_never_met(evening, home, phone):  # noqa: F811
    install_games(home)
    host = evening.host("sky:family", seats=2, seed=1)
    phone.join(host)
    phone.press("Start")
    fact = phone.page.locator("#facts .suited")
    expect(fact).to_have_css("color", "rgb(26, 104, 216)")
    expect(fact).to_contain_text("Moons")
    sign = until(lambda: next((url for url in phone.fetched if "/suits/" in url), None))
    assert phone.page.request.get(sign).ok


def test_a_terminal_without_the_mod_shows_its_suits(evening, home):
    install_games(home)
    guest = evening.join(
        evening.host("sky:stargazer"), "Mei", home=(away := evening.other_home("Mei")), patient=True
    )
    shown = io.StringIO()

    def typed():
        yield "start\n"
        until(lambda: "Mei>" in shown.getvalue() or "☾" in shown.getvalue())

    TerminalParty(guest, away, Screen(shown), typed(), None).attend()
    assert "Stargazer" in shown.getvalue() and "☾" in shown.getvalue()
