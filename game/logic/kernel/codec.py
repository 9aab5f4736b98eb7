"""Dataclasses to and from JSON-ready data, including families such as events that grow with each game."""

from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import GetCoreSchemaHandler, TypeAdapter, ValidationError
from pydantic_core import CoreSchema, core_schema

from game.versions import NotUnderstood

T = TypeVar("T")
Json = dict[str, Any]


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: object) -> Json:
    kind: type = type(value)
    data: Json = _adapter(kind).dump_python(value, mode="json")
    return data


def load(kind: type[T], data: object) -> T:
    """Raises ValueError if the data is not of that kind: NotUnderstood, if it holds anything unknown."""
    any_kind: type = kind
    try:
        value: T = _adapter(any_kind).validate_python(data, extra="forbid")
    except ValidationError as invalid:
        for error in invalid.errors():
            if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
                raise NotUnderstood.holding(error["loc"][-1]) from None
            if isinstance(within := error.get("ctx", {}).get("error"), NotUnderstood):
                raise within from None
        raise
    return value


class Tagged:
    """A dataclass whose JSON names its class under "is". Class names are thus part of the saved formats."""

    __slots__ = ()
    _classes: ClassVar[dict[str, type["Tagged"]]] = {}

    def __init_subclass__(cls) -> None:
        # One module may define a name twice, since `dataclass(slots=True)` makes its class anew.
        if (first := Tagged._classes.get(cls.__name__, cls)).__module__ != cls.__module__:
            raise TypeError(f"{first.__module__} has a {cls.__name__} too, and saves tell them apart by name")
        Tagged._classes[cls.__name__] = cls

    def to_data(self) -> Json:
        return {"is": type(self).__name__, **dump(self)}

    @classmethod
    def from_data(cls, data: object) -> Self:
        if isinstance(data, cls):
            return data
        if not isinstance(data, dict) or "is" not in data:
            raise ValueError(f"not any {cls.__name__}")
        kind = Tagged._classes.get(str(data["is"]))
        if kind is None or not issubclass(kind, cls):
            raise NotUnderstood.holding(data["is"])
        return load(kind, {key: value for key, value in data.items() if key != "is"})


class AnyOfFamily:
    """Marks a field, as in `Annotated[Event, AnyOfFamily]`, that may hold any subclass of a Tagged class."""

    @classmethod
    def __get_pydantic_core_schema__(cls, family: type[Tagged], _: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            family.from_data, serialization=core_schema.plain_serializer_function_ser_schema(Tagged.to_data)
        )
