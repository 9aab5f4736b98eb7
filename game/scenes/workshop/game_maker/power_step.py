"""The step that gives ranks their powers: a list of the deck's ranks, and the powers of the chosen one."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from statistics import mode

from game.art.svg import emoji
from game.logic.content.definitions import NUMBERS
from game.logic.engines import engine_of
from game.logic.english import sentence_case
from game.logic.kernel.cards import Face
from game.logic.kernel.options import Option, Value
from game.scenes.option_list import Setting
from game.scenes.workshop.card_draft import maker_games
from game.scenes.workshop.cards import kind_of
from game.scenes.workshop.game_maker.draft import Cards, GameDraft
from game.scenes.workshop.game_maker.fine_tuning import FineTuning
from game.scenes.workshop.game_maker.powers import Power, powers_in
from game.scenes.workshop.game_maker.steps import Options, Step
from game.scenes.workshop.grid import face_box
from game.scenes.workshop.page import FIELD, fields
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.fields import scrolling
from game.ui.geometry import CANVAS, FIT, Rect
from game.ui.layout import Box, Confined, Slot, column, grid, padded, row, spring
from game.ui.reader import Reader
from game.ui.scrolling import Scroll
from game.ui.theme import Colour

_RANKS_WIDTH, _SCALE, _ACROSS = 260, 0.78, 3
_NUMBER_NOTES = {
    "strength": "A stronger card beats a weaker one.",
    "points": "What it is worth to the winner if you are left holding it.",
    "trick_points": "What it scores for whoever takes it in a trick.",
}


class _RankTile(Tile):
    has_power: bool
    radius: float = 14

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        canvas.text(self.label, rect.left + 16, rect.y, theme.SMALL_LABEL, align="left", room=rect.width - 60)
        if self.has_power:
            canvas.picture(emoji("star", 26), rect.right - 24, rect.y)


class PowerStep(Step):
    title, icon = "Powers", "star"

    def begin(self) -> None:
        self._powers, self._cards = powers_in(self.draft.parent), Cards()
        self._rank_scroll, self._scroll = Scroll("ranks", CANVAS, 1), Scroll("powers", CANVAS, 1)
        self._studied: GameDraft | None = None
        self._ranks: list[str] = []

    def _study(self, draft: GameDraft) -> None:
        """Only while this step is in sight, since it reads every card."""
        self._studied = draft
        self._names = {face.family: face.name for face in reversed(draft.faces())}
        self._ranks = [*draft.counts, *([""] if any(face.suit for face in draft.faces()) else [])]
        in_force = (replace(face, abilities=draft.in_force(face.abilities)) for face in draft.faces())
        acting = {(face.family, face.suit): kind_of(face) not in ("plain", face.type) for face in in_force}
        plain_suits = {suit for (_, suit), acts in acting.items() if not acts} | {""}
        self._powerful = {
            family if suit in plain_suits else "" for (family, suit), acts in acting.items() if acts
        }
        """With "" for a whole suit, such as the hearts of Hearts."""
        self._changed = draft.changed_families
        self._rank_scroll.rows = len(self._ranks)
        if self._ranks:
            self._choose(
                self._cards if any(self._cards) and draft.faces(self._cards) else Cards(self._ranks[0])
            )

    def _choose_rank(self, family: str) -> None:
        suit = "" if family else next(face.suit for face in self.draft.faces() if face.suit)
        self._choose(Cards(family, suit))

    def _choose(self, cards: Cards) -> None:
        draft, accent = self.draft, self.page.accent
        self._cards, faces = cards, draft.faces(cards)
        notes = {face: tuple(draft.notes_on(face)) for face in faces}
        usual = mode(notes.values())
        self._face = face = draft.as_dealt(next(face for face in faces if notes[face] == usual))
        self._held = {power: power.held_by(draft, cards) for power in self._powers}
        suits = dict.fromkeys(each.suit for each in draft.faces(Cards(cards.family)) if each.suit)
        self._suits = [
            *([Answer("", "All")] if cards.family else []),
            *(Answer(each, each.title()) for each in suits),
        ]
        self._notes = Reader({"": [_in_words(notes)]}, FIT, accent)
        self._numbers = Options(
            self.page, [*self._number_settings()], partial(getattr, face), self._set_number
        )
        self._scroll.rows = math.ceil(len(self._powers) / _ACROSS)

    def _number_settings(self) -> Iterator[Setting]:
        for key, (least, most) in NUMBERS.items():
            now = getattr(self._face, key)
            if key in engine_of(self.draft.parent).words and (now or key == "cost" or not self._face.type):
                title = sentence_case(key.replace("_", " "))
                yield Setting(
                    Option(key, now, range(min(least, now), most + 1)), title, _NUMBER_NOTES.get(key, "")
                )

    def _set_number(self, key: str, value: Value) -> None:
        self.change(self.draft.with_trait(self._cards, key, value))

    def _switch(self, power: Power) -> None:
        self.change(power.switched(self.draft, self._cards))

    def _fine_tune(self) -> None:
        self.page.window.open_scene(FineTuning(self, self._cards))

    def scrolls(self) -> list[Scroll]:
        return [self._scroll, self._rank_scroll]

    def box(self) -> Box:
        if self._studied is not self.draft:
            self._study(self.draft)
        if not self._ranks:
            return spring()
        look, accent = self.page.look, self.page.accent
        self._rank_scroll.step = self._scroll.step = look.height(theme.SMALL_LABEL) + 19
        ranks = Confined(scrolling(self._rank_scroll, self._rank_row, look, accent), width=_RANKS_WIDTH)
        about = column(self._tools(), self._notes.box(has_keys=False, prefix="notes "), gap=10)
        card = face_box(self.page.workspace.images, self._face, _SCALE)
        powers = scrolling(self._scroll, self._power_row, look, accent)
        editor = column(row(Confined(about, grows=True), card, gap=16), self._numbers.box(), powers, gap=8)
        return row(ranks, Confined(editor, grows=True), gap=16, grows=True)

    def _tools(self) -> Box:
        page, cards = self.page, self._cards
        suit = page.choice(
            "suit", "Suit", self._suits, cards.suit, lambda key: self._choose(Cards(cards.family, key))
        )
        tune = Tile("Fine-tune", FIELD, self._fine_tune, id="fine-tune", icon="workshop", colour=page.accent)
        can_be_tuned = self.draft.parent in maker_games(self.draft.content)
        return fields(suit if self._suits[1:] else None, tune if can_be_tuned else None)

    def _rank_row(self, at: int) -> Box:
        family = self._ranks[at]
        tile = _RankTile(
            self._names.get(family, "A whole suit"),
            FIELD,
            partial(self._choose_rank, family),
            id=f"rank {family}",
            chosen=family == self._cards.family,
            colour=self.page.accent,
            fill=theme.INK.toward(theme.GOLD, 0.25 if family in self._changed else 0),
            has_power=family in self._powerful,
        )
        return padded(Slot(tile), 4, 3)

    def _power_row(self, at: int) -> Box:
        tiles = (
            Tile(
                (self._held[power] or power).label, FIELD, partial(self._switch, power),
                id=f"power {power.word}", chosen=bool(self._held[power]), colour=theme.GOLD,
            )
            for power in self._powers[at * _ACROSS :][:_ACROSS]
        )  # fmt: skip
        return padded(grid(tiles, _ACROSS, 10), 4, 3)

    def hint(self) -> str:
        for power, held in self._held.items() if self._ranks else ():
            if self.page.focus == f"power {power.word}":
                return f"{(held or power).note} {'Press it again to take it away.' if held else ''}"
        if self.page.focus == "fine-tune":
            return "Set how many cards, for which player, and when."
        if self._ranks and self._numbers.list.focused:
            return self._numbers.list.about
        return "Pick a card on the left, and change what it does in this game. Other games are left alone."


def _in_words(notes: Mapping[Face, tuple[str, ...]]) -> str:
    """What most of the cards do, and then each that differs."""
    usual = mode(notes.values())
    others = [
        f"{sentence_case(face.title)}: {' '.join(own) or 'No power.'}"
        for face, own in notes.items()
        if own != usual
    ]
    return " ".join([*usual, *others]) or "It has no power yet."
