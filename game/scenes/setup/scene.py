"""The setup screen."""

from collections.abc import Iterable
from functools import partial

from game.art.faces import card_face
from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.engines import engine_of
from game.logic.english import as_sentence
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.options import Option
from game.logic.kernel.rulebook import rules_page
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.scenes.lesson.offer import LessonOffer
from game.scenes.setup.deck_chooser import DeckChooser
from game.scenes.setup.deck_shelf import DeckShelf
from game.scenes.setup.deck_tiles import DeckBox
from game.scenes.setup.draft import Draft
from game.scenes.setup.nameplates import Nameplates
from game.storage.choices import last_choices, remember_choices
from game.storage.records import load_records, welcome
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.dialogs import UNPLACED, Page, Question
from game.ui.geometry import MIDDLE, Rect
from game.ui.headings import paint_heading
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_SEATS, _RULES = Rect.between(74, 132, 1846, 866).columns(2, 30)
_FIELDS_Y, _FOOT_Y = 916, 1008
_LESSON = Rect(_SEATS.left + 890, _FOOT_Y, 780, 92)
_TROUBLE = Rect.between(814, _FOOT_Y, 1470, _FOOT_Y)
_SQUARE = 56
_DECK_BOX = 232
_DEAL = "Deal"
_LEVELS = (
    "Easy plays like a beginner, normal by rules of thumb, and an expert looks ahead. "
    "Random plays anything. None can see your cards."
)
_PRESET_TABS = 5


