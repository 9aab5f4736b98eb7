"""Close looks: one card with everything that bears on it, and a graveyard to leaf through."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.art import duel_faces
from game.art.faces import card_face
from game.logic.english import counted, sentence_case
from game.logic.games.sorcery import Minion, Ritual
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.vocabulary import KEYWORDS
from game.scenes.games.sorcery.tokens import paint_gem, paint_live_numbers
from game.scenes.table.layout import fan
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.card_sprite import card_rect, paint_card
from game.ui.controls import Button, Control, Hotspot, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Pose
from game.ui.reader import Reader
from game.ui.scene import Scene
from game.ui.window import Window

ZOOM = 2
_PANEL = Rect(MIDDLE, 540, 1500, 900)
_A_PAGE = 7


def paint_close_up(canvas: Canvas, face: Face, piece: Minion | Ritual | None, pose: Pose) -> None:
    canvas.box(card_rect(pose), theme.NIGHT.faded(0.6), 30, blur=20)
    canvas.picture(card_face(face, ZOOM), pose.x, pose.y, scale=pose.scale / ZOOM)
    if isinstance(piece, Minion):
        paint_live_numbers(canvas, pose, piece)
    elif piece:
        paint_gem(canvas, pose, duel_faces.CHARGES, piece.charges, theme.WHITE)


def _notes(face: Face, piece: Minion | Ritual | None, faces: Mapping[Card, Face]) -> dict[str, list[str]]:
    notes = {face.name: [f"{sentence_case(face.type)}, for {face.cost} magic. {face.text}"]}
    keywords = face.keywords
    if isinstance(piece, Minion):
        keywords, (attack, defence) = piece.keywords, piece.printed
        notes["As it stands"] = [
            f"{piece.attack}/{piece.defence}, printed {attack}/{defence}, with {piece.damage} damage and "
            f"{counted(piece.actions, 'action')} left.{' It is silenced.' * piece.silenced}",
            *(f"Pay {ability.cost}: {ability.text}." for ability in piece.abilities),
        ]
        notes["Enchantments, oldest first"] = [
            f"{faces[card].name}: {faces[card].text}" for card in piece.enchantments
        ]
    elif piece:
        notes["As it stands"] = [f"{counted(piece.charges, 'charge')} left."]
    notes["Keywords"] = [f"{keyword.title()}: {KEYWORDS[keyword]}" for keyword in keywords]
    return {heading: lines for heading, lines in notes.items() if lines}


class Inspect(Scene):
    is_overlay = is_private = True

    def __init__(
        self, window: Window, faces: Mapping[Card, Face], card: Card, piece: Minion | Ritual | None = None
    ) -> None:
        super().__init__(window)
        self._faces, self._face, self._piece = faces, faces[card], piece
        area = Rect.between(_PANEL.left + 560, _PANEL.top + 50, _PANEL.right - 40, _PANEL.bottom - 130)
        self._reader = Reader(_notes(self._face, piece, faces), area, theme.VIOLET)
        self.focus = "Close"

    def controls(self) -> list[Control]:
        rect = Rect(_PANEL.x + 260, _PANEL.bottom - 70, 260, 68)
        return [*self._reader.controls(), Button("Close", rect, self.back, colour=theme.VIOLET)]

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action in (Action.INSPECT, Action.DELETE) else action)

    def scroll(self, lines: int) -> None:
        self._reader.scroll(2 * lines)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, theme.VIOLET, 32)
        under = self._piece.enchantments if isinstance(self._piece, Minion) else ()
        x = _PANEL.left + 280
        paint_close_up(
            canvas, self._face, self._piece, Pose(x, _PANEL.top + 316 if under else _PANEL.y, scale=ZOOM)
        )
        for card, pose in zip(
            under, fan(len(under), Pose(x, _PANEL.bottom - 156, scale=0.84), 168, 330, 0), strict=True
        ):
            paint_card(canvas, card_face(self._faces[card]), pose)
        self._reader.paint(canvas)
        self.paint_controls(canvas)


class Graveyard(Scene):
    is_overlay = True

    def __init__(self, window: Window, faces: Mapping[Card, Face], owner: str, cards: Sequence[Card]) -> None:
        super().__init__(window)
        self._faces, self._owner, self._cards = faces, owner, cards[::-1]
        self._first = 0
        self.focus = "grave 0" if cards else "Close"

    def _shown(self) -> list[tuple[int, Card, Pose]]:
        cards = self._cards[self._first : self._first + _A_PAGE]
        poses = fan(len(cards), Pose(MIDDLE, 770, scale=0.9), 184, 1200, spread=0)
        return [(self._first + at, card, poses[at]) for at, card in enumerate(cards)]

    def scroll(self, lines: int) -> None:
        if 0 <= (first := self._first + lines * _A_PAGE) < len(self._cards):
            self._first, self.focus = first, f"grave {first}"

    def controls(self) -> list[Control]:
        controls: list[Control] = [
            Hotspot(card, card_rect(pose), partial(self._inspect, card), id=f"grave {at}")
            for at, card, pose in self._shown()
        ]
        for label, way, action in (("Newer", -1, Action.PAGE_UP), ("Older", 1, Action.PAGE_DOWN)):
            if 0 <= self._first + way * _A_PAGE < len(self._cards):
                rect, turn = Rect(MIDDLE + 690 * way, 770, 60, 120), partial(self.scroll, way)
                controls.append(
                    Tile(label, rect, turn, mark="arrow", mark_angle=90 - 90 * way, shortcut=action)
                )
        return [*controls, Button("Close", Rect(MIDDLE, 946, 260, 60), self.back, colour=theme.VIOLET)]

    def _inspect(self, card: Card) -> None:
        self.window.open_scene(Inspect(self.window, self._faces, card))

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL.grown(10), theme.VIOLET, 32)
        canvas.text(
            f"{self._owner}'s graveyard", MIDDLE, _PANEL.top + 46, theme.HEADING, theme.VIOLET, room=1300
        )
        if not self._cards:
            canvas.text("No minion lies here yet.", MIDDLE, 520, theme.STRONG, theme.MIST)
        shown = self._shown()
        for _, card, pose in shown:
            paint_card(canvas, card_face(self._faces[card]), pose)
        for at, card, _ in [each for each in shown if self.focus == f"grave {each[0]}"] or shown[:1]:
            paint_close_up(canvas, self._faces[card], None, Pose(MIDDLE, 404, scale=1.6))
            place = f"{at + 1} of {len(self._cards)}{': the top card' * (at == 0)}"
            canvas.text(place, MIDDLE + 190, 404, theme.STRONG, theme.MIST, align="left")
        self.paint_controls(canvas)
