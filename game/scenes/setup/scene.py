"""Setting up a table: its seats, decks, options, name and wager."""

from collections.abc import Callable, Iterable
from functools import partial

from game.art.faces import card_face
from game.art.icons import ICONS
from game.art.lettering import sign
from game.art.picture import Picture
from game.logic.engines import description_of
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.options import Option
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.scenes.forms import FormScene, back_button, remove_tile, side_button
from game.scenes.lesson_offer import LessonOffer
from game.scenes.nameplates import Nameplates
from game.scenes.setup.deck_chooser import DeckChooser
from game.scenes.setup.deck_tiles import DeckBox
from game.scenes.setup.decks import OfferedDecks
from game.scenes.setup.draft import TableDraft
from game.storage.choices import last_choices, remember_choices
from game.storage.records import load_records, welcome
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.dialogs import UNPLACED, Page, Question
from game.ui.geometry import MIDDLE, Rect
from game.ui.headings import paint_heading
from game.ui.pager import Pager
from game.ui.theme import Colour
from game.ui.window import Window

_SEATS, _RULES = Rect.between(74, 132, 1846, 866).columns(2, 30)
_FIELDS_Y, _FOOT_Y = 916, 1008
_LESSON = Rect(_SEATS.left + 890, _FOOT_Y, 780, 92)
_TROUBLE = Rect.between(814, _FOOT_Y, 1470, _FOOT_Y)
_READ_RULES, _ONWARD = Rect(_SEATS.left + 360, _FOOT_Y, 220, 72), Rect(_RULES.right - 180, _FOOT_Y, 360, 76)
_SQUARE, _DECK_BOX = 56, 232
_KIND_ANSWER = UNPLACED._replace(width=290)
_LEVELS = (
    "Easy plays like a beginner, normal by rules of thumb, and an expert looks ahead. "
    "Random plays anything. None can see your cards."
)
_PRESET_TABS = 5


