"""What a client may learn, and what one that misbehaves can do to the others."""

import json
import re
import urllib.request
from contextlib import suppress
from urllib.error import HTTPError

import aiohttp
import pytest

from game.bots.bot import ranked_moves
from game.logic.kernel.events import Dealt
from game.net import Status, messages
from game.net.limits import Limits
from tests.games import GAMES, small_table
from tests.net.parties import agree, play_out, position_at, room_at, until
from tests.net.table_checks import STILL
from tests.net.wires import Wire, token_of


def cards_in(data, faces):
    """Every card named anywhere; in a sentence too, unless its id is a plain word such as "wild"."""
    text = json.dumps(data)
    in_sentences = {word for word in re.findall(r"[\w:-]+", text) if not (word.isalpha() and word.islower())}
    return (in_sentences | set(re.findall(r'"([\w:-]+)"', text))) & faces.keys()


def leaks_in_a_deal(evening, game, seed):
    """Every seat is a client, of either kind, and two more watch. Each position is checked as it comes."""
    seats = small_table(game)
    host = evening.host(game, seed=seed, seats=seats)
    viewers, wires = [*range(seats), None, None], []
    for at, seat in enumerate(viewers):
        wires.append(
            evening.enter_context(Wire(host)).hello(
                f"P{at}", phone=(at + seed) % 2 == 1, watching=seat is None
            )
        )
        wires[-1].send("ready")
        wires[-1].next("chat")
    until(lambda: not host._server.roster.obstacle)
    wires[0].send("start")
    allowed, leaks = [set() for _ in wires], []
    for _ in range(3000):
        reports = [wire.next("changed", "shown") for wire in wires]
        match = room_at(host).match
        faces = match.rules.faces
        public = cards_in(match.view(None).to_data(), faces)
        for seat, report, known in zip(viewers, reports, allowed, strict=True):
            known |= public | set(() if seat is None else match.state.hands[seat])
            for fact in report.get("table", {}).get("facts", ()):
                # A counter always names every rank, and a joker's is spelt as its card is.
                fact["counts"] = [count for _, count in fact["counts"]]
            leaks += cards_in(report | {"seating": None}, faces) - known
        if match.outcome:
            break
        wires[match.turn].send(
            "play", at=position_at(host), move=str(ranked_moves(match.rules, match.view(match.turn))[0])
        )
    assert match.outcome
    secrets = [
        host._server.roster.host_token,
        *(token_of(f"P{at}") for at in range(len(wires))),
        '"seed"',
        '"dice"',
    ]
    for wire in wires:
        heard = json.dumps(wire.heard)
        assert not any(secret in heard for secret in secrets)
        rest = [
            each | {"rules": None, "game": None, "plan": None}  # a game's id may be a card's too
            for each in wire.heard
            if each["type"] not in ("changed", "shown")
        ]
        assert not cards_in(rest, faces)
    return leaks


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 6))])
def test_no_client_receives_a_card_that_it_may_not_see(evening, game, seed):
    assert leaks_in_a_deal(evening, game, seed) == []


def test_the_recording_would_notice_a_leak(evening, monkeypatch):
    hidden = Dealt.seen_by
    monkeypatch.setattr(Dealt, "seen_by", lambda self, seat: hidden(self, seat) if seat is None else self)
    assert leaks_in_a_deal(evening, "landlord", 1)


def test_a_message_cannot_claim_a_seat(evening):
    host, _ = evening.table("landlord", "Mei", "Tom", "Ana")
    wire = evening.enter_context(Wire(host)).hello("Zed", watching=True)
    for claim in ({}, {"seat": 0}, {"person": 1}, {"person": -1}):
        wire.send("play", at=position_at(host), move="pass", **claim)
        assert wire.reason
    assert room_at(host).moves_made == 0


def test_picks_tell_nobody_else_anything_and_a_stale_one_makes_no_move(evening):
    host = evening.host("president", limits=STILL)
    mei, tom = (evening.enter_context(Wire(host)).hello(name, phone=True) for name in ("Mei", "Tom"))
    mei.next("chat")
    tom.send("ready")
    until(lambda: len(host._server.roster.members) == 2 and not host._server.roster.obstacle)
    (mei if host._server.roster.leader.name == "Mei" else tom).send("start")
    shown, _ = mei.next("shown"), tom.next("shown")
    assert shown["table"]["offers"] == []
    taps, heard = [shown["table"]["hand"][0]["id"]], len(tom.heard)
    mei.send("pick", at=shown["at"], taps=[*taps, "no such piece", 99])
    assert mei.next("picked")["marks"]["picked"] == taps
    mei.send("pick", at="elsewhere", picked=taps, confirm=True)
    assert "table changed" in mei.next("picked")["refusal"]
    mei.send("say", text="done")
    tom.next("chat")
    assert len(tom.heard) == heard + 1 and room_at(host).moves_made == 0


