"""The lobby's invitation: a QR code for phones, and the address and code to type."""

from functools import lru_cache, partial
from itertools import chain

from PIL import Image

from game.art.fonts import Font
from game.art.lettering import sign
from game.art.picture import Picture
from game.net import Invitation
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.layout import Box, Drawing, Figure, Panel, Paragraph, Text, column, row, spring
from game.ui.theme import Type

_QR_SIZE, _CODE_SIZE = 340, 68
_ADDRESS = Type(Font.NAME, 64)


@lru_cache(maxsize=8)
def qr_picture(invitation: Invitation) -> Picture:
    def draw(density: float) -> Image.Image:
        rows = invitation.qr
        modules = Image.frombytes(
            "L", (len(rows), len(rows)), bytes(0 if dark else 255 for dark in chain(*rows))
        )
        # Modules of a whole number of pixels keep their edges sharp for a camera.
        size = round(_QR_SIZE * density)
        side = max(1, size // len(rows)) * len(rows)
        image = Image.new("RGBA", (size, size), "white")
        image.paste(modules.resize((side, side), Image.Resampling.NEAREST), ((size - side) // 2,) * 2)
        return image

    return Picture(f"QR code for {invitation.link}", _QR_SIZE, _QR_SIZE, draw)


def invitation_plate(invitation: Invitation, other_address: Control | None) -> Box:
    code = Drawing(partial(_paint_code, invitation.code), height=1.2 * _CODE_SIZE)
    beside = column(
        Paragraph("Scan it: your phone is your hand", theme.NOTE, align="centre", grows=True),
        Text("Room code", theme.NOTE, theme.MIST),
        code,
        grows=True,
    )
    scanned = Panel(Figure(qr_picture(invitation)), None, theme.WHITE, 16, (6, 6))
    lead = Text("Or join from Cardcade at", theme.NOTE, theme.MIST, grows=True)
    inside = column(
        row(scanned, beside, gap=12),
        spring(),
        row(lead, other_address, gap=12),
        Text(invitation.address, _ADDRESS, theme.GOLD),
    )
    return Panel(inside, theme.PINK, radius=26, padding=(16, 16))


def _paint_code(code: str, canvas: Canvas, rect: Rect) -> None:
    picture = sign(code, _CODE_SIZE, theme.PINK)
    halo = 0.7 * _CODE_SIZE
    canvas.picture(picture, rect.x, rect.y, squeeze=min(1, (rect.width + halo) / picture.width))
