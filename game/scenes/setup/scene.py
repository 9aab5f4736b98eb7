"""Setting up a table: its seats, decks, options, length, name and wager."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.art.faces import card_face
from game.art.picture import Picture
from game.logic.english import counted
from game.logic.kernel.game import Game
from game.logic.kernel.rivals import RIVALS
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Seat, Table
from game.logic.match import rules_for
from game.logic.rules_page import match_length, rules_page
from game.room.room import Room
from game.scenes import routes, seating
from game.scenes.forms import FormScene, side_button
from game.scenes.lesson_offer import LessonOffer
from game.scenes.match_dialog import MatchDialog
from game.scenes.mods_dialog import ModsDialog, mods_tile
from game.scenes.option_list import OptionList, rule_settings
from game.scenes.poster import Poster, poster_of
from game.scenes.rules_sheet import RulesOverlay
from game.scenes.seating import GAP, SLIM, BigButton, Place, filling
from game.scenes.setup.deck_chooser import DeckBox, DeckChooser
from game.scenes.setup.decks import OfferedDecks
from game.scenes.setup.draft import TableDraft, Trial
from game.scenes.setup.how_to_play import RULES_BUTTON, SHEET, HowToPlay
from game.scenes.setup.mod_switches import ModSwitches
from game.scenes.setup.presets import MoreRules, Presets
from game.scenes.setup.seats import SeatEditor
from game.storage.choices import last_choices, remember_choices
from game.storage.records import load_records, welcome
from game.storage.table_mods import TableMod
from game.ui import theme
from game.ui.actions import ARROWS, Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.fields import Choice
from game.ui.geometry import FIT, Point, Rect, at_least
from game.ui.layout import Box, Controls, Paragraph, Pinned, Slot, column, row, spring
from game.ui.plates import headed, inset
from game.ui.scrolling import Scroll
from game.ui.theme import Colour
from game.ui.window import Window

_LESSON = SHEET.inset(top=SHEET.height - 96)
_DECK_BOX, _BAR = 210, 28
_MORE_RULES = at_least(width=172)


class SetupScene(FormScene):
    onward = "Deal"

    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        last = last_choices(window.home)
        me = next(iter(load_records(window.home).people), Seat())
        self._show_game(game)
        self._offered = OfferedDecks(window.home, game)
        self._decks = self._offered.decks
        self._draft = TableDraft(game, last.get(game.id), me, self._decks)
        self._seats = SeatEditor(self, self._draft, self._accent, self._ask_deck)
        self._lesson = LessonOffer(window, self._deal)
        self._how_to_play, self._rules_tried = HowToPlay(), self._trial.rules
        self._explain_rules()
        self._shows_options = self._is_steered_by_keys = False
        self._list_presets()
        self._warned_of: object = None
        self._switches = ModSwitches(window, self._offered, self._draft, self._follow_switch)
        self.focus = "deal"

    def _show_game(self, game: Game) -> None:
        self._game, self._accent = game, Colour.of(game.colour)
        self.backdrop, self._sign = seating.room_of(game), seating.sign_of(game)

    @property
    def _poster(self) -> Poster:
        return poster_of(self._game.id, self._offered.content)

    def pictures(self) -> Iterable[Picture]:
        boxed = self._draft.decks if self._draft.engine.own_decks else []
        cards = (card_face(face) for deck in boxed for face in self._decks[deck].showcase)
        stage = seating.stage_pictures(self._game, self._poster, self._draft.full_table, self.look)
        return [*stage, *cards, *self._how_to_play.pictures()]

    def arrange(self) -> Box:
        look, stage = self.look, seating.stage_of(self.look)
        in_place: list[Control] = [side_button("Back", seating.WAY_OUT, super().back, id="back")]
        if mods := self._mods():
            in_place.append(mods_tile(mods, seating.CORNER, self._ask_mods, self._accent))
        if not self._shows_options:
            onward = self._onward_button(BigButton, stage.button)
            in_place += [onward, *self._seat_controls(), *self._deck_boxes()]
        options = Pinned(self._option_plate(), stage.ring) if self._shows_options else None
        aside = Controls(lambda _: self._aside_controls())
        return seating.on_stage(look, in_place, self._terms(), self._preset_cards(), options, aside)

    def arranged_for(self) -> object:
        draft, sheet = self._draft, self._how_to_play.scroll.rows
        choices = *draft.seats, draft.options, draft.decks, draft.name, draft.wager
        return choices, self._typing, self._enter_deals, sheet

    @property
    def _inputs(self) -> int:
        """`arranged_for` has all that changes without a press, so moving the focus lays nothing out."""
        return 0

    def _terms(self) -> Box:
        draft, rules = self._draft, self._trial.rules
        rename, bet = partial(setattr, draft, "name"), partial(setattr, draft, "wager")
        name = self.text_field(
            "table name", "Table name", SLIM._replace(width=220), draft.name, MAX_NAME, rename
        )
        wager = self.text_field(
            "wager", "Wager: loser buys lunch", SLIM._replace(width=350), draft.wager, MAX_WAGER, bet
        )
        length = match_length(rules) if rules else "…"
        match = Choice("Match", SLIM, self._ask_length, id="match", value=length, colour=self._accent)
        deck = None if self._shows_options else self._deck_tile()
        return row(*map(filling, (name, wager, match, deck, self._partners_tile())), gap=GAP)

    # The way onward. Enter takes it, unless the keys have put the focus on something else.

    def _onward_button(self, kind: type[Button], rect: Rect) -> Button:
        colour, key = theme.LILAC if self._trial.obstacle else theme.GOLD, "Enter" * self._enter_deals
        return kind(self.onward, rect, self._deal, id="deal", colour=colour, key=key)

    @property
    def _enter_deals(self) -> bool:
        is_steered = self._is_steered_by_keys or self.window.by_controller
        return not self._typing and (self.focus == "deal" or not is_steered)

    def hover(self, point: Point) -> None:
        focus = self.focus
        super().hover(point)
        self._is_steered_by_keys &= self.focus == focus

    def pointer_down(self, point: Point) -> None:
        self._is_steered_by_keys = False
        super().pointer_down(point)

    def act(self, action: Action) -> None:
        if action == Action.CONFIRM and self._enter_deals:
            self.focus = "deal"
        self._is_steered_by_keys |= action in (*ARROWS, Action.NEXT, Action.PREVIOUS) or bool(self._typing)
        super().act(action)

    def back(self) -> None:
        if self._shows_options:
            self._toggle_options()
        else:
            super().back()

    # Seats.

    @property
    def _places(self) -> Sequence[Place]:
        """One for each seat, and one to add a seat at if there is room."""
        return seating.places_for(min(len(self._draft.seats) + 1, self._game.seats[-1]), self.look)

    def _seat_controls(self) -> Iterator[Control]:
        return self._seats.controls(self._places, self._partnerships)

    @property
    def _partnerships(self) -> tuple[tuple[int, ...], ...]:
        return rules.partnerships if (rules := self._trial.rules) else ()

    def _partners_tile(self) -> Tile | None:
        return (
            seating.partners_tile(self._draft.change_partners, self._accent) if self._partnerships else None
        )

    # Decks.

    def _deck_boxes(self) -> Iterator[Control]:
        decks, ring = (
            self._draft.decks if self._draft.engine.own_decks else [],
            seating.stage_of(self.look).ring,
        )
        for at, deck in enumerate(self._decks[each] for each in decks):
            rect = ring.inset(top=ring.height - _DECK_BOX).columns(len(decks), GAP)[at]
            yield DeckBox(
                deck.name, rect, partial(self._ask_deck, at), id=f"deck {at}", deck=deck, colour=self._accent
            )

    def _deck_tile(self) -> Tile | None:
        if self._draft.engine.own_decks or len(self._decks) == 1:
            return None
        label, ask = f"Deck: {self._decks[self._draft.decks[0]].name}", partial(self._ask_deck, 0)
        return Tile(label, SLIM, ask, id="deck 0", icon="cards", colour=self._accent)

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
            super().back()
            return
        self._catch_up()
        super().update(seconds)
        # The examples take some milliseconds to find, so they wait for the frame after a change.
        before, self._rules_tried = self._rules_tried, self._trial.rules
        if before is self._rules_tried:
            self._explain_rules()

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
        self.rearrange()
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
        return self._switches.listing()

    def _maker_tile(self) -> Tile | None:
        return Tile(
            "Save these rules as a game", SLIM, self._save_as_game, id="save as game", colour=self._accent
        )

    def _save_as_game(self) -> None:
        draft = self._draft
        self.window.go(routes.GameMaker(self._game.id, draft.chosen, draft.decks[0], len(draft.seats)))

    def _ask_mods(self) -> None:
        self.window.open_scene(ModsDialog(self.window, self._mods, self._switches.switch, self._accent))

    def _follow_switch(self) -> None:
        self.trouble = ""
        self._catch_up()

    # Rules.

    def _list_presets(self) -> None:
        draft = self._draft
        self._presets = Presets(self._game, self._offered.content)
        settings = rule_settings(draft.game, draft.engine.switches(draft.game))
        self._options = OptionList(
            self, settings, lambda key: getattr(draft.options, key), draft.set_option, FIT, self._accent
        )

    def _preset_cards(self) -> Box:
        draft, content = self._draft, self._offered.content
        preset, choose = draft.preset(content), partial(draft.set_preset, content=content)
        note = counted(self._options.scroll.rows, "option") if preset else "Custom"
        more = MoreRules(
            "More rules", _MORE_RULES, self._toggle_options, id="more rules", note=note,
            chosen=self._shows_options, is_ticked=not preset, colour=theme.GOLD,
        )  # fmt: skip
        cards = Controls(partial(self._presets.controls, self.look, preset, choose), grows=True)
        return row(cards, Slot(more, is_tall=True), gap=GAP)

    def _toggle_options(self) -> None:
        self._shows_options, self.focus = not self._shows_options, "more rules"

    def _option_plate(self) -> Box:
        """It takes the table's place, so that the presets and the sheet of rules can be seen to follow it."""
        done = side_button("Done", at_least(width=170), self._toggle_options, id="done")
        foot = row(
            self._maker_tile(), spring(), done, self._onward_button(Button, at_least(width=240)), gap=GAP
        )
        about = inset(
            Box(
                height=max(2 * theme.NOTE.size * theme.LINE_SPACING, 2 * self.look.height(theme.NOTE)) - 8,
                name="help",
            )
        )
        content = column(Controls(self._option_rows, grows=True), about, foot, gap=GAP)
        return headed("MORE RULES", content, self._accent, self._deck_tile() or Box())

    def _option_rows(self, area: Rect) -> Sequence[Control]:
        self._options.fit(area.inset(right=_BAR))
        return self._options.controls()

    def _explain_rules(self) -> None:
        if rules := self._trial.rules:
            sheet = SHEET.inset(bottom=_LESSON.height if self._lesson.is_open(self._game.id) else 0)
            self._how_to_play.show(rules, self.look, sheet)

    def _aside_controls(self) -> Iterator[Control]:
        yield side_button("Rules", RULES_BUTTON, self._show_rules, id="rules", shortcut=Action.RULES)
        yield from self._how_to_play.controls()
        if self._lesson.is_open(self._game.id):
            learner = next((seat for seat in self._draft.seats if seat.bot is None), Seat())
            yield self._lesson.banner(self._game.id, learner, _LESSON)

    def scrolls(self) -> list[Scroll]:
        return [*[self._options.scroll] * self._shows_options, self._how_to_play.scroll]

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
    def _caption(self) -> str:
        if about := self._presets.about(self.focus):
            return about
        seats = {f"kind {at}": seat for at, seat in enumerate(self._draft.seats)}
        if (seat := seats.get(self.focus)) and (rival := RIVALS.get(seat.rival)):
            return f"{seat.name} · {rival.manner}"
        if self.focus == "mods":
            in_force = " ".join(str(mod) for mod in self._mods() if mod.in_force)
            return in_force or "Press to see what your mods could do here."
        return self._company

    @property
    def _company(self) -> str:
        if self._partnerships:
            return seating.sides_in_words(self._draft.seats, self._partnerships)
        people = sum(seat.bot is None for seat in self._draft.seats)
        players = f"Always {self._game.players}" if len(self._game.seats) == 1 else self._game.players
        return ("Bots only: sit back and watch", players, "Hot-seat: pass the screen round")[min(people, 2)]

    @property
    def _help(self) -> str:
        if self.focus == "save as game":
            return "Opens the game maker with these rules, to name them and give them a place on the menu."
        return self._options.about

    def paint_behind(self, canvas: Canvas) -> None:
        if not self._shows_options:
            canvas.still(seating.paint_table, self.backdrop, self._poster, len(self._places))
        trouble, caption = self.trouble or self._trial.obstacle, self._caption
        canvas.still(seating.paint_sign, self._sign, caption, trouble)
        self._how_to_play.paint(canvas)
        super().paint_behind(canvas)
        if self._shows_options:
            self._options.stripe(canvas)
            canvas.still(_paint_help, self._help, self.placed["help"])


def _paint_help(canvas: Canvas, words: str, area: Rect) -> None:
    Paragraph(words, theme.NOTE, theme.MIST, "centre").paint(canvas, area.grown(4))
