"""A match over the network: every screen has the score sheet, and a rematch waits for everyone."""

from playwright.sync_api import expect

from game.net import hosted_tables
from tests.net.parties import on_host, play_out, position_at, room_at, until
from tests.net.table_checks import STILL
from tests.rooms import play_on
from tests.terminal.test_party import Terminal


def test_a_rematch_waits_for_everyone_and_can_be_hosted_again(evening):
    host, (mei, tom) = evening.table("crazy_eights", "Mei", "Tom", seats=2, options={"deals": 1})
    play_out([mei, tom])
    assert tom.updates[-1].standings.scores == (room_at(host).match.outcome.points,)
    mei.connection.next_deal()
    until(lambda: tom.guest.lobby.members[0].ready)
    assert room_at(host).series.standings.over
    tom.connection.next_deal()
    again = until(lambda: tom.guest.connection not in (None, tom.connection) and tom.guest.connection)
    first = again.receive()
    assert first.is_new_deal and first.standings.tally == (0, 0) and again.people == (1,)
    until(lambda: again.table.id in [each.table.id for each in hosted_tables(evening.home)])


def test_a_guest_at_a_terminal_is_dealt_into_the_rematch(evening):
    host = evening.host("sorcery", options={"deals": 1})
    mei = Terminal(evening, evening.join(host, "Mei", patient=True), evening.home)
    mei.type("start")
    mei.shows("Mei>")
    mei.type("forfeit")
    mei.shows("Fox wins the game")
    mei.shows("Rematch? [y/N]")
    mei.type("y")
    mei.shows("Mei>", times=2)
    assert not room_at(host).match.outcome


def test_a_phone_follows_a_match_to_its_winner_and_a_rematch(evening, phone):
    host = evening.host("uno", seats=10, bots="easy", options={"deals": 60}, limits=STILL)
    phone.join(host, "Wolfeschlegelsteinha")
    phone.press("Start")
    assert phone.page.wait_for_selector("#open-scores span").inner_text() == "Deal 1 of 60"
    room, clock = room_at(host), host._server.clock

    def play_the_last_deal():
        room.series.scores = ((100, *[-10] * 9),) * 59
        publish, clock._changed = clock._changed, lambda events: None
        play_on(room)
        clock._changed = publish
        publish(())

    on_host(host, play_the_last_deal)
    phone.sees(position_at(host))
    assert phone.read("#results h2") == "Wolfeschlegelsteinha wins the game"
    phone.shoot("match-over")
    phone.press("Score sheet")
    expect(phone.page.locator("#sheet tbody tr")).to_have_count(60)
    phone.shoot("score-sheet")
    totals = phone.read("#sheet tfoot td"), phone.read("#sheet tfoot td:last-child")
    tally = room.series.standings.tally
    assert totals == (str(tally[0]), str(tally[-1]).replace("-", "−"))
    phone.tap("#sheet .tool")
    phone.press("Rematch")
    expect(phone.page.locator("#open-scores")).to_have_text("Deal 1 of 60")
