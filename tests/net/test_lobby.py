"""Joining, arranging, chatting, and each way of being turned away."""

import socket
from dataclasses import replace

import pytest

from game.logic.content import shipped_content
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat
from game.net import PORT, Host, Invitation, Plan, Status, hosted_tables
from game.net.messages import VERSION
from tests.mods import add_mod
from tests.net.parties import Player, start, until
from tests.net.wires import Wire


def notice_to(guest):
    return until(guest.take_notices)[-1]


def test_bots_take_the_empty_seats_and_give_way_to_people(evening):
    host = evening.host("landlord", bots="easy")
    mei = evening.join(host, "Mei")
    assert [seat.bot for seat in mei.lobby.seats] == [None, "easy", "easy"]
    mei.sit([Seat("Mei"), Seat("Ana")])
    until(lambda: [seat.bot for seat in mei.lobby.seats] == [None, None, "easy"])


def test_the_game_waits_for_ready_marks_and_a_new_plan_clears_them(evening):
    host = evening.host("landlord")
    mei, tom = evening.join(host, "Mei"), evening.join(host, "Tom")
    mei.start()
    assert notice_to(mei) == "Waiting for Tom to be ready."
    tom.ready()
    until(lambda: tom.lobby.me.ready)
    mei.arrange(Plan(game="uno", options={"stacking": True}, seats=5))
    until(lambda: tom.lobby.game.title == "UNO")
    assert not tom.lobby.me.ready
    rules = start([mei, tom])[1].connection.rules
    assert rules.options.stacking and rules.seats == 5


def test_a_deck_edited_while_the_lobby_is_open_is_dealt_as_it_now_stands(evening, home):
    add_mod(home, "mine", {"decks/ours.txt": "20 Air Elemental"})
    mei = evening.join(evening.host("sorcery", decks=["mine:ours"]), "Mei")
    add_mod(home, "mine", {"decks/ours.txt": "20 Earth Elemental"})
    assert set(start([mei])[0].view.hand) == {"earth-elemental"}


def test_a_plan_that_will_not_do_is_refused_and_changes_nothing(evening):
    mei = evening.join(evening.host("landlord"), "Mei")
    mei.arrange(Plan(game="landlord", seats=5))
    assert "3–4 players" in notice_to(mei)
    assert mei.lobby.plan.seats == 0


def test_a_plan_cannot_name_a_file_on_the_hosts_computer(evening, tmp_path_factory):
    (deck := tmp_path_factory.mktemp("d") / "d.txt").write_text("20 Air Elemental")
    mei = evening.join(evening.host("sorcery"), "Mei")
    mei.arrange(Plan(game="sorcery", decks=[str(deck)]))
    assert "Unknown deck" in notice_to(mei) and mei.lobby.plan.decks == ()


def test_only_the_leader_arranges_starts_and_removes(evening):
    host = evening.host("landlord")
    mei, tom = evening.join(host, "Mei"), evening.join(host, "Tom")
    for order in (
        tom.start,
        tom.adjourn,
        lambda: tom.arrange(Plan(game="uno")),
        lambda: tom.remove(mei.lobby.me),
    ):
        order()
        assert notice_to(tom) == "Only the host can do that."


def test_a_latecomer_watches_and_is_seated_at_the_next_table(evening):
    host, (mei,) = evening.table("landlord", "Mei")
    tom = Player(evening.join(host, "Tom"))
    assert tom.view.seat is None
    mei.guest.adjourn()
    until(lambda: tom.connection.closed and mei.connection.closed)
    assert start([mei.guest, tom.guest])[1].view.seat == 1


def test_chat_and_reactions_reach_everyone_and_hold_no_control_codes(evening):
    host = evening.host("landlord")
    mei = evening.join(host, "Mei")
    mei.react("🔥")
    until(lambda: mei.chat and mei.chat[-1].reaction)
    wire = evening.enter_context(Wire(host)).hello("T\x1b[2Jom")
    wire.send("say", text="\x1b]0;hi\x07 <b>there</b>\n")
    until(lambda: "there" in mei.chat[-1].text)
    said = [(line.name, line.text) for line in mei.take_chat() if line.name]
    assert said == [("Mei", "🔥"), ("T[2Jom", "]0;hi <b>there</b>")]


