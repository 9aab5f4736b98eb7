"""Writes the reference pages and the editors' schemas, from what the game itself reads."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.logic.content import shipped_content
from game.logic.engines import ENGINES
from game.logic.english import listed, sentence_case
from game.logic.kernel.cards import Effect
from game.logic.kernel.targets import MOST_AT_RANDOM, PLAYER, TARGETS
from game.logic.kernel.vocabulary import COUNTS, KEYWORDS, MAX_AMOUNT, TRAIT_WORDS, TRIGGERS, VERBS, describe
from scripts import engines_page, rules_page
from scripts.schemas import MEANINGS, cards_schema, deck_schema

ROOT = Path(__file__).resolve().parent.parent
_INTRODUCTION = """# Vocabulary

These are the words that a card may use. [Action cards](action-cards.md) and
[Sorcery's cards](sorcery-cards.md) explain how they fit together.

<!-- Written by scripts/make_reference.py. -->
"""
_EFFECTS = f"""Effects go under `do`, and their numbers go up to {MAX_AMOUNT}. One that may last can stand
under `when: always`, and one that always lasts must."""
_AT_A_TABLE = f"""### At a card table

An effect's `to` names players, and `from`, `at` and `with` mean the same. `other` leaves out whoever plays
the card, and `random` takes a number up to {MOST_AT_RANDOM}, as in `2 random other players`. The leading
player has the fewest cards, and the trailing one the most."""
_IN_A_DUEL = f"""### In Sorcery

An effect's `to` says how many, whose and what, as in `2 random enemy minions`.

- How many is `chosen`, `all`, `random`, or up to `{MOST_AT_RANDOM} random`, which takes none twice.
- Whose is `friendly`, `enemy`, or nothing for either side. `other` leaves out the card that has the ability.
- What is `minion`, `player`, `ritual`, `minion or player`, or `minion or ritual`. In `random enemy` and
  `all enemies`, it is minions and player alike.

`self` is the card that has the ability, `it` is what was chosen or what set off the trigger, and `enemy`
alone is the other player. `neighbours` are the minions beside `self`, and `its neighbours` those beside `it`.
These are the usual targets, each with the effects that accept it:"""
_CONDITIONS = """An ability happens only if all that is under its `if` holds.

- `option` names [a rule](engines.md) that must be on.
- `at least` and `at most` take a number and [a count](#counts), as in `{at most: 2 cards in hand}`.
- At a card table, `on` and `not on` look at the pile, and `holding` and `lacking` at your hand. Each takes a
  suit, a colour, a card or `wild`, or a list of which any will do."""
_COUNTS = "Use a count in a condition, or multiply an effect by one, as in `per: friendly minions`."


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
    for games, keys in _grouped(MEANINGS, lambda key: _games(key) if key in TRAIT_WORDS else "any game"):
        yield f"In {games}:\n"
        yield from _list(f"`{key}`: {MEANINGS[key]}" for key in keys)
    yield f"## Effects\n\n{_EFFECTS}\n"
    for games, verbs in _grouped(VERBS, _games):
        yield f"In {games}:\n"
        yield from _list(map(_effect, verbs))
    yield f"## Targets\n\n{_AT_A_TABLE}\n"
    yield from _list(_targets("matching", "climbing"))
    yield f"{_IN_A_DUEL}\n"
    yield from _list(_targets("sorcery"))
    yield "## Triggers\n\nA trigger goes under `when`, and the first `who` listed is its default.\n"
    for games, triggers in _grouped(TRIGGERS, lambda when: _games("draw" if when == "played" else when)):
        yield f"In {games}:\n"
        yield from _list(_triggers(triggers))
    yield f"## Conditions\n\n{_CONDITIONS}\n"
    yield f"## Counts\n\n{_COUNTS}\n"
    for games, counts in _grouped(COUNTS, _games):
        yield f"In {games}:\n"
        yield from _list(f"`{name}` counts each {COUNTS[name].each}." for name in counts)
    yield "## Keywords\n"
    yield from _list(f"`{keyword}`: {meaning}" for keyword, meaning in KEYWORDS.items())


def _triggers(triggers: Iterable[str]) -> Iterator[str]:
    for who, alike in _grouped(triggers, lambda when: _code(TRIGGERS[when], "or")):
        yield f"{_code(alike)}, where `who` is {who}" if who else _code(alike)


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


def _targets(*engines: str) -> Iterator[str]:
    """The phrases that go with the same effects share a line."""
    words = {word for engine in engines for word in ENGINES[engine].rules.words}
    aimed = {name: verb.targets for name, verb in VERBS.items() if name in words and verb.targets[1:]}
    phrases = (to for to in TARGETS if to in words and _is_usual(to))
    for verbs, alike in _grouped(phrases, lambda to: _code(name for name in aimed if to in aimed[name])):
        yield f"{_code(alike)}: for {verbs}."


def _is_usual(phrase: str) -> bool:
    """The rest follow from the pattern, and would bury these."""
    target = TARGETS[phrase]
    if target.pick == "random" and target.number > 1:
        return False
    if len(target.kinds) > 1:
        return "minion" not in phrase or (target.pick == "chosen" and not (target.side or target.other))
    return target.pick == "all" or not target.other or target.kinds == PLAYER


def _grouped(words: Iterable[str], key: Callable[[str], str]) -> Iterable[tuple[str, list[str]]]:
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(key(word), []).append(word)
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
