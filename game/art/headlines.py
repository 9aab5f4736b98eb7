"""Big words with a shining face, a dark outline and some depth, for banners, scores and signs."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.art.fonts import Font
from game.art.lettering import emoji_in, line, width_of
from game.art.picture import Picture

Shades = tuple[str, str, str]
"""The colours of the letters' top, middle and foot."""
GOLDEN: Shades = "#fffbe0", "#ffd23d", "#ff8a1e"
PALE: Shades = "#ffffff", "#fff8e7", "#e6dcff"
MINTY: Shades = "#e4ffe6", "#7dff8a", "#35c867"
ROSY: Shades = "#ffe3ea", "#ff9db8", "#f0648c"
ICY: Shades = "#f0fbff", "#a9c8ff", "#7c86e0"
_INK = "#1b1440"
_OUTLINE, _DEPTH = 0.09, 0.05  # in ems


@lru_cache(maxsize=256)
def headline(words: str, size: float, font: Font = Font.SIGN, shades: Shades = GOLDEN) -> Picture:
    plain = line(words, font, size)

    def draw(density: float) -> Image.Image:
        letters, pixels = plain.draw(density), size * density
        # The faint rim of a blur, made solid, is an outline with round corners.
        spread = letters.filter(ImageFilter.GaussianBlur(_OUTLINE * pixels / 1.8))
        outline = spread.point(lambda level: max(0, min(255, (level - 6) * 24)))
        image = Image.new("RGBA", letters.size, _INK)
        image.putalpha(ImageChops.lighter(outline, ImageChops.offset(outline, 0, round(_DEPTH * pixels))))
        top, middle, foot = shades
        face = ImageOps.colorize(
            Image.linear_gradient("L").resize((1, letters.height)), top, foot, middle, 70, 190, 125
        )
        image.paste(face.resize(letters.size), mask=letters)
        for art, share in emoji_in(words, font, size):
            mark = art.draw(density)
            x = letters.width / 2 + (share - 0.5) * width_of(words, font, size) * density
            image.alpha_composite(mark, (round(x - mark.width / 2), (image.height - mark.height) // 2))
        return image

    return Picture(words, plain.width, plain.height, draw)
