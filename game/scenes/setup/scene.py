"""Setting up a table: its seats, decks, options, name and wager."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle, islice

from game.art.faces import card_face
from game.art.icons import ICONS
from game.art.picture import Picture
from game.logic.engines import option_words
from game.logic.kernel.game import Game
from game.logic.kernel.options import Option
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Seat, Table
from game.logic.match import rules_for
from game.logic.rules_page import rules_page
from game.room.room import Room
from game.scenes import routes
from game.scenes.forms import FormScene, back_button, remove_tile, side_button
from game.scenes.lesson_offer import LessonOffer
from game.scenes.nameplates import Nameplates
from game.scenes.rules_sheet import rules_overlay
from game.scenes.setup.deck_chooser import DeckBox, DeckChooser
from game.scenes.setup.decks import OfferedDecks
from game.scenes.setup.draft import TableDraft
from game.storage.choices import last_choices, remember_choices
from game.storage.records import load_records, welcome
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Switch, Tile
from game.ui.dialogs import UNPLACED, Question
from game.ui.geometry import Rect
from game.ui.pager import Pager
from game.ui.pane import TitleSign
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
        self.title_sign = TitleSign(game.title.upper(), self._accent, y=70)
        self._offered = OfferedDecks(window.home, game)
        self._decks = self._offered.decks
        self._draft = TableDraft(game, last.get(game.id), me, self._decks)
        self._nameplates = Nameplates(self, self._draft.seats, self._accent)
        self._options = self._draft.engine.switches(self._draft.game)
        self._words = option_words(game)
        self._list_presets()
        self._warned_of: object = None
        self._lesson = LessonOffer(window, self._deal)
        self.focus = "deal"

    def pictures(self) -> Iterable[Picture]:
        boxed = self._draft.decks if self._draft.engine.own_decks else []
        cards = (card_face(face) for deck in boxed for face in self._decks[deck].showcase)
        return [*Nameplates.pictures(_SQUARE), *cards]

    def own_controls(self) -> Iterator[Control]:
        draft = self._draft
        yield from (*self._seat_controls(), *self._deck_controls(), *self._rule_controls())
        name = Rect(_SEATS.x + 90, _FIELDS_Y, _SEATS.width - 180, 58)
        wager = Rect(_RULES.x + 60, _FIELDS_Y, _RULES.width - 120, 58)
        rename, bet = partial(setattr, draft, "name"), partial(setattr, draft, "wager")
        yield self.text_field("table name", "Friday night", name, draft.name, MAX_NAME, rename)
        yield self.text_field("wager", "Loser buys lunch", wager, draft.wager, MAX_WAGER, bet)
        yield back_button(self, _SEATS.left, _FOOT_Y)
        yield side_button("Rules", _READ_RULES, self._show_rules, id="rules", shortcut=Action.RULES)
        learner = next((seat for seat in draft.seats if seat.bot is None), Seat())
        yield from self._lesson.controls(self._game.id, learner, _LESSON, invites=not self.trouble)
        yield Button(self.onward, _ONWARD, self._deal, id="deal", colour=self._accent)

    # Seats.

    def _seat_row(self, at: int) -> Rect:
        tallest = _SQUARE + _DECK_BOX + 30 if self._draft.engine.own_decks else 76
        step = min(tallest, 640 / self._game.seats[-1])
        return Rect(_SEATS.x, _SEATS.top + 108 + step * at, _SEATS.width - 56, _SQUARE)

    def _seat_controls(self) -> Iterable[Control]:
        draft, seats = self._draft, self._game.seats
        for at, seat in enumerate(draft.seats):
            row = self._seat_row(at)
            kind = row.inset(left=row.width - 316, right=70 if len(seats) > 1 else 0)
            yield from self._nameplates.controls(at, row.inset(right=330))
            yield self._kind_tile(seat.bot, kind, partial(self._ask_kind, at), f"kind {at}")
            if len(draft.seats) > seats[0]:
                yield remove_tile(at, row, partial(self._remove, at))
        if len(draft.seats) < seats[-1]:
            yield Tile(
                "+  Add a seat", self._seat_row(len(draft.seats)), self._add, id="add", colour=self._accent
            )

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

    def _deck_controls(self) -> Iterator[Control]:
        for at, deck in enumerate(self._decks[each] for each in self._draft.decks):
            ask, name, accent = partial(self._ask_deck, at), f"deck {at}", self._accent
            if self._draft.engine.own_decks:
                rect = self._seat_row(at).moved(0, (_SQUARE + _DECK_BOX) / 2 + 10)._replace(height=_DECK_BOX)
                yield DeckBox(deck.name, rect, ask, id=name, deck=deck, colour=accent)
            elif len(self._decks) > 1:
                rect = Rect(_RULES.x + 14, _RULES.top + 42, 460, 52)
                yield Tile(f"Deck: {deck.name}", rect, ask, id=name, icon="cards", colour=accent)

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

    def _rule_controls(self) -> Iterator[Control]:
        draft, accent, tabs = self._draft, self._accent, self._tabs
        row = Rect(_RULES.x, _RULES.top + 108, _RULES.width - 56, _SQUARE)
        places = row.columns(_PRESET_TABS + 1 if tabs.has_more else len(tabs.shown), 12)
        for (at, (name, options)), rect in zip(tabs.shown, places, strict=False):
            choose, chosen = partial(setattr, draft, "options", options), options == draft.options
            yield Tile(name, rect, choose, id=f"preset {at}", chosen=chosen, colour=accent)
        if tabs.has_more:
            yield Tile("More…", places[-1], partial(tabs.turn, 1), id="presets", colour=accent)
        for at, option in enumerate(self._options):
            yield from self._option_controls(option, self._option_row(at))

    def _option_controls(self, option: Option, row: Rect) -> Iterator[Control]:
        key, value, accent = option.key, getattr(self._draft.options, option.key), self._accent
        choose = partial(self._draft.set_option, key)
        if isinstance(value, bool):
            yield Switch(
                self._words[option.key].title,
                row,
                partial(choose, not value),
                id=f"{key} switch",
                on=value,
                colour=accent,
            )
            return
        at, size = option.choices.index(value), row.height - 4
        for way, step, x, mark in (("less", -1, 220, "left"), ("more", 1, 42, "right")):
            rect = Rect(row.right - x, row.y, size, size)
            turn = partial(choose, option.choices[(at + step) % len(option.choices)])
            yield Tile("", rect, turn, id=f"{key} {way}", mark=mark, colour=accent)

    def _rules(self) -> AnyRules:
        """As chosen. Raises SetupError."""
        draft, content = self._draft, self._offered.content
        return rules_for(self._game.id, len(draft.seats), draft.options.model_dump(), draft.decks, content)

    def _show_rules(self) -> None:
        with self.refusal_shown():
            self.window.open_scene(rules_overlay(self.window, self._game, rules_page(self._rules())))

    def _deal(self) -> None:
        if not self._is_as_shown():
            self.refuse(self.trouble)
            return
        draft, home = self._draft, self.window.home
        with self.refusal_shown():
            room = Room.new(self._rules(), Table(tuple(draft.seats), draft.name, draft.wager), home)
            welcome(home, room.table.seats)
            remember_choices(home, self._game.id, draft.choices)
            self._lesson.meet(self._game.id)
            self.window.go(routes.Play(room))

    @property
    def _mode(self) -> str:
        people = sum(seat.bot is None for seat in self._draft.seats)
        modes = "Bots only: sit back and watch", self._game.players, "Hot-seat: pass the screen round"
        return modes[min(people, 2)]

    def paint_behind(self, canvas: Canvas) -> None:
        draft, accent = self._draft, self._accent
        custom = "" if draft.options in self._presets.values() else "Custom"
        canvas.headed_panel(_SEATS, "Seats", accent, self._mode)
        canvas.headed_panel(_RULES, "Rules", accent, custom)
        about = "Point at an option to see what it does."
        for at, option in enumerate(self._options):
            if self.focus.startswith(f"{option.key} "):
                about = self._words[option.key].about
            if not isinstance(value := getattr(draft.options, option.key), bool):
                row = self._option_row(at)
                canvas.text(self._words[option.key].title, row.left + 20, row.y, theme.STRONG, align="left")
                canvas.text(str(value).title(), row.right - 131, row.y, theme.LABEL, accent, room=120)
        help_area = Rect(_RULES.x, _RULES.bottom - 48, _RULES.width - 56, 72)
        canvas.box(help_area, theme.INK, 16)
        canvas.paragraph(about, help_area.grown(-16), theme.NOTE, theme.MIST, "centre")
        canvas.text("Table name", _SEATS.left + 4, _FIELDS_Y, theme.STRONG, theme.MIST, align="left")
        canvas.text("Wager", _RULES.left + 4, _FIELDS_Y, theme.STRONG, theme.MIST, align="left")
        canvas.paragraph(self.trouble, _TROUBLE, theme.NOTE, theme.ROSE, "centre")


class RoomSetup(SetupScene):
    """For the leader of a LAN room, with the room's seats in place of its own."""

    onward = "Use these"

    def __init__(self, window: Window, room: routes.RoomSetup) -> None:
        super().__init__(window, room.lobby.game)
        self._room, draft, plan = room, self._draft, room.lobby.plan
        draft.seats[:], draft.options = room.lobby.seats, draft.engine.read_options(draft.game, plan.options)
        draft.name, draft.wager = plan.name, plan.wager
        for at, deck in enumerate(islice(cycle(plan.decks or [draft.game.deck]), len(draft.decks))):
            draft.set_deck(at, deck if deck in self._decks else draft.game.deck)

    @property
    def _mode(self) -> str:
        return "As they stand in the lobby"

    def _seat_controls(self) -> list[Control]:
        return []

    def _deal(self) -> None:
        draft = self._draft
        with self.refusal_shown():
            self._rules()  # which says if they cannot be played
            options, decks = draft.options.model_dump(), tuple(draft.decks)
            self._room.arrange(options=options, decks=decks, name=draft.name, wager=draft.wager)
            self.back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for at, seat in enumerate(self._draft.seats):
            self._room.paint_seat(canvas, self._room.lobby, seat, self._seat_row(at))
