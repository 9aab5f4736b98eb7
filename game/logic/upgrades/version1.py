"""Brings a match of version 1, which named its game and stored sentences, to version 2."""

import json
import re
from collections import Counter
from typing import Any

from game.logic.kernel.codec import Json
from game.resources import ASSETS
from game.versions import NotUnderstood

_WORDED = {"title", "label", "news", "text", "abilities"}
"""The fields that held words, in a state, a view or an event."""
_OTHER_CHANGES = {"actions": r"has \d+ action", "silenced": "silenced", "prices": "be activated"}
_RUN = re.compile(r"(?:a )?(straight|pair run|plane) from (.+) to (.+?)( with singles| with pairs|)", re.I)
_SETS = {"1": "single", "2": "pair", "3": "trio", "4": "bomb", "11": "rocket", "31": "trio with a single"}
_SETS |= {"32": "trio with a pair", "422": "four with two pairs"}
_SETS |= dict.fromkeys(("411", "42"), "four with two singles")
"""By how many cards a play has of each of its ranks."""


def snapshot(old: Json) -> Json:
    games = json.loads((ASSETS / "games_of_version_1.json").read_bytes())
    if old["game"] not in games:
        raise NotUnderstood.holding(old["game"])
    pack = old["pack"] | {"faces": {card: _unworded(face) for card, face in old["pack"]["faces"].items()}}
    return old | {"game": games[old["game"]], "pack": pack, "state": _as_facts(old["state"], old)}


def _unworded(face: Json) -> Json:
    return face | {"text": "", "abilities": [each | {"text": ""} for each in face["abilities"]]}


def steps(old: list[Json], opening: Json) -> list[Json]:
    return [_as_facts(step, opening) for step in old]


def _as_facts(data: Any, match: Json) -> Any:
    if isinstance(data, list):
        return [_as_facts(each, match) for each in data]
    if not isinstance(data, dict):
        return data
    kept = {key: _as_facts(value, match) for key, value in data.items() if key not in _WORDED}
    return kept | _facts_for_words(data, match["game"], match["pack"]["faces"])


def _facts_for_words(data: Json, game: str, faces: Json) -> Json:
    match data:
        case {"is": "Played", "title": words} | {"verb": "play", "label": words}:
            return {"gist": _gist([faces[card] for card in data["cards"]], words, game, faces)}
        case {"verb": verb, "label": _}:
            return {"gist": ["common.pass" if verb == "pass" else f"landlord.{verb}"]}
        case {"is": "TurnedUp", "card": card}:
            return {"name": faces[card]["name"], "suit": faces[card]["suit"]}
        case {"is": "Buried", "title": title}:
            return {"name": title, "suit": ""}  # its card was not stored, and a wild has no colour as a rule
        case {"is": "TookKitty", "cards": cards}:
            return {"names": [faces[card]["name"] for card in cards]}
        case {"is": "Hinted", "steps": hint}:
            return {"steps": hint.split(", then ")}
        case {"is": "Answered", "bonuses": bonuses}:
            return {"bonuses": [[name.lower().replace(" ", "_"), points] for name, points in bonuses]}
        case {"is": "MinionChanged", "news": news}:
            gained, lost = (re.findall(rf"{verb} (\w+)", news) for verb in ("gains", "loses"))
            others = [name for name, words in _OTHER_CHANGES.items() if re.search(words, news)]
            return {"gained": gained, "lost": lost, "others": others}
        case {"abilities": abilities}:
            return {"prices": [ability["cost"] for ability in abilities]}
    return {}


def _gist(played: list[Json], words: str, game: str, faces: Json) -> list[object]:
    if game == "president":
        lead = next((face for face in played if not face["wild"]), played[0])
        return [f"president.{_SETS[str(len(played))]}", [lead["name"]]]
    if game != "landlord":
        return [f"{game}.card", [played[0]["name"]], played[0]["suit"]]
    if run := _RUN.fullmatch(words):
        return [f"landlord.{run[1].lower()}{run[4]}", [run[2], run[3]]]
    ranks = Counter(face["strength"] for face in played).most_common()
    name = {face["strength"]: face["name"] for face in faces.values()}[ranks[0][0]]
    return [f"landlord.{_SETS[''.join(str(count) for _, count in ranks)]}", [name, name]]
