"""An engine's rules as one typed model, which game files, set-up, `--rule` and the rules page all read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, ClassVar, NamedTuple, Self, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.logic.english import keyword, listed, plain, unknown
from game.logic.errors import SetupError

Value = bool | int | str
LONGEST_TEXT = 60
Text: TypeAlias = Annotated[str, Field(max_length=LONGEST_TEXT, pattern=r"^\P{Cc}*$")]
"""A rule in a file's own words, such as what players call out. Players cannot switch it."""
Need: TypeAlias = Mapping[str, Value]
"""Rules of which one must be in force. True means on, and a number means that many or more."""
MATCH_LENGTH = ("deals", "target")
"""The options that every table has, whatever its game."""


def spell(value: Value) -> str:
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    key: str
    default: Value
    choices: Sequence[Value]
    """Empty for a Text."""

    @property
    def takes(self) -> str:
        if type(self.default) is int:
            return f"{self.choices[0]} to {self.choices[-1]}"
        return listed(map(spell, self.choices), "or") or f"up to {LONGEST_TEXT} characters"


class Modifier(NamedTuple):
    """A rule that differs for one seat."""

    seat: int
    rule: str
    value: Value


class Options(BaseModel):
    """Each rule is a switch, a Literal of words, a number whose Field has `ge` and `le`, or a Text."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    needs: ClassVar[Mapping[str, Sequence[Need]]] = {}
    """The rules that do nothing without others, so that a game's file can be told."""

    deals: int = Field(default=0, ge=0, le=99)
    """How many deals the match lasts, if that is set."""
    target: int = Field(default=0, ge=0, le=9999)
    """The score that ends the match, if one does."""
    modifiers: tuple[Modifier, ...] = Field(default=(), exclude_if=lambda modifiers: not modifiers)
    """They are among the options so that they travel in every view and save."""

    @classmethod
    @cache
    def described(cls) -> Mapping[str, Option]:
        found = {}
        for key, field in cls.model_fields.items():
            choices: Sequence[Value] = get_args(field.annotation) or (True, False)
            if field.annotation is int:
                low, high = field.metadata
                choices = range(low.ge, high.le + 1)
            if key != "modifiers":
                found[key] = Option(key, field.default, () if field.annotation is str else choices)
        return found

    @classmethod
    def read(cls, chosen: Mapping[str, object]) -> Self:
        """Options from values or typed words, in any letter case. Raises SetupError."""
        known = cls.described()
        typed = by_keyword(chosen)
        for key in typed.keys() & known.keys():
            # Going through text refuses True for a number, and lets "on", "Yes" and "7" mean what they say.
            text = plain(str(typed[key])).strip()
            is_word = known[key].choices and isinstance(known[key].default, str)
            typed[key] = keyword(text) if is_word else text.lower() if known[key].choices else text
        try:
            return cls.model_validate(typed)
        except ValidationError as error:
            key = str(error.errors()[0]["loc"][0])
            if key == "modifiers":
                raise SetupError("a modifier is a seat, a rule and its value") from None
            if key not in known:
                raise SetupError(unknown("option", key, known)) from None
            raise SetupError(f'option "{key}" takes {known[key].takes}, not "{typed[key]}"') from None

    def for_seat(self, seat: int) -> Self:
        """With that seat's modifiers in force."""
        own = {each.rule: each.value for each in self.modifiers if each.seat == seat}
        return self.read(self.model_dump() | own) if own else self


def by_keyword(chosen: Mapping[str, object]) -> dict[str, object]:
    if not isinstance(chosen, Mapping):
        raise SetupError('options come as names with values, as in {"exchange": True}')
    return {keyword(str(key)): value for key, value in chosen.items()}
