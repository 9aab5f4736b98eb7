"""A deal's record, from the host to the records and replays of each guest who played it."""

import base64
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.logic.kernel.pack import Pack
from game.net.limits import MAX_REPORT
from game.net.messages import BadMessage, Recorded
from game.net.pictures import PictureStore
from game.net.roster import Member
from game.room.room import Room
from game.storage.home import Home
from game.storage.recordings import REPLAY, Recording, save_replay
from game.storage.records import count_as_guest
from game.storage.replays import Replay, replay_file

_MOST_OWED = 10


class OwedDeals:
    """The host's side. A record is sent again on each return, until its guest says that it is kept."""

    def __init__(self, pictures: PictureStore) -> None:
        self._pictures = pictures
        self._owed: dict[str, deque[Recorded]] = defaultdict(lambda: deque(maxlen=_MOST_OWED))

    def add(self, room: Room, guests: Iterable[Member]) -> dict[Member, Recorded]:
        """What is newly owed to whom: nothing until the deal is over, since a record shows every hand."""
        if not room.match.outcome:
            return {}
        recording, played = room.recording, set(room.recording.played_by_people)
        if not (players := [guest for guest in guests if played.intersection(guest.seats)]):
            return {}
        packed = REPLAY.encode(_with_pack(recording, self._pictures.without_images(recording.opening.pack)))
        if 2 * len(packed) > MAX_REPORT:
            return {}
        deal, replay = f"{room.table.id}.{recording.deal}", base64.b64encode(packed).decode()
        new = {
            guest: Recorded(deal=deal, seats=tuple(sorted(played.intersection(guest.seats))), replay=replay)
            for guest in players
        }
        for guest, record in new.items():
            self._owed[guest.token].append(record)
        return new

    def to(self, guest: Member) -> list[Recorded]:
        return list(self._owed.get(guest.token, ()))

    def settle(self, guest: Member, deal: str) -> None:
        for record in self.to(guest):
            if record.deal == deal:
                self._owed[guest.token].remove(record)


def keep_deal(home: Home, record: Recorded, images: Mapping[str, str]) -> None:
    """Once, however often it comes. The replay has the `images` that are to hand. Raises ValueError."""
    replay = Replay.of(REPLAY.decode(base64.b64decode(record.replay)))
    recording = replay.recording
    if not set(record.seats) <= set(replay.table.people):
        raise BadMessage("a record for other seats")
    count_as_guest(home, recording, replay.outcome, record.seats)
    if not replay_file(home, replay.table, recording.deal):
        save_replay(home, _with_pack(recording, replace(recording.opening.pack, images=dict(images))))


def _with_pack(recording: Recording, pack: Pack) -> Recording:
    return replace(recording, opening=replace(recording.opening, pack=pack))
