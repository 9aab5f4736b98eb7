"""Brings Crazy Eights and UNO, which had an engine each in version 2, to the matching engine."""

from typing import Any

from game.logic.kernel.codec import Json

_RULES: dict[str, Json] = {
    "crazy_eights": {
        "rank_survives": True, "reverse_skips": False, "must_lead": False, "play_drawn_card": False,
        "reshuffle": False, "most_reshuffles": 2, "empty_stock_ends": True, "calling": False,
        "last_card_acts": False, "penalty_scoring": False,
    },
    "uno": {
        "least_stock": 21, "opening_card_acts": True, "sort_by_suit": True, "suitless_cards": False,
        "last_resort_draws": True, "challenge": True, "call": "UNO", "first_out_wins": False,
        "first_out_target": 500,
    },
}  # fmt: skip
"""By the old engine, the rules that make the matching engine play as it did."""
_GISTS = {"crazy_eights.card": "matching.card", "uno.card": "matching.twin"}


def snapshot(old: Json) -> Json:
    if (engine := old["game"]["engine"]) not in _RULES:
        return old
    history = list(map(_event, old["state"]["history"]))
    state = _table(old["state"], history, old) | {"history": history}
    return old | {"game": old["game"] | {"engine": "matching", "rules": _RULES[engine]}, "state": state}


def steps(old: list[Json], opening: Json) -> list[Json]:
    if opening["game"]["engine"] not in _RULES:
        return old
    view: Json = {}
    before: Json = {}
    history, new = list[Json](), []
    for step in old:
        events = list(map(_event, step["events"]))
        history += events
        view |= step["changes"]
        after = _table(view, history, opening)
        after |= {"is": "MatchingView", "options": _RULES[opening["game"]["engine"]] | view["options"]}
        changes = {key: value for key, value in after.items() if key not in before or before[key] != value}
        new.append(step | {"events": events, "changes": changes})
        before = after
    return new


def _table(old: Json, history: list[Json], match: Json) -> Json:
    """A state or a view."""
    new = dict(old)
    if match["game"]["engine"] == "crazy_eights":
        new["cards_drawn"] = new.pop("drawn")
    else:
        top, is_lead = old["pile"][-1], old["waiting"] == "lead"
        face, colour = match["pack"]["faces"][top], new.pop("colour")
        new["suit"], new["rank"] = "" if is_lead else colour, "" if is_lead or face["wild"] else face["rank"]
        new["threat"] = top if old["penalty"] else ""
        new["cards_drawn"] = sum(event["count"] for event in history if event["is"] == "Drew")
    return new | {"suit": "", "rank": ""} if old["outcome"] else new


def _event(old: Json) -> Json:
    rest: dict[str, Any] = {key: value for key, value in old.items() if key != "colour"}
    match old:
        case {"is": "Played", "gist": [key, *facts]}:
            return old | {"gist": [_GISTS[key], *facts]}
        case {"is": "ColourNamed", "colour": colour}:
            return rest | {"is": "SuitNamed", "suit": colour}
        case {"is": "CalledUno"}:
            return old | {"is": "CalledOut", "call": "UNO"}
        case {"is": "Caught"}:
            return old | {"call": "UNO"}
    return old
