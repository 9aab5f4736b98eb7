"""The lobby's invitation: a QR code for phones, and the address and code to type."""

from functools import lru_cache
from itertools import chain

from PIL import Image

from game.art.lettering import sign
from game.art.picture import Picture
from game.net import Invitation
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

_QR_SIZE = 356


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


def paint_invitation(canvas: Canvas, panel: Rect, invitation: Invitation) -> None:
    x, top = panel.x, panel.top
    canvas.headed_panel(panel, "Invite", theme.PINK)
    canvas.text("Scan it: your phone is your hand", x, top + 104, theme.NOTE, room=panel.width - 40)
    canvas.box(Rect(x, top + 318, _QR_SIZE + 16, _QR_SIZE + 16), theme.WHITE, 20)
    canvas.picture(qr_picture(invitation), x, top + 318)
    canvas.text("Or join from Cardcade at", x, top + 544, theme.NOTE, theme.MIST)
    canvas.text(invitation.address, x, top + 592, theme.TITLE, room=panel.width - 40)
    canvas.text("with the code", x, top + 642, theme.NOTE, theme.MIST)
    canvas.picture(sign(invitation.code, 84, theme.PINK), x, top + 712)
