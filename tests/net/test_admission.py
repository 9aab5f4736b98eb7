"""Whom a host answers, and how a guest who was removed is kept out."""

import urllib.request
from ipaddress import ip_network
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest

from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat
from game.net import Host, Plan, Status, addresses, hosted_tables, invitation
from game.net.addresses import is_answered, read_network
from game.net.endpoint import address_elsewhere
from game.net.limits import Limits
from game.net.messages import Hello, Person, Remove
from game.net.server import Server
from tests.net.parties import start, until
from tests.net.wires import token_of

NEARBY = """
    127.0.0.1 127.255.255.255 10.0.0.0 10.255.255.255 172.16.0.0 172.31.255.255 192.168.0.0 192.168.255.255
    169.254.0.1 100.64.0.0 100.127.255.255 ::1 fc00::1 fdff:ffff::1 fe80::1 febf::1 fe80::1%eth0 fe80::1%12
    ::ffff:192.168.1.5 ::ffff:127.0.0.1 ::ffff:6440:1
"""
FAR = """
    9.255.255.255 11.0.0.0 172.15.255.255 172.32.0.0 192.167.255.255 192.169.0.0 169.253.255.255 169.255.0.0
    100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 0.0.0.0 0.1.2.3 192.0.0.1 192.0.2.1 198.51.100.1
    203.0.113.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::2 2001:db8::1 2001:db8::1%eth0 2001::1
    2002:c0a8:105::1 64:ff9b::c0a8:105 ::c0a8:105 fbff::1 fec0::1 ff02::1 ::ffff:203.0.113.1 localhost 10.1
"""


def test_only_this_computer_and_private_networks_are_answered():
    assert [each for each in NEARBY.split() if not is_answered(each)] == []
    assert [each for each in (*FAR.split(), "", None) if is_answered(each)] == []


def test_an_allowed_network_adds_itself_and_no_other():
    allowed = [read_network("203.0.113.7/24")]
    answered = [each for each in FAR.split() if is_answered(each, allowed)]
    assert answered == ["203.0.113.1", "::ffff:203.0.113.1"] and is_answered("10.0.0.1", allowed)
    with pytest.raises(SetupError, match="not a network"):
        read_network("everyone")


def test_the_rule_stands_before_every_route(evening, monkeypatch):
    host, _ = evening.table("landlord", "Mei")
    monkeypatch.setattr(addresses, "_NEARBY", [])
    for path in ("", "main.js", "fonts/sign", "icons/red", "cards/x/3S", "pictures/x", "ws", "no/such/thing"):
        with pytest.raises(HTTPError, match="403"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(host.invitations[0].url(path))
    assert "only its own private network" in evening.knock(host, "Tom").problem


def test_a_host_listens_elsewhere_only_if_that_network_is_allowed(evening, home, monkeypatch):
    monkeypatch.setattr(addresses, "_NEARBY", [])
    with pytest.raises(SetupError, match="--allow"):
        Host(home, Plan(game="uno"), bind="127.0.0.1", port=0)
    evening.join(evening.host("uno", limits={"networks": (ip_network("127.0.0.0/8"),)}), "Mei")


def test_nobody_is_invited_to_an_address_that_would_not_answer(monkeypatch):
    ips = [SimpleNamespace(ip=ip, is_IPv4=True) for ip in ("192.0.2.1", "127.0.0.1", "10.0.0.2")]
    monkeypatch.setattr(invitation.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert invitation.own_addresses() == ["10.0.0.2"]
    assert invitation.own_addresses([ip_network("192.0.2.0/24")]) == ["192.0.2.1", "10.0.0.2"]


def remove(leader, guest):
    leader.remove(guest.lobby.me)
    until(lambda: guest.status == Status.ENDED)
    assert "removed" in guest.problem


def test_a_removed_guest_stays_out_under_any_name_and_nobody_else_does(evening):
    host, toms = evening.host("landlord"), evening.other_home("Tom")
    remove(evening.join(host, "Mei"), evening.join(host, "Tom", home=toms))
    for names, watching in ((["Tom"], False), (["Tim"], False), (["Tim", "Ana"], True)):
        assert "removed" in evening.knock(host, *names, home=toms, watching=watching).problem
    evening.join(host, "Tom", home=evening.other_home("another Tom"))


@pytest.mark.parametrize("back_in_the_lobby", [False, True])
def test_they_stay_out_of_a_table_that_is_reopened(evening, home, back_in_the_lobby):
    host, toms = evening.host("landlord"), evening.other_home("Tom")
    mei, tom = evening.join(host, "Mei"), evening.join(host, "Tom", home=toms)
    start([mei, tom])
    if back_in_the_lobby:
        mei.adjourn()
    remove(mei, tom)
    host.close()
    host.wait_closed()
    again = evening.host(next(hosted_tables(home)))
    assert all("removed" in evening.knock(again, name, home=toms).problem for name in ("Tom", "Tim"))
    assert [member.state for member in evening.join(again, "Mei").lobby.members] == ["here", "gone"]


def test_the_hosts_own_screen_is_never_locked_out(evening):
    host = evening.host("landlord")
    remove(mei := evening.join(host, "Mei"), evening.join(host, "Tom"))
    own = evening.enter_context(host.join([Seat("Ana")]))
    until(lambda: own.leads and not mei.leads)


def test_their_address_keeps_out_a_fresh_device_but_not_a_member_who_shares_it(home):
    server = Server(Plan(game="uno"), home, Limits())
    client = SimpleNamespace(send=lambda _: None, hang_up=lambda _: None)

    def admit(name, address):
        hello = Hello(code="", token=token_of(name), device=token_of(name * 2), people=[Person(name=name)])
        return server.admit(hello, client, address)

    mei, tom, ana = admit("Mei", ""), admit("Tom", "192.168.1.7"), admit("Ana", "192.168.1.7")
    server.hear(mei, client, Remove(member=tom.id))
    with pytest.raises(SetupError, match="removed"):
        admit("Tim", "192.168.1.7")
    assert admit("Ana", "192.168.1.7") is ana and admit("Zed", "192.168.1.8").name == "Zed"


def test_an_address_tells_guests_apart_only_beyond_the_hosts_own_computer():
    assert address_elsewhere("192.168.1.5", "192.168.1.5") == address_elsewhere("::1", "::1") == ""
    assert address_elsewhere("::ffff:192.168.1.7", "::ffff:192.168.1.5") == "192.168.1.7"
