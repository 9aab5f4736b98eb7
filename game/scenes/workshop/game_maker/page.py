"""The game maker's page: the form on the left, and on the right what the loader makes of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.bots.bot import FALLBACK_LEVEL
from game.logic.kernel.game import LONGEST_NAME
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Seat, Table
from game.room.room import Room
from game.scenes import routes
from game.scenes.workshop.game_maker.deck_step import DeckStep
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.files import (
    SavedGame,
    check_fits,
    files_of,
    new_id,
    reopened,
    saved_games,
)
from game.scenes.workshop.game_maker.power_step import PowerStep
from game.scenes.workshop.game_maker.preview import PANEL, Preview
from game.scenes.workshop.game_maker.steps import FORM, RulesStep, SeatsStep
from game.scenes.workshop.game_maker.trial import trial_of
from game.scenes.workshop.page import FIELD, WorkshopPage, Workspace, footer, top_row
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.saving import save_into_mod, save_to_a_mod
from game.storage.authoring import Files
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import side_by_side
from game.ui.scrolling import Scroll

_TOP = top_row(FORM)
_STEPS = _TOP.moved(0, FIELD + 14)._replace(height=FIELD + 6)
_KINDS_OF_STEP = RulesStep, PowerStep, DeckStep, SeatsStep
_FIRST_PARENT = "crazy_eights"


class GameMaker(WorkshopPage):
    id, title, icon, accent = "game maker", "Game maker", "rules", theme.CYAN

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        games = self.content.games
        parent = games.get(_FIRST_PARENT) or next(iter(games.values()))
        self._draft = self._kept = GameDraft.based_on(self.content, parent)
        self._saved: SavedGame | None = None
        """Where the draft was last saved, and will be again."""
        self._steps = [kind(self, self._draft, self._change) for kind in _KINDS_OF_STEP]
        self._step, self._preview = self._steps[0], Preview(self)

    def refresh(self) -> None:
        self._saved_games = {each.game.id: each for each in saved_games(self.mods)}
        self._saved = self._saved and self._saved_games.get(self._saved.game.id)
        self._kept = self._kept.kept_up_with(self.content)
        self._change(self._draft.kept_up_with(self.content))

    def begin(self, draft: GameDraft, saved: SavedGame | None = None) -> None:
        self._kept, self._saved = draft, saved
        self._change(draft)

    def _change(self, draft: GameDraft) -> None:
        self._draft, self._trial = draft, trial_of(draft)
        for step in self._steps:
            step.show(draft)
        self._preview.show(draft, self._trial)
        mod = self._saved.mod.id if self._saved else self.workspace.last_mod
        self._preview.show_files(files_of(draft, self._key, mod))

    @property
    def _key(self) -> str:
        """A saved game keeps its id when it is renamed, since records and other games go by that."""
        return self._saved.key if self._saved else new_id(self._draft)

    @property
    def unsaved(self) -> str:
        return "" if self._draft == self._kept else self._draft.name.strip() or "your game"

    @property
    def warnings(self) -> list[str]:
        """None while the draft is unsaved, since its new cards are in no deck until then."""
        return [] if self.unsaved else super().warnings

    # Starting, saving and playing.

    def _start_from(self, game_id: str) -> None:
        blank, name = GameDraft.based_on(self.content, self.content.games[game_id]), self._draft.name
        if self._saved or replace(self._draft, name=self._kept.name) != self._kept:
            self.unless_unsaved(partial(self.begin, blank))
            return
        is_named = name != self._kept.name
        self.begin(blank)
        if is_named:  # the name comes along, so nothing is lost
            self._rename(name)

    def _rename(self, name: str) -> None:
        self._change(replace(self._draft, name=name))

    def _ask_which(self) -> None:
        def reopen(saved: SavedGame) -> None:
            self.unless_unsaved(lambda: self.begin(reopened(self.mods, saved), saved))

        answers = [
            Answer(each, each.game.title, note=f"In {each.mod.name}") for each in self._saved_games.values()
        ]
        self.ask("Change which game?", answers, self._saved, reopen)

    def _save(self) -> None:
        draft, key, saved = self._draft, self._key, self._saved

        def files_in(mod: str) -> Files:
            check_fits(draft, mod)
            return files_of(draft, key, mod)

        def done() -> None:
            self.begin(self._draft, self._saved_games.get(f"{self.workspace.last_mod}:{key}"))

        if saved:
            save_into_mod(self, saved.mod.id, saved.file_names, files_in(saved.mod.id), done)
        else:
            save_to_a_mod(self, files_in, done)

    def _try(self, rules: AnyRules) -> None:
        """At a table that is neither saved nor counted."""
        seats = Seat("You"), *[Seat(bot=FALLBACK_LEVEL)] * (rules.seats - 1)
        self.window.go(routes.Play(Room.new(rules, Table(seats, "Trying a game", id=""), home=None)))

    def work(self) -> None:
        self._preview.work()

    def close(self) -> None:
        self._preview.stop()

    # The screen.

    def scrolls(self) -> list[Scroll]:
        return self._step.scrolls()

    def scroll(self, lines: int) -> None:
        if PANEL.holds(self.pointer):
            self._preview.scroll(lines)
        else:
            super().scroll(lines)

    def own_controls(self) -> Iterator[Control]:
        draft, accent, games = self._draft, self.accent, self.content.games.values()
        parent, name, mine = side_by_side([400, _TOP.width - 640, 220], _TOP.x, _TOP.y, FIELD, 10)
        name = name if self._saved_games else _TOP.inset(left=name.left - _TOP.left)
        yield replace(self.game_choice(parent, games, draft.parent.id, self._start_from), label="Start from")
        yield self.text_field("name", "Its name", name, draft.name, LONGEST_NAME, self._rename)
        if self._saved_games:
            yield Tile("My games", mine, self._ask_which, id="my games", icon="folder", colour=accent)
        for step, rect in zip(self._steps, _STEPS.columns(len(self._steps), 10), strict=True):
            tab = partial(Tile, id=f"step {step.title.lower()}", icon=step.icon, colour=accent)
            yield tab(step.title, rect, partial(setattr, self, "_step", step), chosen=step is self._step)
        yield from self._step.controls()
        yield from self._preview.controls()
        if rules := self._trial.rules:
            onward: tuple[str, Callable[[], object]] = "Save", self._save
            if self._saved and not self.unsaved:
                onward = "Set up a table", partial(self.window.go, routes.Setup(self._saved.game.id))
            yield from footer(
                PANEL, ("save", *onward, theme.GREEN), ("try", "Try it", partial(self._try, rules), accent)
            )

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.panel(FORM)
        self._step.paint(canvas)
        self._preview.paint(canvas)

    def hint(self) -> str:
        if self.focus == "try":
            return "“Try it” deals it at once against bots, and keeps no record."
        if self.focus == "save":
            return "It is in the menu." if self._saved and not self.unsaved else "Saving puts it in the menu."
        return self._step.hint()
