"""A mod's pictures, and its many cards, over the wire."""

import json
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image as Pillow

from game.logic.kernel.seats import Seat
from game.net import Status, endpoint, guest, pictures, server
from game.storage.mods import installed_content
from game.storage.replays import open_replay, replay_files
from tests.mods import add_mod, picture
from tests.net.parties import PICTURES, install_pictures, play_out, room_at, start, until
from tests.net.proxy import Proxy
from tests.net.wires import forfeited


@pytest.fixture
def host(evening, home):
    return evening.host("sorcery", content=install_pictures(home), decks=["art:all"])


@pytest.fixture
def asked(monkeypatch):
    """The hashes that guests have fetched, in order."""
    keys, download = [], pictures._download

    async def noted(session, url):
        keys.append(url.rpartition("/")[2])
        return await download(session, url)

    monkeypatch.setattr(pictures, "_download", noted)
    return keys


def in_hand(player):
    return [player.connection.rules.faces[card].art.key for card in player.view.hand]


@pytest.mark.parametrize("decks", [[], ["art:all"]])
def test_no_message_grows_with_a_mods_art_or_its_unused_cards(evening, home, decks):
    def heard(**mod):
        host = evening.host("sorcery", content=install_pictures(home, **mod), decks=decks)
        wire, record = forfeited(evening, host)
        return max(len(json.dumps(each.get("seating"))) for each in wire.heard), len(record.replay)

    (small, short), (large, long) = heard(), heard(side=128, spare=200)
    assert large < 1.01 * small and long < 1.1 * short


def test_a_guest_fetches_the_picture_of_a_games_room(evening, home):
    games = "games: {ours: {based_on: sorcery, room: kitchen.png}}"
    add_mod(home, "mod", {"games.yaml": games, "kitchen.png": picture()})
    content = installed_content(home)
    host = evening.host("mod:ours", content=content)
    _, tom = start([evening.join(host, "Mei"), evening.join(host, "Tom", home=evening.other_home("Tom"))])
    room = tom.connection.rules.game.room
    assert not room.data
    assert until(lambda: tom.guest.pictures.images.get(room.key)) == content.game("ours").room.data


def test_a_guest_fetches_the_cards_that_it_is_shown_once_each_and_no_others(evening, host, asked):
    toms = evening.other_home("Tom")
    mei, tom = start([evening.join(host, "Mei", patient=True), evening.join(host, "Tom", home=toms)])
    until(lambda: len(tom.guest.pictures.images) == len(tom.view.hand))
    assert asked == in_hand(tom) and not mei.guest.pictures.images
    own = room_at(host).match.rules.faces
    assert [*tom.guest.pictures.images.values()] == [own[card].art.data for card in tom.view.hand]
    again = evening.join(host, "Tom", home=toms)
    until(lambda: again.connection)
    assert again.pictures.images == tom.guest.pictures.images and asked == in_hand(tom)


def test_cards_that_come_into_play_are_fetched_and_reach_the_replay(evening, host, asked):
    toms = evening.other_home("Tom")
    (tom,) = start([evening.join(host, "Tom", home=toms)])
    until(lambda: len(tom.guest.pictures.images) >= len(first := in_hand(tom)) and first)
    play_out([tom])
    faces = tom.connection.rules.faces
    rivals = (update.view.boards[1] for update in tom.updates)
    met = {faces[minion.card].art.key for board in rivals for minion in board}
    until(lambda: met <= tom.guest.pictures.images.keys())
    assert met and len(asked) == len(set(asked))
    (file,) = until(lambda: replay_files(toms))
    assert open_replay(file).rules.pack.images[asked[0]] == tom.guest.pictures.images[asked[0]]


def test_the_hosts_own_screen_has_them_all_and_fetches_none(evening, host, asked):
    own = evening.enter_context(host.join([Seat("Mei")]))
    until(lambda: own.lobby)
    start([own])
    assert len(own.pictures.images) == PICTURES and not asked


@pytest.mark.parametrize("fault", ["wrong", "missing", "huge"])
def test_a_picture_that_will_not_do_is_left_plain_and_play_goes_on(evening, host, asked, monkeypatch, fault):
    if fault == "huge":
        monkeypatch.setattr(pictures, "MAX_PICTURE", 10)
    else:
        monkeypatch.setattr(host._server.pictures, "find", lambda _: b"other" if fault == "wrong" else None)
    (tom,) = start([evening.join(host, "Tom")])
    until(lambda: tom.act() or (len(asked) > 2 and room_at(host).moves_made > 4))
    assert not tom.guest.pictures.images and len(asked) == len(set(asked))


def test_a_damaged_copy_in_the_cache_is_fetched_again(evening, home, host):
    (tom,) = start([evening.join(host, "Tom")])
    folder, keys = home.folder / "cache" / "pictures", in_hand(tom)
    until(lambda: all((folder / key).exists() for key in keys))
    (folder / keys[0]).write_bytes(b"half")
    again = evening.join(host, "Tom")
    assert until(lambda: again.pictures.images.get(keys[0])) == tom.guest.pictures.images[keys[0]]


def test_pictures_come_through_a_line_that_is_cut(evening, host, monkeypatch):
    monkeypatch.setattr(pictures, "_RETRY_SECONDS", 0.01)
    proxy = evening.enter_context(Proxy(host.port))
    tom = evening.join(host, "Tom", port=proxy.port)
    download, tries = pictures._download, []

    async def cut_at_first(session, url):
        tries.append(url)
        proxy.down = len(tries) == 1
        return await download(session, url)

    monkeypatch.setattr(pictures, "_download", cut_at_first)
    (tom,) = start([tom])
    until(lambda: tom.guest.pictures.images.keys() >= {*in_hand(tom)})
    assert tries.count(tries[0]) == 2


def test_a_table_with_too_many_cards_is_refused_in_the_lobby(evening, home, monkeypatch):
    monkeypatch.setattr(server, "MAX_REPORT", 5000)
    mei = evening.join(evening.host("sorcery"), "Mei")
    mei.start()
    assert "too large" in until(mei.take_notices)[0] and not mei.lobby.playing


@pytest.mark.parametrize("side", [endpoint, guest])
def test_a_message_that_is_too_large_ends_the_visit_for_good(evening, monkeypatch, side):
    monkeypatch.setattr(side, "MAX_REPORT", 12_000)  # more than this lobby takes, and less than its table
    mei = evening.join(evening.host("uno"), "Mei")
    mei.start()
    until(lambda: mei.status == Status.ENDED)
    assert mei.take_notices() == [mei.problem] and "too large" in mei.problem


def test_cards_for_phones_are_drawn_in_another_process_and_ahead_of_need(evening, home, monkeypatch):
    monkeypatch.setattr("resvg_py.svg_to_bytes", None)  # in this one alone
    host = evening.host("sorcery", content=install_pictures(home), decks=["art:all"])
    (tom,) = start([evening.join(host, "Tom", patient=True)])
    url = tom.guest.invitation.url(f"cards/any/{tom.view.hand[0]}")
    with build_opener(ProxyHandler({})).open(url) as response:
        assert Pillow.open(response).format == "WEBP"
    until(lambda: len([*home.folder.glob("cache/*.png")]) >= PICTURES)
