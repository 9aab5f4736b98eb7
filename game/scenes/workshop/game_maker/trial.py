"""What the real loader makes of a draft: a table that can be dealt, or mistakes in the form's own words."""

import re
from dataclasses import dataclass, replace

from game.logic.content import Content, ContentError
from game.logic.engines import option_words
from game.logic.english import as_sentence
from game.logic.kernel.rules import AnyRules
from game.logic.match import rules_for
from game.scenes.workshop.draft_loading import DRAFT, load_draft
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.files import files_of, new_id


@dataclass(frozen=True)
class Trial:
    content: Content
    rules: AnyRules | None
    """None if there are mistakes."""
    mistakes: tuple[str, ...] = ()


def trial_of(draft: GameDraft) -> Trial:
    if not draft.name.strip():
        return Trial(draft.content, None, ("The game needs a name.",))
    if not draft.counts:
        return Trial(draft.content, None, ("The deck has no cards.",))
    key = new_id(draft)
    decks = [replace(draft.content.decks[draft.deck], games=())] if draft.deck else []
    try:
        content = load_draft(draft.content, files_of(draft, key), decks)
    except ContentError as error:
        mistakes = (_in_plain_words(draft, each.message.removeprefix(f"{key}: ")) for each in error.problems)
        return Trial(draft.content, None, tuple(dict.fromkeys(mistakes)))
    return Trial(content, rules_for(f"{DRAFT}:{key}", draft.usual_seats, content=content))


def _in_plain_words(draft: GameDraft, mistake: str) -> str:
    """The loader names a rule as a file does, and the form by its title."""
    titles = {key: words.title for key, words in option_words(draft.parent).items()}
    mistake = re.sub(
        r'delete (?="(\w+)")', lambda found: "undo " if found[1] in titles else found[0], mistake
    )
    for key, title in titles.items():
        mistake = re.sub(f'"{key}(?=[":])', f'"{title}', re.sub(f"^{key}:", f"{title}:", mistake))
    return as_sentence(mistake)
