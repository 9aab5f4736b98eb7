"""Setting up a table: its seats, decks, options, length, name and wager."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from textwrap import shorten

from game.art.faces import card_face
from game.art.icons import ICONS
from game.art.picture import Picture
from game.logic.kernel.game import Game
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Seat, Table
from game.logic.match import rules_for
from game.logic.rules_page import match_length, rules_page
from game.room.room import Room
from game.scenes import routes
from game.scenes.forms import FormScene, back_button, remove_tile, side_button
from game.scenes.lesson_offer import LessonOffer
from game.scenes.match_dialog import MatchDialog
from game.scenes.mods_dialog import ModsDialog, mods_tile
from game.scenes.nameplates import Nameplates
from game.scenes.option_list import OptionList, rule_settings
from game.scenes.partners import paint_partners, partners_tile
from game.scenes.poster import paint_showcase, poster_of
from game.scenes.rules_sheet import RulesOverlay
from game.scenes.setup.deck_chooser import DeckBox, DeckChooser
from game.scenes.setup.decks import OfferedDecks
from game.scenes.setup.draft import TableDraft, Trial
from game.storage.choices import last_choices, remember_choices
from game.storage.mods import mods_of
from game.storage.records import load_records, welcome
from game.storage.table_mods import TableMod
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import UNPLACED, Question, confirm
from game.ui.fields import Choice
from game.ui.geometry import Rect
from game.ui.pager import Tabs
from game.ui.pane import TitleSign
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

_SEATS, _RULES = Rect.between(74, 132, 1846, 866).columns(2, 30)
_PRESETS = Rect(_RULES.x, _RULES.top + 108, _RULES.width - 56, 56)
_EXTRAS = Rect(_RULES.x, _RULES.bottom - 42, _PRESETS.width, 52)
_HELP = Rect(_RULES.x, _EXTRAS.top - 56, _PRESETS.width, 92)
_OPTIONS = Rect.between(_PRESETS.left, _PRESETS.top, _PRESETS.right - 4, _HELP.top - 8)
_PARTNERS = _SEATS.inset(left=28, top=_SEATS.height - 216, right=28, bottom=28)
_MATCH, _NAME, _WAGER = (
    Rect.between(left, 887, right, 945) for left, right in ((1476, 1846), (246, 660), (780, 1446))
)
_FOOT_Y = 1008
_LESSON = Rect(_SEATS.left + 890, _FOOT_Y, 780, 92)
_TROUBLE = Rect.between(814, _FOOT_Y, 1470, _FOOT_Y)
_READ_RULES, _ONWARD = Rect(_SEATS.left + 360, _FOOT_Y, 220, 72), Rect(_RULES.right - 180, _FOOT_Y, 360, 76)
_SQUARE, _DECK_BOX = 56, 232
_HELP_ROOM = 120
"""In characters, for two lines."""
_KIND_ANSWER = UNPLACED._replace(width=290)
_LEVELS = (
    "Easy plays like a beginner, normal by rules of thumb, and an expert looks ahead. "
    "Random plays anything. None can see your cards."
)
_PRESETS_ACROSS, _PRESETS_A_PAGE = 4, 8


class SetupScene(FormScene):
    is_form = True
    onward = "Deal"

    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        last = last_choices(window.home)
        me = next(iter(load_records(window.home).people), Seat())
        self._show_game(game)
        self._offered = OfferedDecks(window.home, game)
        self._decks = self._offered.decks
        self._draft = TableDraft(game, last.get(game.id), me, self._decks)
        self._nameplates = Nameplates(self, self._draft.seats, self._accent)
        self._list_presets()
        self._warned_of: object = None
        self._decks_before: dict[str, list[str]] = {}
        """For each mod that was switched here, those that were chosen as it went off."""
        self._lesson = LessonOffer(window, self._deal)
        self.focus = "deal"

    def _show_game(self, game: Game) -> None:
        self._game, self._accent = game, Colour.of(game.colour)
        self.title_sign = TitleSign(game.title.upper(), self._accent, y=70)

    def pictures(self) -> Iterable[Picture]:
        boxed = self._draft.decks if self._draft.engine.own_decks else []
        cards = (card_face(face) for deck in boxed for face in self._decks[deck].showcase)
        poster = poster_of(self._game.id, self._offered.content)
        return [*Nameplates.pictures(_SQUARE), *cards, *poster.pictures()]

    def own_controls(self) -> Iterator[Control]:
        draft = self._draft
        yield from (*self._seat_controls(), *self._deck_controls(), *self._rule_controls())
        yield from self._extras(_EXTRAS)
        rename, bet = partial(setattr, draft, "name"), partial(setattr, draft, "wager")
        yield self.text_field("table name", "Friday night", _NAME, draft.name, MAX_NAME, rename)
        yield self.text_field("wager", "Loser buys lunch", _WAGER, draft.wager, MAX_WAGER, bet)
        yield back_button(self, _SEATS.left, _FOOT_Y)
        yield side_button("Rules", _READ_RULES, self._show_rules, id="rules", shortcut=Action.RULES)
        learner = next((seat for seat in draft.seats if seat.bot is None), Seat())
        obstacle = self._trial.obstacle
        yield from self._lesson.controls(
            self._game.id, learner, _LESSON, invites=not (self.trouble or obstacle)
        )
        yield Button(
            self.onward, _ONWARD, self._deal, id="deal", colour=theme.LILAC if obstacle else self._accent
        )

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
        if self._partnerships:
            yield partners_tile(_PARTNERS, draft.change_partners, self._accent)

    @property
    def _partnerships(self) -> tuple[tuple[int, ...], ...]:
        return rules.partnerships if (rules := self._trial.rules) else ()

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
        if self._offered.has_gone:
            self.window.toast(f"{self._game.title} has gone from the mods.")
            self.back()
            return
        self._catch_up()
        offset = self._options.scroll.offset
        super().update(seconds)
        if self._options.scroll.offset != offset:
            self.window.activity.touch()

    def _catch_up(self) -> bool:
        """Show the game and its decks as the files have them. False if a chosen one has gone."""
        shown, self._decks = self._decks, self._offered.decks
        if shown is self._decks:
            return True
        if self._offered.game != self._game:
            self._show_game(self._offered.game)
            self._draft.follow(self._game)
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
        if self.window.waiting or self._offered.has_gone or not self._catch_up():
            return False
        if (mod := self._offered.out_of_date(self._draft.decks)) and mod.problems != self._warned_of:
            self._warned_of = mod.problems
            self.trouble = f"The mod “{mod.name}” has a mistake. Mend it, or deal its last good version."
            return False
        return True

    # Mods.

    def _mods(self) -> Sequence[TableMod]:
        return self._offered.mods_at(self._draft.decks, self._decks_before)

    def _extras(self, place: Rect) -> Iterator[Control]:
        if mods := self._mods():
            left, place = place.columns(2, 10)
            yield mods_tile(mods, left, self._ask_mods, self._accent)
        yield Tile(
            "Save these rules as a game", place, self._save_as_game, id="save as game", colour=self._accent
        )

    def _save_as_game(self) -> None:
        draft = self._draft
        self.window.go(routes.GameMaker(self._game.id, draft.chosen, draft.decks[0], len(draft.seats)))

    def _ask_mods(self) -> None:
        self.window.open_scene(ModsDialog(self.window, self._mods, self._switch_mod, self._accent))

    def _switch_mod(self, mod: TableMod) -> None:
        """A deck goes with its mod and comes back with it. The game itself goes only after a question."""
        mods, game = mods_of(self.window.home), self._game.id

        def switch() -> bool:
            mods.switch(mod.id, not mod.on)
            if not (is_game_kept := game in mods.content.games):
                mods.switch(mod.id, mod.on)
            return is_game_kept

        self.window.waiting.add(
            switch, lambda done: self._follow_switch(mod) if done.result() else self._offer_to_leave(mod)
        )

    def _follow_switch(self, mod: TableMod) -> None:
        before = self._decks_before.get(mod.id, [])
        self._decks_before[mod.id], self.trouble = self._draft.decks if mod.on else [], ""
        self._offered.look()
        self._catch_up()
        for at, deck in enumerate(before):
            if deck.startswith(f"{mod.id}:") and deck in self._decks:
                self._draft.set_deck(at, deck)

    def _offer_to_leave(self, mod: TableMod) -> None:
        def leave() -> None:
            self.window.close_scene()
            switch = partial(mods_of(self.window.home).switch, mod.id, not mod.on)
            self.window.waiting.add(switch, Future.result)
            self.window.waiting.afterwards(self._offered.look)

        way = "off" if mod.on else "on"
        note = f"With {mod.name} {way}, this game leaves the menu. The Workshop's Mods page switches it back."
        confirm(self.window, f"Put {self._game.title} away?", f"Switch {way}", leave, note)

    # Rules.

    def _list_presets(self) -> None:
        self._presets = list(self._offered.content.presets_for(self._game.id))
        self._tabs = Tabs("preset", self._presets, _PRESETS_ACROSS, _PRESETS_A_PAGE)
        area = _OPTIONS.inset(top=self._tabs.height(_PRESETS) + 8)
        draft = self._draft
        settings = rule_settings(draft.game, draft.engine.switches(draft.game))
        self._options = OptionList(
            self, settings, lambda key: getattr(draft.options, key), draft.set_option, area, self._accent
        )

    def _choose_preset(self, at: int) -> None:
        self._draft.set_preset(self._presets[at], self._offered.content)

    def _rule_controls(self) -> Iterator[Control]:
        preset, rules = self._draft.preset(self._offered.content), self._trial.rules
        yield from self._tabs.controls(_PRESETS, preset, self._choose_preset, self._accent)
        yield from self._options.controls()
        length = match_length(rules) if rules else "…"
        yield Choice("Match", _MATCH, self._ask_length, id="match", value=length, colour=self._accent)

    def scrolls(self) -> list[Scroll]:
        return [self._options.scroll]

    def _ask_length(self) -> None:
        with self.refusal_shown():
            self.window.open_scene(MatchDialog(self.window, self._rules(), self._draft.set_length))

    @property
    def _trial(self) -> Trial:
        return self._draft.trial(self._offered.content)

    def _rules(self) -> AnyRules:
        """As chosen. Raises SetupError."""
        draft, content = self._draft, self._offered.content
        return rules_for(self._game.id, len(draft.seats), draft.chosen, draft.decks, content)

    def _show_rules(self) -> None:
        with self.refusal_shown():
            self.window.open_scene(RulesOverlay(self.window, self._game, rules_page(self._rules())))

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
        players = f"Always {self._game.players}" if len(self._game.seats) == 1 else self._game.players
        return ("Bots only: sit back and watch", players, "Hot-seat: pass the screen round")[min(people, 2)]

    @property
    def _help(self) -> str:
        if self.focus == "save as game":
            return "Opens the game maker with these rules, to name them and give them a place on the menu."
        if self.focus != "mods":
            return self._options.about
        in_force = " ".join(str(mod) for mod in self._mods() if mod.in_force)
        return shorten(in_force, _HELP_ROOM, placeholder="…") or "Press to see what your mods could do here."

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.repeat(
            (self, self.window.activity.touches, self.focus, self.trouble), self._paint_panels, canvas
        )

    def _paint_panels(self, canvas: Canvas) -> None:
        draft, accent = self._draft, self._accent
        custom = "" if draft.preset(self._offered.content) else "Custom"
        canvas.headed_panel(_SEATS, "Seats", accent, self._mode)
        canvas.headed_panel(_RULES, "Rules", accent, custom)
        self._paint_under_the_seats(canvas)
        canvas.box(_HELP, theme.INK, 16)
        canvas.paragraph(self._help, _HELP.inset(left=16, right=16), theme.NOTE, theme.MIST, "centre")
        for caption, field in (("Table name", _NAME), ("Wager", _WAGER)):
            canvas.text(caption, field.left - 14, field.y, theme.STRONG, theme.MIST, align="right")
        canvas.paragraph(self.trouble or self._trial.obstacle, _TROUBLE, theme.NOTE, theme.ROSE, "centre")

    def _paint_under_the_seats(self, canvas: Canvas) -> None:
        """The partners or, if the seats leave room, the game's cards and blurb."""
        draft, game, content = self._draft, self._game, self._offered.content
        top = self._seat_row(min(len(draft.seats), game.seats[-1] - 1)).bottom
        spare = Rect.between(_SEATS.left + 28, top + 20, _SEATS.right - 28, _SEATS.bottom - 24)
        if self._partnerships:
            paint_partners(canvas, tuple(draft.seats), self._partnerships, _PARTNERS)
        elif not draft.engine.own_decks:
            paint_showcase(canvas, poster_of(game.id, content), spare)