def test_long_names_and_lines_are_refused_with_the_limit(evening):
    host = evening.host("landlord")
    with pytest.raises(SetupError, match="20 characters"):
        evening.join(host, "M" * 21)
    with pytest.raises(SetupError, match="300 characters"):
        evening.join(host, "Mei").say("a" * 301)
    wire = evening.enter_context(Wire(host)).hello("Tom")
    wire.send("say", text="a" * 301)
    assert "300 characters" in wire.reason


def test_a_wrong_address_says_what_to_check(evening):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        guest = evening.knock(None, "Mei", port=unheard.getsockname()[1], code="BCDF")
    assert guest.status == Status.ENDED and "Check the address" in guest.problem


def test_a_wrong_code_says_where_to_find_the_right_one(evening):
    assert "host's screen" in evening.knock(evening.host("landlord"), "Mei", code="AAAA").problem


def test_a_full_table_offers_watching(evening):
    host = evening.host("landlord")
    evening.join(host, "Mei", "Tom", "Ana", "Kit")
    assert "You can still watch" in evening.knock(host, "Zed").problem
    evening.join(host, "Zed", watching=True)


def test_a_taken_name_asks_for_another(evening):
    host = evening.host("landlord")
    evening.join(host, "Mei")
    assert "another name" in evening.knock(host, "mei").problem


def test_those_who_have_chosen_no_name_are_numbered(evening):
    host = evening.host("landlord")
    guests = [evening.join(host, "Player 1", home=evening.other_home(each)) for each in "abc"]
    assert [guest.lobby.me.name for guest in guests] == ["Player 1", "Player 2", "Player 3"]


def test_a_busy_port_says_so_and_is_free_again_after_hosting(evening, home):
    host = evening.host("landlord")
    with pytest.raises(SetupError, match="is busy"):
        Host(home, Plan(game="uno"), bind="127.0.0.1", port=host.port)
    host.close()
    host.wait_closed()
    evening.host("uno", port=host.port)


@pytest.mark.parametrize(("version", "who"), [(VERSION - 1, "You have"), (VERSION + 1, "The host has")])
def test_a_different_version_says_who_must_update(evening, version, who):
    wire = evening.enter_context(Wire(evening.host("landlord")))
    assert wire.hello("Mei", version=version, novelty=True).reason.startswith(f"{who} an older Cardcade")


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "fe80::1%eth0", "den.local"])
def test_an_invitation_reads_back_from_its_address_and_from_its_link(host):
    for invitation in (Invitation(host, PORT, "BCDF"), Invitation(host, 8000, "BCDF")):
        assert Invitation.read(invitation.link) == Invitation.read(invitation.address, "bcdf") == invitation
    assert len(invitation.qr) == len(invitation.qr[0]) and not any(invitation.qr[0]) and invitation.qr[4][4]


@pytest.mark.parametrize("address", ["", "my house", "127.0.0.1:port", "127.0.0.1:99999", "a..b"])
def test_what_is_not_an_address_is_refused(address):
    with pytest.raises(SetupError, match="not an address"):
        Invitation.read(address)


def test_a_game_that_only_the_hosts_content_has_is_hosted_and_outlives_that_content(evening):
    shipped = shipped_content()
    own = replace(shipped.game("president"), id="own", title="Own", usual_seats=5)
    decks = {own.deck: replace(shipped.decks[own.deck], games=("own",))}
    content = replace(shipped, games={"own": own}, decks=decks)
    host, (mei,) = evening.table("own", "Mei", content=content)
    assert mei.guest.lobby.game == own and len(mei.connection.table.seats) == 5
    host.close()
    host.wait_closed()
    again = evening.join(evening.host(next(hosted_tables(evening.home))), "Mei")
    again.adjourn()
    until(lambda: not again.lobby.playing)
    assert again.lobby.game == own and "own" in again.lobby.obstacle
