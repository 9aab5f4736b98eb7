"""Writes docs/rules.md, docs/vocabulary.md and the editors' schemas from what the game itself reads."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.logic.content.games import shipped_games
from game.logic.engines import engine_of
from game.logic.english import sentence_case
from game.logic.kernel.cards import Effect
from game.logic.kernel.targets import MOST_AT_RANDOM, TARGETS
from game.logic.kernel.vocabulary import COUNTS, KEYWORDS, MAX_AMOUNT, TRAIT_WORDS, TRIGGERS, VERBS, describe
from scripts import rules_page
from scripts.schemas import MEANINGS, cards_schema, deck_schema

ROOT = Path(__file__).resolve().parent.parent
_SELECTORS = f"""A target says how many, whose and what, in that order, as in `2 random enemy minions`.

- How many: `chosen`, `all`, `random`, or up to `{MOST_AT_RANDOM} random`, which takes none twice.
- Whose: `friendly`, `enemy`, or nothing for either side. `other` leaves out the card that has the ability
  or, in `other players`, whoever plays it.
- What: `minion`, `player`, `ritual`, `minion or player`, or `minion or ritual`. With nothing after it, as in
  `random enemy`, `enemy` means minions and player alike.

`self` is the card that has the ability, `it` is what was chosen or what set off the trigger, and `enemy`
alone is the other player. The table lists every target, with `2 random` standing for any number."""


def generated() -> dict[Path, str]:
    schemas = {"cards": cards_schema(), "deck": deck_schema()}
    pages = {"rules.md": rules_page.page(), "vocabulary.md": "\n".join(_page())}
    return {ROOT / "docs" / name: text for name, text in pages.items()} | {
        ROOT / "content" / "schema" / f"{name}.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }


def _page() -> Iterator[str]:
    yield "# Vocabulary\n"
    yield "Every word that a card may use. [cards.md](cards.md) says how they fit together."
    yield "`python -m scripts.make_reference` writes this page.\n"
    keys = ((f"`{key}`", text, _games(key) if key in TRAIT_WORDS else "") for key, text in MEANINGS.items())
    yield from _table("Keys of a card", ("Key", "Meaning", "Only in"), keys)
    yield from _table(
        "Effects",
        ("Under `do`", "Reads as", "Default `to`", "Also takes", "Games"),
        map(_effect, VERBS),
        f"Numbers go up to {MAX_AMOUNT}. An effect that lasts may stand under `when: always`.",
    )
    yield from _table("Targets", ("`to`", "May be named for", "Games"), _targets(), _SELECTORS)
    triggers = (
        (f"`{when}`", _code(who), _games("draw" if when == "played" else when))
        for when, who in TRIGGERS.items()
    )
    yield from _table("Triggers", ("`when`", "`who`, the default first", "Games"), triggers)
    yield from _table(
        "Counts",
        ("Count", "Counts each", "Games"),
        ((f"`{name}`", count.each, _games(name)) for name, count in COUNTS.items()),
        "For `per: friendly minions`, `if: {at least: 3 friendly minions}` and `if: {at most: 5 life}`.",
    )
    yield from _table("Keywords", ("Keyword", "Meaning"), ((f"`{k}`", text) for k, text in KEYWORDS.items()))
    options = (
        (f"`{game}`", _code(engine_of(about).options_type.model_fields))
        for game, about in shipped_games().items()
    )
    yield from _table("Options", ("Game", "For presets and `if: {option: ...}`"), options)


def _effect(name: str) -> tuple[str, ...]:
    verb = VERBS[name]
    value = {"": "", "number": "2", "change": "2", "card": "bone_golem"}.get(verb.takes, verb.example)
    effect = Effect(name, 2, verb.targets[0], 2, "Bone Golem" if verb.takes == "card" else verb.example)
    if verb.takes in ("pair", "card"):
        effect = Effect(
            name, int(value[:2].strip("/")) if verb.takes == "pair" else 1, effect.to, 2, effect.what
        )
    takes = {"`per`": verb.scales, "`count`": verb.repeats, "minus": verb.takes == "change"}
    takes["may last" if verb.once else "always lasts"] = verb.lasting
    extras = ", ".join(extra for extra, is_taken in takes.items() if is_taken)
    written = f"`{{{name}: {value}}}`" if value else f"`{name}`"
    reading = sentence_case(describe(effect, lasting=not verb.once))
    return written, reading, verb.targets[0] if verb.targets[1:] else "", extras, _games(name)


def _targets() -> Iterator[tuple[str, ...]]:
    """The phrases that go with the same effects, in the same games, share a row."""
    rows: dict[tuple[str, str], list[str]] = {}
    for to in (to for to, target in TARGETS.items() if target.number <= 2):
        verbs = _code(name for name, verb in VERBS.items() if to in verb.targets and verb.targets[1:])
        rows.setdefault((verbs, _games(to)), []).append(to)
    return ((_code(phrases), *shared) for shared, phrases in rows.items())


def _games(word: str) -> str:
    return ", ".join(about.title for about in shipped_games().values() if word in engine_of(about).words)


def _code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _table(
    title: str, heads: tuple[str, ...], rows: Iterable[tuple[str, ...]], note: str = ""
) -> Iterator[str]:
    yield f"## {title}\n\n{note}\n" if note else f"## {title}\n"
    yield from (f"| {' | '.join(row)} |" for row in (heads, ("---",) * len(heads), *rows))
    yield ""


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
