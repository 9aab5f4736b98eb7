"""Writes the reference pages and the editors' schemas, from what the game itself reads."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.logic.content import shipped_content
from game.logic.engines import ENGINES
from game.logic.english import listed, sentence_case
from game.logic.kernel.cards import Effect
from game.logic.kernel.targets import MOST_AT_RANDOM, TARGETS
from game.logic.kernel.vocabulary import COUNTS, KEYWORDS, MAX_AMOUNT, TRAIT_WORDS, TRIGGERS, VERBS, describe
from scripts import engines_page, rules_page
from scripts.schemas import MEANINGS, cards_schema, deck_schema

ROOT = Path(__file__).resolve().parent.parent
_INTRODUCTION = """# Vocabulary

These are the words that a card may use. [Cards and decks](cards.md) explains how they fit together, and
[Engines and their rules](engines.md) lists what `if: {option: ...}` may name.

<!-- Written by scripts/make_reference.py. -->
"""
_EFFECTS = f"""Effects go under `do`, and their numbers go up to {MAX_AMOUNT}. One that may last can stand
under `when: always`, and one that always lasts must."""
_SELECTORS = f"""An effect's `to` says how many, whose and what, as in `2 random enemy minions`.

- How many is `chosen`, `all`, `random`, or up to `{MOST_AT_RANDOM} random`, which takes none twice.
- Whose is `friendly`, `enemy`, or nothing for either side. `other` leaves out the card that has the ability
  or, in `other players`, whoever plays it.
- What is `minion`, `player`, `ritual`, `minion or player`, or `minion or ritual`. In `random enemy` and
  `all enemies`, it is minions and player alike.

`self` is the card that has the ability, `it` is what was chosen or what set off the trigger, and `enemy`
alone is the other player. These are the usual targets, each with the effects that accept it:"""
_COUNTS = "Use a count as in `per: friendly minions` or `if: {at most: 5 life}`."


def generated() -> dict[Path, str]:
    schemas = {"cards": cards_schema(), "deck": deck_schema()}
    pages = {"players/rules.md": rules_page.page(), "modders/vocabulary.md": "\n".join(_page())}
    pages["modders/engines.md"] = engines_page.page()
    return {ROOT / "docs" / name: text for name, text in pages.items()} | {
        ROOT / "content" / "schema" / f"{name}.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }


def _page() -> Iterator[str]:
    yield _INTRODUCTION
    yield "## Keys of a card\n"
    for games, keys in _by_games(MEANINGS, lambda key: _games(key) if key in TRAIT_WORDS else "any game"):
        yield f"In {games}:\n"
        yield from _list(f"`{key}`: {MEANINGS[key]}" for key in keys)
    yield f"## Effects\n\n{_EFFECTS}\n"
    for games, verbs in _by_games(VERBS, _games):
        yield f"In {games}:\n"
        yield from _list(map(_effect, verbs))
    yield f"## Targets\n\n{_SELECTORS}\n"
    yield from _list(_targets())
    yield "## Triggers\n\nA trigger goes under `when`, and the first `who` listed is its default.\n"
    for games, triggers in _by_games(TRIGGERS, lambda when: _games("draw" if when == "played" else when)):
        yield f"In {games}:\n"
        yield from _list(map(_trigger, triggers))
    yield f"## Counts\n\n{_COUNTS}\n"
    for games, counts in _by_games(COUNTS, _games):
        yield f"In {games}:\n"
        yield from _list(f"`{name}` counts each {COUNTS[name].each}." for name in counts)
    yield "## Keywords\n"
    yield from _list(f"`{keyword}`: {meaning}" for keyword, meaning in KEYWORDS.items())


def _trigger(when: str) -> str:
    return f"`{when}`, where `who` is {_code(TRIGGERS[when], 'or')}" if TRIGGERS[when] else f"`{when}`"


def _effect(name: str) -> str:
    verb = VERBS[name]
    value = {"": "", "number": "2", "change": "2", "card": "bone_golem"}.get(verb.takes, verb.example)
    effect = Effect(name, 2, verb.targets[0], 2, "Bone Golem" if verb.takes == "card" else verb.example)
    if verb.takes in ("pair", "card"):
        effect = Effect(
            name, int(value[:2].strip("/")) if verb.takes == "pair" else 1, effect.to, 2, effect.what
        )
    notes = {
        f"`to` defaults to `{verb.targets[0]}`": len(verb.targets) > 1,
        "takes `per`": verb.scales,
        "takes `count`": verb.repeats,
        "may be negative": verb.takes == "change",
        "may last" if verb.once else "always lasts": verb.lasting,
    }
    written = f"`{{{name}: {value}}}`" if value else f"`{name}`"
    line = f"{written}: {sentence_case(describe(effect, lasting=not verb.once))}."
    extras = "; ".join(note for note, holds in notes.items() if holds)
    return f"{line} ({extras})" if extras else line


def _targets() -> Iterator[str]:
    """The phrases that go with the same effects, in the same games, share a line."""
    lines: dict[tuple[str, str], list[str]] = {}
    for to in filter(_is_usual, TARGETS):
        verbs = _code(name for name, verb in VERBS.items() if to in verb.targets and verb.targets[1:])
        lines.setdefault((verbs, _games(to)), []).append(to)
    return (f"{_code(phrases)}: for {verbs}, in {games}." for (verbs, games), phrases in lines.items())


def _is_usual(phrase: str) -> bool:
    """The rest follow from the pattern, and would bury these."""
    target = TARGETS[phrase]
    if target.pick == "random" and target.number > 1:
        return False
    if len(target.kinds) > 1:
        return "minion" not in phrase or (target.pick == "chosen" and not (target.side or target.other))
    return target.pick == "all" or not target.other


def _by_games(words: Iterable[str], games_of: Callable[[str], str]) -> Iterable[tuple[str, list[str]]]:
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(games_of(word), []).append(word)
    return groups.items()


def _games(word: str) -> str:
    """An engine of several games goes by its own name."""
    titles = {
        name: [each.title for each in shipped_content().games.values() if each.engine == name]
        for name in ENGINES
    }
    able = (name for name, engine in ENGINES.items() if word in engine.rules.words)
    return listed(f"the {name} engine" if titles[name][1:] else titles[name][0] for name in able)


def _code(words: Iterable[str], last: str = "and") -> str:
    return listed((f"`{word}`" for word in words), last)


def _list(items: Iterable[str]) -> Iterator[str]:
    yield from (f"- {item}" for item in items)
    yield ""


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
