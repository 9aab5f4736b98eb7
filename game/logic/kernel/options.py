"""A game's options: one typed model that the setup screen, `--rule`, the rules page and the docs all read."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from game.logic.english import keyword, listed, plain, unknown
from game.logic.errors import SetupError

Value = bool | int | str


def spell(value: Value) -> str:
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    key: str
    default: Value
    choices: tuple[Value, ...]

    @property
    def takes(self) -> str:
        if type(self.default) is int:
            return f"{self.choices[0]} to {self.choices[-1]}"
        return listed(map(spell, self.choices), "or")


class Options(BaseModel):
    """Each field is a switch, a Literal of words, or a number whose Field has `ge` and `le` bounds."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def described(cls) -> list[Option]:
        found = []
        for key, field in cls.model_fields.items():
            choices: tuple[Value, ...] = get_args(field.annotation) or (True, False)
            if field.annotation is int:
                low, high = field.metadata
                choices = tuple(range(low.ge, high.le + 1))
            found.append(Option(key, field.default, choices))
        return found

    @classmethod
    def read(cls, chosen: Mapping[str, object]) -> Self:
        """Options from values or typed words, in any letter case. Raises SetupError."""
        if not isinstance(chosen, Mapping):
            raise SetupError('options come as names with values, as in {"exchange": True}')
        # Going through text refuses True for a number, and lets "on", "Yes" and "7" mean what they say.
        typed = {keyword(str(key)): plain(str(value)).strip().lower() for key, value in chosen.items()}
        try:
            return cls.model_validate(typed)
        except ValidationError as error:
            key = str(error.errors()[0]["loc"][0])
            known = {option.key: option for option in cls.described()}
            if key not in known:
                raise SetupError(unknown("option", key, known)) from None
            raise SetupError(f'option "{key}" takes {known[key].takes}, not "{typed[key]}"') from None
