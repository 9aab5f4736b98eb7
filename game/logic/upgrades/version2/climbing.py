"""President's own engine became the climbing engine, whose defaults are President's rules."""

from typing import Any

from game.logic.kernel.codec import Json

_OLD, _NEW = "president", "climbing"


def snapshot(old: Json) -> Json:
    if old["game"]["engine"] != _OLD:
        return old
    return old | {"game": old["game"] | {"engine": _NEW}, "state": _renamed(old["state"])}


def steps(old: list[Json], opening: Json) -> list[Json]:
    return [*map(_renamed, old)] if opening["game"]["engine"] == _OLD else old


def _renamed(data: Any) -> Any:
    match data:
        case list():
            return [*map(_renamed, data)]
        case {"gist": [str(key), *facts]}:
            return data | {"gist": [key.replace(f"{_OLD}.", f"{_NEW}."), *facts]}
        case dict():
            view = {"is": "ClimbingView"} if data.get("is") == "PresidentView" else {}
            return {key: _renamed(value) for key, value in data.items()} | view
    return data
