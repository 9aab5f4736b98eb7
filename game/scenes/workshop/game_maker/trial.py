"""What the real loader makes of a draft: a table that can be dealt, or mistakes in the form's own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.logic.content import Content, ContentError
from game.logic.engines import option_words
from game.logic.english import as_sentence
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.scenes.workshop.draft_loading import DRAFT, load_draft
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.files import files_of, new_id

_OF_FILES = re.compile(
    r'^(.* cannot be played with the deck ".*"|the deck ".*" will not do): |; it works in .*'
)
"""The parts of a mistake that help only to find the file, among many games and decks."""


@dataclass(frozen=True)
class Trial:
    content: Content
    rules: AnyRules | None
    """None if there are mistakes."""
    mistakes: tuple[str, ...] = ()


def trial_of(draft: GameDraft) -> Trial:
    if blanks := tuple(_blanks(draft)):
        return Trial(draft.content, None, blanks)
    key = new_id(draft)
    decks = [replace(draft.content.decks[draft.deck], games=())] if draft.deck else []
    try:
        content = load_draft(draft.content, files_of(draft, key), decks)
    except ContentError as error:
        mistakes = (_in_plain_words(draft, each.message.removeprefix(f"{key}: ")) for each in error.problems)
        return Trial(draft.content, None, tuple(dict.fromkeys(mistakes)))
    return Trial(content, rules_for(f"{DRAFT}:{key}", draft.usual_seats, content=content))


def _blanks(draft: GameDraft) -> Iterator[str]:
    """What no file could say."""
    if not draft.name.strip():
        yield "The game needs a name."
    if not draft.counts:
        yield "The deck has no cards."
    for key in (key for key, value in draft.written_rules.items() if value == ""):
        yield f'"{option_words(draft.parent)[key].title}" cannot be left empty.'


def _in_plain_words(draft: GameDraft, mistake: str) -> str:
    """The loader names rules and cards by their ids, and the form by their titles."""
    titles = {key: words.title for key, words in option_words(draft.parent).items()}
    names = titles | {face.family: face.name for face in draft.faces()}
    mistake = _OF_FILES.sub("", mistake).replace('under "cards"', "under Powers")
    mistake = re.sub(r"^[\w:]*\w(?=: | has )", lambda found: names.get(found[0], found[0]), mistake)
    mistake = re.sub(
        r'delete (?="(\w+)")', lambda found: "undo " if found[1] in titles else found[0], mistake
    )
    return as_sentence(re.sub(r'(?<=")\w+(?=[":])', lambda found: titles.get(found[0], found[0]), mistake))