def test_guessing_codes_is_stopped_but_members_still_get_back_in(evening):
    host = evening.host("landlord")
    evening.join(host, "Mei")
    reasons = [evening.knock(host, "Zed", code="AAAA").problem for _ in range(5)]
    assert all("not this room's code" in reason for reason in reasons)
    assert "Too many wrong codes" in evening.knock(host, "Zed").problem
    evening.join(host, "Mei")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://elsewhere.example", "Host": "elsewhere.example"},
    ],
)
def test_a_page_from_another_origin_is_refused(evening, headers):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        Wire(evening.host("landlord"), **headers)


@pytest.mark.parametrize("path", ["..%2Fart%2Fback.svg", "fonts/..%2Fx", "icons/x", "cards/x/..%2Fx"])
def test_the_site_serves_only_its_own_files(evening, path):
    host, _ = evening.table("landlord", "Mei")
    with pytest.raises(HTTPError, match="404"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            f"http://127.0.0.1:{host.port}/{path}"
        )


MALFORMED = [
    "",
    "{",
    "null",
    "[" * 5000,
    '{"type": "play"}',
    '{"type": "say", "text": "\\ud800"}',
    '{"type": "say", "text": 7}',
    '{"type": "react", "emoji": "<img>"}',
    '{"type": "sit", "people": []}',
    '{"type": "goodbye", "reason": "all go home"}',
]


def test_malformed_and_oversized_clients_disturb_nobody(evening):
    host, players = evening.table("landlord", "Mei", "Tom")
    member = evening.enter_context(Wire(host)).hello("Zed", watching=True)
    for text in MALFORMED:
        member.send_raw(text)
        assert member.next("refused")
        with Wire(host) as stranger:
            stranger.send_raw(text)
            assert stranger.next("goodbye")
    member.send("say", text="a" * 16384)
    assert "16 KB" in member.reason
    for data in (b"\xff", "a" * 100_000):
        with Wire(host) as wire, suppress(ConnectionError):
            wire.hello("Zed").send_raw(data)
            assert wire.next("refused") is None
    play_out(players)
    assert agree(host, players)


def test_a_flood_is_refused_with_the_limit_and_each_line_named(evening):
    host = evening.host("landlord", limits={"messages_a_second": Limits().messages_a_second})
    mei, wire = evening.join(host, "Mei"), evening.enter_context(Wire(host)).hello("Zed")
    with suppress(ConnectionError):
        for _ in range(200):
            wire.send("say", text="spam")
    assert wire.next("refused")["reason"] == 'Not sent: "spam". The limit is 20 messages a second.'
    mei.say("still here")
    until(lambda: mei.chat[-1].text == "still here")
    assert sum(line.text == "spam" for line in mei.chat) < 90


def test_a_client_that_stops_reading_is_dropped_and_stalls_nobody(evening):
    host = evening.host("uno", limits={"backlog": 20})
    mei = evening.join(host, "Mei")
    evening.enter_context(Wire(host)).hello("Zed", watching=True).next("lobby")
    until(lambda: len(mei.lobby.members) == 2)
    for turn in range(20_000):
        mei.ready(ready := turn % 2 == 0)
        assert mei.wait(lambda ready=ready: mei.lobby.me.ready == ready, 60)
        if mei.lobby.members[1].state == "away":
            break
    assert mei.lobby.members[1].state == "away" and mei.status == Status.JOINED


def test_the_thirty_third_connection_is_refused(evening):
    host = evening.host("landlord", limits={"hello_seconds": 60})
    for _ in range(32):
        evening.enter_context(Wire(host))
    assert "32 connections" in evening.knock(host, "Mei").problem


def test_a_connection_that_never_says_hello_is_closed(evening):
    with Wire(evening.host("landlord", limits={"hello_seconds": 0.01})) as wire:
        assert wire.next("lobby") is None


@pytest.mark.parametrize(
    "report",
    [messages.Refused(reason="\x1b[2J"), messages.Refused(reason="\x9b2J"), messages.Ready()],
)
def test_a_guest_leaves_a_host_that_talks_nonsense(evening, report):
    host = evening.host("landlord")
    mei = evening.join(host, "Mei")
    (line,) = host._server._clients.values()
    host._thread.call(lambda: line.send(report))
    until(lambda: mei.status == Status.ENDED)
    assert mei.take_notices() == [mei.problem] and "cannot read" in mei.problem
