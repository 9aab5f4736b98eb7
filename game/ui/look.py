"""The settings that change what is painted, and what they do to type and colours."""

from functools import lru_cache
from typing import NamedTuple

from game.art.cards import styled
from game.art.lettering import width_of
from game.art.picture import Picture
from game.storage.settings import Settings
from game.ui import theme
from game.ui.theme import Colour, Type

_MID_TONE = 0.5


class Look(NamedTuple):
    text_scale: float
    high_contrast: bool
    four_colours: bool
    back: str
    cloth: str

    @classmethod
    def of(cls, settings: Settings) -> "Look":
        return cls(
            theme.TEXT_SCALES[settings.text_size],
            settings.high_contrast,
            settings.four_colours,
            settings.back,
            settings.cloth,
        )

    def sized(self, style: Type) -> Type:
        """The type at the chosen size, for text that can be laid out afresh. It is not enlarged again."""
        if style.size not in theme.SMALL_SIZES:
            return style
        return Type(style.font, min(style.size * self.text_scale, theme.TITLE.size))

    def width(self, words: str, style: Type) -> float:
        return width_of(words, *self.sized(style))

    def height(self, style: Type) -> float:
        """Of one line."""
        return self.sized(style).size * theme.LABEL_SPACING

    def style(self, picture: Picture) -> Picture:
        return styled(picture, back=self.back, four_colours=self.four_colours)


USUAL_LOOK = Look.of(Settings())


def _tone(colour: Colour) -> float:
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue


@lru_cache(maxsize=512)
def stark_ground(colour: Colour) -> Colour:
    """In high contrast, the darker a surface is the nearer to black it goes."""
    return colour.toward(theme.BLACK.faded(colour.alpha), max(0, 1 - _tone(colour) / _MID_TONE))


@lru_cache(maxsize=512)
def stark_edge(colour: Colour) -> Colour:
    """A dim outline is lightened until it stands out from black."""
    return colour.toward(theme.WHITE.faded(colour.alpha), 0.5) if _tone(colour) < _MID_TONE else colour


@lru_cache(maxsize=512)
def stark_ink(colour: Colour) -> Colour:
    """Dark words go darker, and pale ones white. Those in a strong colour keep enough of it to tell."""
    if _tone(colour) < _MID_TONE:
        return stark_ground(colour)
    is_pale = max(colour[:3]) - min(colour[:3]) < 0.3
    return colour.toward(theme.WHITE.faded(colour.alpha), 1 if is_pale else 0.3)
