"""The events of a deal so far, as a value that grows without being copied at every move."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Annotated, Self, TypeAlias, overload

from pydantic import GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from game.logic.kernel.events import AnyEvent, Event

_MOST_RECENT = 20
_CHUNK, CHUNKS_KEPT = 64, 256


class Chunk(tuple[Event, ...]):
    """A run of events that later moves leave as it is, so that what is made of it can be cached."""

    def __hash__(self) -> int:
        return id(self[-1])  # to hash the events would cost as much as the cache saves


def in_chunks(events: Iterable[Event]) -> tuple[list[Chunk], tuple[Event, ...]]:
    """The whole chunks, and the events that are left over."""
    every = tuple(events)
    starts = range(0, len(every) - _CHUNK + 1, _CHUNK)
    return [Chunk(every[at : at + _CHUNK]) for at in starts], every[len(starts) * _CHUNK :]


class History(Sequence[Event]):
    """It reads and compares as a tuple does. Adding to it copies only the recent events, as a rule."""

    _older: tuple[Event, ...] = ()
    _recent: tuple[Event, ...] = ()

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self:
        history = cls()
        history._older = tuple(events)
        return history

    def then(self, events: Iterable[Event]) -> "History":
        """With these added, as a spectator sees them."""
        recent = self._recent
        for event in events:
            recent += (event.seen_by(None),)
        if len(recent) > _MOST_RECENT:
            return History.of(self._older + recent)
        later = History()
        later._older, later._recent = self._older, recent
        return later

    def __len__(self) -> int:
        return len(self._older) + len(self._recent)

    def __iter__(self) -> Iterator[Event]:
        return chain(self._older, self._recent)

    def __reversed__(self) -> Iterator[Event]:
        return chain(reversed(self._recent), reversed(self._older))

    @overload
    def __getitem__(self, at: int) -> Event: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Event, ...]: ...
    def __getitem__(self, at: int | slice) -> Event | tuple[Event, ...]:
        return (self._older + self._recent)[at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History | tuple) and self[:] == other[:]

    def __hash__(self) -> int:
        return hash(self[:])

    def __repr__(self) -> str:
        return repr(self[:])

    def __reduce__(self) -> tuple[object, ...]:
        """A worker is sent the whole history for each thought, and both ends have met most of it before."""
        chunks, rest = in_chunks(self)
        return _rejoined, (list(map(_pickled, chunks)), rest)


_pickled, _unpickled = lru_cache(CHUNKS_KEPT)(pickle.dumps), lru_cache(CHUNKS_KEPT)(pickle.loads)


def _rejoined(chunks: Iterable[bytes], rest: Iterable[Event]) -> History:
    return History.of(chain(*map(_unpickled, chunks), rest))


def _as_a_list(_: object, handler: GetCoreSchemaHandler) -> CoreSchema:
    events = handler.generate_schema(tuple[AnyEvent, ...])
    written = core_schema.plain_serializer_function_ser_schema(tuple, return_schema=events)
    return core_schema.no_info_after_validator_function(History.of, events, serialization=written)


StoredHistory: TypeAlias = Annotated[History, GetPydanticSchema(_as_a_list)]
SeenHistory: TypeAlias = Annotated[Sequence[Event], GetPydanticSchema(_as_a_list)]
"""A view's, which may be given a plain tuple."""
