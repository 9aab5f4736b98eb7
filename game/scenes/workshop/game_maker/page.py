"""The game maker's page: the form on the left, and on the right what the loader makes of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.bots.bot import FALLBACK_LEVEL
from game.logic.content.artwork import ROOM_SIZE
from game.logic.kernel.game import LONGEST_NAME
from game.logic.kernel.seats import Seat, Table
from game.room.room import Room
from game.scenes import routes
from game.scenes.workshop.background import Background
from game.scenes.workshop.game_maker.deck_step import DeckStep
from game.scenes.workshop.game_maker.draft import GameDraft
from game.scenes.workshop.game_maker.files import (
    SavedGame,
    check_fits,
    drop_unused_rooms,
    files_of,
    new_id,
    reopened,
    saved_games,
)
from game.scenes.workshop.game_maker.power_step import PowerStep
from game.scenes.workshop.game_maker.preview import Preview, read
from game.scenes.workshop.game_maker.room_step import RoomStep
from game.scenes.workshop.game_maker.steps import RulesStep, SeatsStep
from game.scenes.workshop.page import FIELD, WorkshopPage, Workspace, footer, may_be_a_mod
from game.scenes.workshop.picker import Answer
from game.scenes.workshop.saving import save_into_mod, save_to_a_mod
from game.storage.authoring import Files
from game.storage.photos import read_photo
from game.ui import theme
from game.ui.controls import Tile
from game.ui.geometry import FIT
from game.ui.layout import Box, Confined, Slot, row
from game.ui.plates import GAP, plate, tabs
from game.ui.scrolling import Scroll

_KINDS_OF_STEP = RulesStep, PowerStep, DeckStep, SeatsStep, RoomStep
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
        self._reading = Background(self._preview.show)

    def refresh(self) -> None:
        self._saved_games = {each.game.id: each for each in saved_games(self.mods)}
        self._saved = self._saved and self._saved_games.get(self._saved.game.id)
        self._kept = self._kept.kept_up_with(self.content)
        self._change(self._draft.kept_up_with(self.content))

    def begin(self, draft: GameDraft, saved: SavedGame | None = None) -> None:
        self._kept, self._saved = draft, saved
        self._change(draft)

    def _change(self, draft: GameDraft) -> None:
        self._draft = draft
        for step in self._steps:
            step.show(draft)
        mod = self._saved.mod.id if self._saved else self.workspace.last_mod
        self._reading.ask(partial(read, draft, self._key, mod, self._preview.playable))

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

    def take_file(self, file: Path) -> None:
        if may_be_a_mod(file):
            super().take_file(file)
            return
        self._change(replace(self._draft, room=read_photo(file, ROOM_SIZE)))
        self._step = next(step for step in self._steps if isinstance(step, RoomStep))
        self.tell("The picture is the game's room, and will be saved with it.")

    def _ask_which(self) -> None:
        def reopen(saved: SavedGame) -> None:
            self.unless_unsaved(lambda: self.begin(reopened(self.mods, saved), saved))

        answers = [
            Answer(each, each.game.title, note=f"In {each.mod.name}") for each in self._saved_games.values()
        ]
        self.ask("Change which game?", answers, self._saved, reopen)

    def _save(self) -> None:
        self._reading.finish()
        if not self._preview.trial.rules:
            return
        draft, key, saved = self._draft, self._key, self._saved

        def files_in(mod: str) -> Files:
            check_fits(draft, mod)
            return files_of(draft, key, mod)

        def done() -> None:
            drop_unused_rooms(self.mods[self.workspace.last_mod])
            self.begin(self._draft, self._saved_games.get(f"{self.workspace.last_mod}:{key}"))

        if saved:
            save_into_mod(self, saved.mod.id, saved.file_names, files_in(saved.mod.id), done)
        else:
            save_to_a_mod(self, files_in, done)

    def _try(self) -> None:
        """At a table that is neither saved nor counted."""
        self._reading.finish()
        if not (rules := self._preview.trial.rules):
            return
        seats = Seat("You"), *[Seat(bot=FALLBACK_LEVEL)] * (rules.seats - 1)
        self.window.go(routes.Play(Room.new(rules, Table(seats, "Trying a game", id=""), home=None)))

    def work(self) -> None:
        self._reading.update()
        self._preview.work()

    def close(self) -> None:
        self._preview.stop()

    # The screen.

    def scrolls(self) -> list[Scroll]:
        return self._step.scrolls()

    def scroll(self, lines: int) -> None:
        if self._preview.holds(self.pointer):
            self._preview.scroll(lines)
        else:
            super().scroll(lines)

    def body(self) -> Box:
        draft, accent = self._draft, self.accent
        parent = self.game_choice(self.content.games.values(), draft.parent.id, self._start_from)
        mine = Tile("My games", FIELD, self._ask_which, id="my games", icon="folder", colour=accent)
        head = row(
            Confined(replace(parent, label="Start from"), width=420),
            Slot(
                self.text_field("name", "Its name", FIELD, draft.name, LONGEST_NAME, self._rename), grows=True
            ),
            mine if self._saved_games else None,
            gap=12,
        )
        steps = (
            Tile(
                step.title, FIT, partial(setattr, self, "_step", step),
                id=f"step {step.title.lower()}", icon=step.icon, colour=accent, chosen=step is self._step,
            )
            for step in self._steps
        )  # fmt: skip
        onward: tuple[str, Callable[[], object]] = "Save", self._save
        if self._saved and not self.unsaved:
            onward = "Set up a table", partial(self.window.go, routes.Setup(self._saved.game.id))
        buttons = footer(("save", *onward, theme.GREEN), ("try", "Try it", self._try, accent))
        preview = self._preview.box(buttons if self._preview.trial.rules else None)
        return row(plate(head, tabs(*steps), self._step.box()), preview, gap=GAP)

    def hint(self) -> str:
        if self.focus == "try":
            return "“Try it” deals it at once against bots, and keeps no record."
        if self.focus == "save":
            return "It is in the menu." if self._saved and not self.unsaved else "Saving puts it in the menu."
        return self._step.hint()