class SetupScene(FormScene):
    is_form = True
    onward = "Deal"

    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        last = last_choices(window.home)
        me = next(iter(load_records(window.home).people), Seat())
        self._game, self._accent = game, Colour.of(game.colour)
        self._offered = OfferedDecks(window.home, game)
        self._decks = self._offered.decks
        self._draft = TableDraft(game, last.get(game.id), me, self._decks)
        self._nameplates = Nameplates(self, self._draft.seats, self._accent)
        self._options = self._draft.engine.options_type.described()
        self._list_presets()
        self._warned_of: object = None
        self._lesson = LessonOffer(window, self._deal)
        self.focus = "deal"

    def pictures(self) -> Iterable[Picture]:
        boxed = self._draft.decks if self._draft.engine.own_decks else []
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
        rename, bet = partial(setattr, draft, "name"), partial(setattr, draft, "wager")
        read = partial(self._with_rules, self._show_rules)
        return [
            *self._seat_controls(),
            *self._deck_controls(),
            *self._rule_controls(),
            self.text_field("table name", "Friday night", name, draft.name, MAX_NAME, rename),
            self.text_field("wager", "Loser buys lunch", wager, draft.wager, MAX_WAGER, bet),
            back_button(self, _SEATS.left, _FOOT_Y),
            side_button("Rules", _READ_RULES, read, id="rules", shortcut=Action.RULES),
            *self._lesson.controls(self._game.id, learner, _LESSON, invites=not self.trouble),
            Button(self.onward, _ONWARD, self._deal, id="deal", colour=self._accent),
        ]

    # Seats.

    def _seat_row(self, at: int) -> Rect:
        tallest = _SQUARE + _DECK_BOX + 30 if self._draft.engine.own_decks else 76
        step = min(tallest, 640 / self._game.seats[-1])
        return Rect(_SEATS.x, _SEATS.top + 108 + step * at, _SEATS.width - 56, _SQUARE)

    def _seat_controls(self) -> list[Control]:
        draft, seats = self._draft, self._game.seats
        controls: list[Control] = []
        for at, seat in enumerate(draft.seats):
            row = self._seat_row(at)
            name = Rect.between(row.left, row.top, row.right - 330, row.bottom)
            right = row.right - 70 if len(seats) > 1 else row.right
            kind = Rect.between(name.right + 14, row.top, right, row.bottom)
            controls += self._nameplates.controls(at, name)
            controls.append(self._kind_tile(seat.bot, kind, partial(self._ask_kind, at), f"kind {at}"))
            if len(draft.seats) > seats[0]:
                controls.append(remove_tile(at, row, partial(self._remove, at)))
        if len(draft.seats) < seats[-1]:
            row = self._seat_row(len(draft.seats))
            controls.append(Tile("+  Add a seat", row, self._add, id="add", colour=self._accent))
        return controls

    def _kind_tile(self, bot: str | None, rect: Rect, press: Callable[[], None], tile_id: str) -> Tile:
        label, icon = (f"{bot.title()} bot", bot if bot in ICONS else "bot") if bot else ("Person", "person")
        return Tile(label, rect, press, id=tile_id, icon=icon, colour=self._accent)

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
        kinds = self._draft.kinds
        answers = [
            self._kind_tile(kind, _KIND_ANSWER, partial(self._set_kind, at, kind), kind or "person")
            for kind in kinds
        ]
        answers[kinds.index(self._draft.seats[at].bot)].chosen = True
        title = f"Who takes seat {at + 1}?"
        self.window.open_scene(Question(self.window, title, answers, self._accent, across=3, note=_LEVELS))

    # Decks.

    def _deck_controls(self) -> list[Control]:
        decks, accent = [self._decks[deck] for deck in self._draft.decks], self._accent
        if not self._draft.engine.own_decks:
            rect, ask = Rect(_RULES.x + 14, _RULES.top + 42, 460, 52), partial(self._ask_deck, 0)
            tile = Tile(f"Deck: {decks[0].name}", rect, ask, id="deck 0", icon="cards", colour=accent)
            return [tile] if len(self._decks) > 1 else []
        boxes: list[Control] = []
        for at, deck in enumerate(decks):
            rect = self._seat_row(at).moved(0, (_SQUARE + _DECK_BOX) / 2 + 10)._replace(height=_DECK_BOX)
            ask = partial(self._ask_deck, at)
            boxes.append(DeckBox(deck.name, rect, ask, id=f"deck {at}", deck=deck, colour=accent))
        return boxes

    def _ask_deck(self, at: int) -> None:
        self._offered.look()
        self._catch_up()
        draft, window, choose = self._draft, self.window, partial(self._choose_deck, at)
        owner = draft.seats[at].name.strip() or f"seat {at + 1}"
        title = f"A deck for {owner}" if draft.engine.own_decks else "A deck for the table"
        window.open_scene(DeckChooser(window, title, self._offered, draft.decks[at], choose, self._accent))

    def _choose_deck(self, at: int, deck: str) -> None:
        self._draft.set_deck(at, deck)
        self._catch_up()

    def update(self, seconds: float) -> None:
        self._offered.update(seconds)
        self._catch_up()
        super().update(seconds)

    def _catch_up(self) -> bool:
        """Show the decks as the files have them. False if a chosen one has gone."""
        shown, self._decks = self._decks, self._offered.decks
        if shown is self._decks:
            return True
        gone = [shown[deck].name for deck in self._draft.decks if deck not in self._decks]
        self._draft.keep_decks(self._decks)
        self._list_presets()
        self.window.activity.touch()  # so that the controls are listed afresh
        if gone:
            usual = self._decks[self._game.deck].name
            self.trouble = f"The deck “{gone[0]}” has gone from the mods, so {usual} takes its place."
        return not gone

    def _is_as_shown(self) -> bool:
        """Whether the deal may go ahead. If not, it says why, and a second press will do."""
        self._offered.look()
        if not self._catch_up():
            return False
        if (mod := self._offered.out_of_date(self._draft.decks)) and mod.problems != self._warned_of:
            self._warned_of = mod.problems
            self.trouble = f"The mod “{mod.name}” has a mistake. Mend it, or deal its last good version."
            return False
        return True

    # Rules.

    def _option_row(self, at: int) -> Rect:
        step = min(62, 500 / len(self._options))
        return Rect(_RULES.x, _RULES.top + 172 + step * at, _RULES.width - 56, step - 4)

    def _list_presets(self) -> None:
        self._presets = self._offered.content.presets_for(self._game.id)
        self._tabs = Pager("presets", list(enumerate(self._presets.items())), _PRESET_TABS)

    def _rule_controls(self) -> list[Control]:
        draft, accent, tabs = self._draft, self._accent, self._tabs
        row = Rect(_RULES.x, _RULES.top + 108, _RULES.width - 56, _SQUARE)
        places = row.columns(_PRESET_TABS + 1 if tabs.has_more else len(tabs.shown), 12)
        controls: list[Control] = []
        for (at, (name, options)), rect in zip(tabs.shown, places, strict=False):
            choose, chosen = partial(setattr, draft, "options", options), options == draft.options
            controls.append(Tile(name, rect, choose, id=f"preset {at}", chosen=chosen, colour=accent))
        if tabs.has_more:
            controls.append(Tile("More…", places[-1], partial(tabs.turn, 1), id="presets", colour=accent))
        for at, option in enumerate(self._options):
            controls += self._option_controls(option, self._option_row(at))
        return controls

    def _option_controls(self, option: Option, row: Rect) -> list[Control]:
        key, value, accent = option.key, getattr(self._draft.options, option.key), self._accent
        choose = partial(self._draft.set_option, key)
        if isinstance(value, bool):
            flip = partial(choose, not value)
            return [Switch(option.title, row, flip, id=f"{key} switch", on=value, colour=accent)]
        at, size = option.choices.index(value), row.height - 4
        arrows: list[Control] = []
        for way, step, x, angle in (("less", -1, 220, 180), ("more", 1, 42, 0)):
            rect = Rect(row.right - x, row.y, size, size)
            turn = partial(choose, option.choices[(at + step) % len(option.choices)])
            arrows.append(
                Tile("", rect, turn, id=f"{key} {way}", mark="arrow", mark_angle=angle, colour=accent)
            )
        return arrows

    def _with_rules(self, use: Callable[[AnyRules], None]) -> None:
        """Call `use` with the rules as chosen. A SetupError from either is shown."""
        draft, content = self._draft, self._offered.content
        try:
            use(rules_for(self._game.id, len(draft.seats), draft.options.model_dump(), draft.decks, content))
        except SetupError as error:
            self.refuse(error)

    def _show_rules(self, rules: AnyRules) -> None:
        page = description_of(rules).rules_page()
        self.window.open_scene(Page(self.window, self._game.title, page, self._accent, Action.RULES))

    def _deal(self) -> None:
        if self._is_as_shown():
            self._with_rules(self._open_table)
        else:
            self.refuse(self.trouble)

    def _open_table(self, rules: AnyRules) -> None:
        draft, home = self._draft, self.window.home
        room = Room.new(rules, Table(tuple(draft.seats), draft.name, draft.wager), home)
        welcome(home, room.table.seats)
        remember_choices(home, self._game.id, draft.choices)
        self._lesson.meet(self._game.id)
        self.window.go(routes.Play(room))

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
        canvas.paragraph(self.trouble, _TROUBLE, theme.NOTE, theme.ROSE, "centre")
        self.paint_controls(canvas)
