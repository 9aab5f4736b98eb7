"""Everything at the table that is not a card or a button: felt, seats, facts and the info bar."""

import math
from dataclasses import dataclass

from game.art.lettering import width_of
from game.art.svg import emoji
from game.logic.kernel.view import Standings, View
from game.scenes.portrait import expert_star, paint_portrait
from game.scenes.table.presenter import AnyPresenter
from game.scenes.table.tableau import hand_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import MIDDLE, Rect
from game.ui.motion import Glide, Pose, overshoot
from game.ui.theme import Colour

BADGE_SIZE = 62
_PLATE_WIDTH = 244
INFO_WIDTH = 1060
_TO_READ = 3
_TAG = theme.Type(theme.LABEL.font, 30)


@dataclass
class _Typed:
    """A line that is typed out letter by letter."""

    words: str = ""
    colour: Colour = theme.MIST
    age: float = 0


class Hud:
    def __init__(self, presenter: AnyPresenter) -> None:
        self._presenter, self._stage = presenter, presenter.stage
        self._news = _Typed()
        self._plates: dict[int, Glide] = {}
        self._speech: dict[int, str] = {}
        self._speech_ages: dict[int, float] = {}
        self._roles: tuple[str, ...] = ()
        self._facts: list[str] = []
        self._tally: tuple[int, ...] = ()

    def announce(self, words: str, colour: Colour = theme.MIST) -> None:
        self._news = _Typed(words, colour)

    @property
    def shows_a_refusal(self) -> bool:
        return self._news.colour != theme.MIST

    def show(self, view: View, standings: Standings) -> None:
        rules = self._presenter.rules
        self._roles, self._facts, self._tally = rules.roles(view), rules.facts(view), standings.tally
        self._speech = {} if view.outcome else self._presenter.standing_speech(view)
        self._stage.turn = view.turn

    def clear(self) -> None:
        """Forget the last deal, but for its tally."""
        self._roles, self._facts, self._speech, self._stage.turn = (), [], {}, None

    def update(self, seconds: float, real_seconds: float) -> None:
        self._news.age += real_seconds
        for seat, spot in self._stage.spots.items():
            if seat not in self._plates:
                self._plates[seat] = Glide(Pose(spot.x, spot.y))
            plate = self._plates[seat]
            if plate.pose[:2] != spot[:2]:
                plate.send(Pose(spot.x, spot.y), theme.FLIGHT_SECONDS)
                plate.step(seconds)
        speaking = {*self._speech, *self._stage.speech}
        self._speech_ages = {seat: self._speech_ages.get(seat, 0) + seconds for seat in speaking}

    def paint_seats(self, canvas: Canvas) -> None:
        for seat, plate in self._plates.items():
            (x, y, _, _), moving = plate.pose, seat == self._stage.turn
            if moving:
                canvas.disc(
                    x, y, 66, theme.GREEN.faded(0.65 + 0.25 * math.sin(4 * self._stage.time)), blur=22
                )
            role, score = self._roles[seat] if self._roles else "", self._tally[seat] if self._tally else 0
            caption = self._presenter.caption(seat, role, score)
            canvas.still(self._paint_seat, seat, x, y, moving, role, caption)
            canvas.still(_paint_count, len(self._stage.tableau.zones[hand_of(seat)]), x + 62, y + 4)
        taken = max((spot.x + 130 for spot in self._stage.spots.values() if spot.side == "top"), default=1300)
        accent = self._presenter.accent
        for row, fact in enumerate(self._facts):
            canvas.still(_paint_fact, fact, 54 + 60 * row, accent, 1808 - taken)

    def _paint_seat(
        self, canvas: Canvas, seat: int, x: float, y: float, moving: bool, role: str, caption: str
    ) -> None:
        who, colour = self._stage.table.seats[seat], theme.GREEN if moving else theme.LILAC
        is_expert = who.bot == "expert"
        ring = theme.GOLD if is_expert and not moving else colour
        paint_portrait(canvas, who.avatar, x, y, 52, ring, ring=7 if moving or is_expert else 4)
        plate = Rect(x, y + 76, _PLATE_WIDTH, 72)
        canvas.panel(plate, colour if moving else theme.EDGE, 18, theme.INK, glow=0.5 * moving)
        canvas.text(who.name, x, plate.y - 15, _TAG, room=plate.width - 20)
        canvas.text(caption, x, plate.y + 17, theme.NOTE, theme.MIST, room=plate.width - 10)
        if is_expert:
            canvas.picture(expert_star(), plate.left + 10, plate.top + 2)
        if badge := self._presenter.badges.get(role):
            canvas.picture(emoji(badge, BADGE_SIZE), x - 50, y - 34, angle=-24)

    def paint_speech(self, canvas: Canvas) -> None:
        said = self._speech | {seat: words for seat, (words, _) in self._stage.speech.items()}
        for seat, words in said.items():
            x, y = self._stage.spots[seat].bubble
            popped = overshoot(self._speech_ages.get(seat, 0) / 0.2)
            with canvas.layer(down=16 * (1 - popped), opacity=min(1, popped)):
                canvas.still(_paint_words, words, x, y)

    def paint_info(self, canvas: Canvas, prompt: str, prompt_colour: Colour, tip: str = "") -> None:
        """What just happened (or a tip in its place), and under it what is wanted now."""
        news = _Typed(tip, theme.CYAN, math.inf) if tip else self._news
        if not (news.words or prompt):
            return
        note, strong = canvas.look.sized(theme.NOTE), canvas.look.sized(theme.STRONG)
        width = max(width_of(news.words, *note), width_of(prompt, *strong), 300) + 56
        both = bool(news.words and prompt)
        rect = Rect(MIDDLE, self._presenter.info_y, min(width, INFO_WIDTH), 80 if both else 54)
        canvas.box(rect, theme.INK.faded(0.94), 26)
        letters = None if tip else int(news.age * theme.LETTERS_A_SECOND)
        room = INFO_WIDTH - 40
        canvas.text(
            news.words, MIDDLE, rect.y - 17 * both, theme.NOTE, news.colour, room=room, letters=letters
        )
        canvas.text(prompt, MIDDLE, rect.y + 16 * both, theme.STRONG, prompt_colour, room=room)

    def paint_line(self, canvas: Canvas, prompt: str, colour: Colour) -> None:
        """One line, for a table with its log in sight: a fresh refusal, or else the prompt."""
        news = self._news
        if self.shows_a_refusal and news.age < _TO_READ:
            prompt, colour = news.words, news.colour
        if prompt:
            canvas.pill(prompt, MIDDLE, self._presenter.info_y, theme.STRONG, colour, room=INFO_WIDTH + 200)


def _paint_words(canvas: Canvas, words: str, x: float, y: float) -> None:
    canvas.pill(words, x, y, _TAG, theme.INK, theme.CREAM, room=240)


def _paint_fact(canvas: Canvas, fact: str, y: float, accent: Colour, room: float) -> None:
    canvas.pill(fact, 1808, y, _TAG, accent, edge=accent, align="right", room=room)


def _paint_count(canvas: Canvas, count: int, x: float, y: float) -> None:
    if count:
        canvas.disc(x, y, 27, theme.GOLD if count <= 2 else theme.CREAM)
        canvas.text(str(count), x, y, theme.LABEL, theme.INK, room=48)
