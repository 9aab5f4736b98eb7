"""Where text may be cut, by Unicode's rules.

uniseg takes several frames to import and is slow to run, so it is left alone until some text needs it.
"""

from functools import lru_cache

from game.art.fonts import Font, has_letters


@lru_cache(maxsize=1024)
def graphemes(text: str) -> tuple[str, ...]:
    """What a reader takes for single characters: a letter with its accents, a flag, a family of emoji."""
    from uniseg.graphemecluster import grapheme_clusters

    return tuple(grapheme_clusters(text))


@lru_cache(maxsize=1024)
def unbreakable_parts(word: str) -> tuple[str, ...]:
    """The parts of a stretch without spaces, between which a line may end."""
    from uniseg.linebreak import line_break_units

    return tuple(line_break_units(word))


def is_pictured(grapheme: str) -> bool:
    """Whether it is drawn as an emoji. A sign that may be either, such as a suit, is type if we have it."""
    from uniseg.emoji import emoji, emoji_presentation

    is_type = "\ufe0f" not in grapheme and has_letters(Font.CJK, grapheme)  # that mark asks for colour
    return emoji_presentation(grapheme[0]) or (emoji(grapheme[0]) and not is_type)