class SetupScene(Scene):
    is_form = True

    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        last = last_choices(window.home)
        me = next(iter(load_records(window.home).people), Seat())
        self._game, self._accent = game, Colour.of(game.colour)
        self._shelf = DeckShelf(window.home, game)
        self._decks = self._shelf.decks
        self._draft = Draft(game, last.get(game.id), me, self._decks)
        self._nameplates = Nameplates(self, self._draft.seats, self._accent)
        self._options, self._presets = (
            engine_of(game).options_type.described(),
            self._shelf.content.presets_for(game.id),
        )
        self._warned_of: object = None
        self._offer = LessonOffer(window, self._deal)
        self._preset_page = 0
        self._trouble = ""
        self.focus = _DEAL

    def pictures(self) -> Iterable[Picture]:
        boxed = self._draft.decks if engine_of(self._game).own_decks else []
        cards = (card_face(face) for deck in boxed for face in self._decks[deck].showcase)
        return [self._title, *Nameplates.pictures(_SQUARE), *cards]

    @property
    def _title(self) -> Picture:
        return sign(self._game.title.upper(), 76, self._accent)

    def controls(self) -> list[Control]:
        draft = self._draft
        learner = next((seat for seat in draft.seats if seat.bot is None), Seat())
        name = Rect(_SEATS.x + 90, _FIELDS_Y, _SEATS.width - 180, 58)
        wager = Rect(_RULES.x + 60, _FIELDS_Y, _RULES.width - 120, 58)
        return [
            *self._seat_controls(),
            *self._deck_controls(),
            *self._rule_controls(),
            self.text_field(
                "table name", "Friday night", name, draft.name, MAX_NAME, partial(setattr, draft, "name")
            ),
            self.text_field(
                "wager", "Loser buys lunch", wager, draft.wager, MAX_WAGER, partial(setattr, draft, "wager")
            ),
            Button("Back", Rect(_SEATS.left + 110, _FOOT_Y, 220, 72), self.back, colour=theme.LILAC),
            Button(
                "Rules",
                Rect(_SEATS.left + 360, _FOOT_Y, 220, 72),
                self._open_rules,
                colour=theme.LILAC,
                shortcut=Action.RULES,
            ),
            *self._offer.controls(self._game.id, learner, _LESSON, invites=not self._trouble),
            Button(_DEAL, Rect(_RULES.right - 180, _FOOT_Y, 360, 76), self._deal, colour=self._accent),
        ]

    def activate(self, control: Control) -> None:
        self._trouble = ""
        super().activate(control)

    # Seats.

    def _seat_row(self, at: int) -> Rect:
        step = min(
            _SQUARE + _DECK_BOX + 30 if engine_of(self._game).own_decks else 76, 640 / self._game.seats[-1]
        )
        return Rect(_SEATS.x, _SEATS.top + 108 + step * at, _SEATS.width - 56, _SQUARE)

    def _seat_controls(self) -> list[Control]:
        draft, seats, accent = self._draft, self._game.seats, self._accent
        controls: list[Control] = []
        for at, seat in enumerate(draft.seats):
            row = self._seat_row(at)
            name = Rect.between(row.left, row.top, row.right - 330, row.bottom)
            kind = Rect.between(
                name.right + 14, row.top, row.right - (70 if len(seats) > 1 else 0), row.bottom
            )
            controls += [
                *self._nameplates.controls(at, name),
                Tile(
                    _kind_label(seat.bot),
                    kind,
                    partial(self._ask_kind, at),
                    id=f"kind {at}",
                    icon=_kind_icon(seat.bot),
                    colour=accent,
                ),
            ]
            if len(draft.seats) > seats[0]:
                cross = Rect(row.right - _SQUARE / 2, row.y, _SQUARE, _SQUARE)
                controls.append(
                    Tile(f"remove {at}", cross, partial(self._remove, at), mark="cross", colour=theme.PINK)
                )
        if len(draft.seats) < seats[-1]:
            controls.append(
                Tile("+  Add a seat", self._seat_row(len(draft.seats)), self._add, id="add", colour=accent)
            )
        return controls

    def _add(self) -> None:
        self._draft.add_seat()
        if not self.control(self.focus):
            self.focus = f"kind {len(self._draft.seats) - 1}"

    def _remove(self, at: int) -> None:
        self._draft.remove_seat(at)
        if not self.control(self.focus):
            self.focus = "add"

    def _set_kind(self, at: int, kind: str | None) -> None:
        self._draft.set_kind(at, kind, keep_name=self._nameplates.is_own_name(at))
        self._nameplates.recognise(at)

    def _ask_kind(self, at: int) -> None:
        now = self._draft.seats[at].bot
        answers = [
            Tile(
                _kind_label(kind),
                UNPLACED._replace(width=290),
                partial(self._set_kind, at, kind),
                icon=_kind_icon(kind),
                chosen=kind == now,
                colour=self._accent,
            )
            for kind in self._draft.kinds
        ]
        title = f"Who takes seat {at + 1}?"
        self.window.open_scene(Question(self.window, title, answers, self._accent, across=3, note=_LEVELS))

    # Decks.

    def _deck_controls(self) -> list[Control]:
        decks, accent = [self._decks[deck] for deck in self._draft.decks], self._accent
        if not engine_of(self._game).own_decks:
            rect, ask = Rect(_RULES.x + 14, _RULES.top + 42, 460, 52), partial(self._ask_deck, 0)
            tile = Tile(f"Deck: {decks[0].name}", rect, ask, id="deck 0", icon="🃏", colour=accent)
            return [tile] if len(self._decks) > 1 else []
        return [
            DeckBox(
                deck.name,
                self._seat_row(at).moved(0, (_SQUARE + _DECK_BOX) / 2 + 10)._replace(height=_DECK_BOX),
                partial(self._ask_deck, at),
                id=f"deck {at}",
                deck=deck,
                colour=accent,
            )
            for at, deck in enumerate(decks)
        ]

    def _ask_deck(self, at: int) -> None:
        self._shelf.look()
        self._catch_up()
        draft = self._draft
        owner = (
            (draft.seats[at].name.strip() or f"seat {at + 1}")
            if engine_of(self._game).own_decks
            else "the table"
        )
        title, choose = f"A deck for {owner}", partial(self._choose_deck, at)
        self.window.open_scene(
            DeckChooser(self.window, title, self._shelf, draft.decks[at], choose, self._accent)
        )

    def _choose_deck(self, at: int, deck: str) -> None:
        self._draft.set_deck(at, deck)
        self._catch_up()

    def update(self, seconds: float) -> None:
        self._shelf.update(seconds)
        self._catch_up()
        super().update(seconds)

    def _catch_up(self) -> bool:
        """Show the decks as the files have them. False if a chosen one has gone."""
        shown, self._decks = self._decks, self._shelf.decks
        if shown is self._decks:
            return True
        gone = [shown[deck].name for deck in self._draft.decks if deck not in self._decks]
        self._draft.keep_decks(self._decks)
        self._presets = self._shelf.content.presets_for(self._game.id)
        self.window.rest.touch()  # so that the controls are listed afresh
        if gone:
            usual = self._decks[self._game.deck].name
            self._trouble = f"The deck “{gone[0]}” has gone from the mods, so {usual} takes its place."
        return not gone

    def _is_as_shown(self) -> bool:
        """Whether the deal may go ahead. If not, it says why, and a second press will do."""
        self._shelf.look()
        if not self._catch_up():
            return False
        if (mod := self._shelf.out_of_date(self._draft.decks)) and mod.problems != self._warned_of:
            self._warned_of = mod.problems
            self._trouble = f"The mod “{mod.name}” has a mistake. Mend it, or deal its last good version."
            return False
        return True

    # Rules.

    def _option_row(self, at: int) -> Rect:
        step = min(62, 500 / len(self._options))
        return Rect(_RULES.x, _RULES.top + 172 + step * at, _RULES.width - 56, step - 4)

    def _more_presets(self) -> None:
        self._preset_page += 1

    def _rule_controls(self) -> list[Control]:
        draft, accent = self._draft, self._accent
        row = Rect(_RULES.x, _RULES.top + 108, _RULES.width - 56, _SQUARE)
        presets = [*self._presets.items()]
        pages = -(-len(presets) // _PRESET_TABS)
        shown = presets[self._preset_page % pages * _PRESET_TABS :][:_PRESET_TABS]
        tabs = row.columns(_PRESET_TABS + 1 if pages > 1 else len(shown), 12)
        controls: list[Control] = [
            Tile(
                name,
                rect,
                partial(setattr, draft, "options", options),
                chosen=options == draft.options,
                colour=accent,
            )
            for (name, options), rect in zip(shown, tabs, strict=False)
        ]
        if pages > 1:
            controls.append(Tile("More…", tabs[-1], self._more_presets, colour=accent))
        for at, option in enumerate(self._options):
            controls += self._option_controls(option, self._option_row(at))
        return controls

    def _option_controls(self, option: Option, row: Rect) -> list[Control]:
        value, accent = getattr(self._draft.options, option.key), self._accent
        choose = partial(self._draft.set_option, option.key)
        if isinstance(value, bool):
            return [
                Switch(
                    option.title,
                    row,
                    partial(choose, not value),
                    id=f"{option.key} ",
                    on=value,
                    colour=accent,
                )
            ]
        at, size = option.choices.index(value), row.height - 4
        return [
            Tile(
                f"{option.key} {mark}",
                Rect(row.right - x, row.y, size, size),
                partial(choose, option.choices[(at + step) % len(option.choices)]),
                mark="arrow",
                mark_angle=90 - 90 * step,
                colour=accent,
            )
            for mark, step, x in (("less", -1, 220), ("more", 1, 42))
        ]

    def _rules(self) -> AnyRules:
        draft = self._draft
        return rules_for(
            self._game.id, len(draft.seats), draft.options.model_dump(), draft.decks, self._shelf.content
        )

    def _open_rules(self) -> None:
        try:
            page = rules_page(self._rules())
        except SetupError as error:
            self._refuse(error)
        else:
            self.window.open_scene(Page(self.window, self._game.title, page, self._accent, Action.RULES))

    def _refuse(self, error: SetupError) -> None:
        self._trouble = as_sentence(error)
        self.window.audio.play("refuse")

    def _deal(self) -> None:
        draft, window = self._draft, self.window
        if not self._is_as_shown():
            window.audio.play("refuse")
            return
        try:
            room = Room.new(self._rules(), Table(tuple(draft.seats), draft.name, draft.wager), window.home)
        except SetupError as error:
            self._refuse(error)
            return
        welcome(window.home, room.table.seats)
        window.go(routes.Play(room))
        remember_choices(window.home, self._game.id, draft.choices)
        self._offer.meet(self._game.id)

    @property
    def _mode(self) -> str:
        people = sum(seat.bot is None for seat in self._draft.seats)
        modes = "Bots only: sit back and watch", self._game.players, "Hot-seat: pass the screen round"
        return modes[min(people, 2)]

    def paint(self, canvas: Canvas) -> None:
        draft, accent = self._draft, self._accent
        canvas.picture(self._title, MIDDLE, 70)
        custom = "" if draft.options in self._presets.values() else "Custom"
        paint_heading(canvas, _SEATS, "Seats", accent, self._mode)
        paint_heading(canvas, _RULES, "Rules", accent, custom)
        about = "Point at an option to see what it does."
        for at, option in enumerate(self._options):
            if self.focus.startswith(f"{option.key} "):
                about = option.about
            if not isinstance(value := getattr(draft.options, option.key), bool):
                row = self._option_row(at)
                canvas.text(option.title, row.left + 20, row.y, theme.STRONG, align="left")
                canvas.text(str(value).title(), row.right - 131, row.y, theme.LABEL, accent, room=120)
        help_area = Rect(_RULES.x, _RULES.bottom - 48, _RULES.width - 56, 72)
        canvas.box(help_area, theme.INK, 16)
        canvas.paragraph(about, help_area.grown(-16), theme.NOTE, theme.MIST, "centre")
        canvas.text("Table name", _SEATS.left + 4, _FIELDS_Y, theme.STRONG, theme.MIST, align="left")
        canvas.text("Wager", _RULES.left + 4, _FIELDS_Y, theme.STRONG, theme.MIST, align="left")
        canvas.paragraph(self._trouble, _TROUBLE, theme.NOTE, theme.ROSE, "centre")
        self.paint_controls(canvas)


def _kind_label(bot: str | None) -> str:
    return f"{bot.title()} bot" if bot else "Person"


def _kind_icon(bot: str | None) -> str:
    return {None: "🙂", "easy": "🐣", "expert": "🧠", "random": "🎲"}.get(bot, "🤖")
