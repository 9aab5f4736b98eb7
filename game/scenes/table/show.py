"""The table as it is seen: each update's events are acted out, and then everything settles to its view."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Event
from game.logic.kernel.view import View
from game.room.connection import Connection, Update
from game.room.hot_seat import Covering
from game.scenes.portrait import expert_star, portrait
from game.scenes.table.animator import Animator
from game.scenes.table.felt import title_sign
from game.scenes.table.hand import Hand
from game.scenes.table.hud import BADGE_SIZE, Hud
from game.scenes.table.layout import set_back
from game.scenes.table.presenter import AnyPresenter, Script
from game.scenes.table.stage import Stage
from game.scenes.table.tableau import Tableau, Zone, hand_of
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite, paint_sprites
from game.ui.fireworks import Fireworks
from game.ui.motion import Pose
from game.ui.theme import PACES
from game.ui.window import Window

_LOG_LINES = 12
_LAST_LOOK = 1.0


class Show:
    def __init__(
        self, window: Window, connection: Connection, presenter: type[AnyPresenter], first: Update
    ) -> None:
        rules, table = connection.rules, connection.table
        self._settings, self._people = window.settings, connection.people
        self.tableau = Tableau(rules.pack, self._poses)
        self.stage = Stage(table, self.tableau, Fireworks(window.settings), window.audio)
        self.presenter = presenter(rules, self.stage)
        self.hand = Hand(self.presenter, window.settings)
        self.hud = Hud(self.presenter)
        self.animator = Animator()
        self.is_last_look = False
        """Whether a hand whose turn has passed is still face up, to show its owner their new cards."""
        self._settled: View | None = None
        self.near = (*connection.people, 0)[0]
        self._seat_everyone(first.view)
        self.log = deque[str](maxlen=_LOG_LINES)
        """The latest events, as far as they have been shown."""
        self.recall(first.view.history[: len(first.view.history) - len(first.events)])

    def recall(self, history: Sequence[Event]) -> None:
        """Put in words what has happened so far, where it was not acted out."""
        self.log.clear()
        self.log.extend(event.tell(self.stage.table.names) for event in history[-_LOG_LINES:])
        if self.log:
            self.hud.announce(self.log[-1])

    def pictures(self) -> Iterator[Picture]:
        presenter = self.presenter
        yield from (self.tableau.back, title_sign(presenter.rules.game.title, presenter.accent))
        yield from self.tableau.pictures
        yield from (portrait(seat.avatar) for seat in self.stage.table.seats)
        yield from (emoji(badge, BADGE_SIZE) for badge in presenter.badges.values())
        yield expert_star()
        yield from presenter.pictures()

    def queue(self, update: Update) -> None:
        if isinstance(update, Covering):
            self.animator.finish()
            self.hud.announce("")  # a refusal may name a card
            self.is_last_look = bool(update.last_look)
        self.animator.add(self._act_out(update))
        self.animator.update(0)
        # Only now, so that the cards being played have left the hand face up.
        if isinstance(update, Covering) and not self.is_last_look:
            self._turn_down(update)

    def _turn_down(self, covering: Covering) -> None:
        self.hand.picked = []
        self.mark_hand(None, None)
        for sprite in () if covering.view.open_hands else self.tableau.zones[hand_of(covering.seat)]:
            sprite.turn_to(None, at_once=True)

    def update(self, seconds: float) -> None:
        # A table on another computer does not wait for the show, which hurries the more it is left behind.
        paced = seconds * PACES[self._settings.speed] * max(1, self.animator.backlog) ** 2
        self.stage.time += 0 if self._settings.reduced_motion else seconds
        self.stage.let_speech_fade(seconds)
        self.animator.update(paced)
        self.tableau.update(paced)
        self.stage.fireworks.update(min(paced, 2 * seconds))
        self.presenter.update(paced)
        self.hud.update(paced, seconds)

    def follow_settings(self) -> bool:
        """Sort the hands afresh if their order was changed. Returns whether it was."""
        is_changed = self.hand.follow(self._settings)
        if is_changed and self._settled and not self.animator.busy:
            self._settle(self._settled)
        return is_changed

    def mark_hand(self, is_usable: Callable[[Card], bool] | None, pointed: int | None) -> None:
        if (is_usable, pointed) != (self.hand.is_usable, self.hand.pointed):
            self.hand.is_usable, self.hand.pointed = is_usable, pointed
            self.tableau.rearrange()

    def paint(self, canvas: Canvas) -> None:
        """All but the near hand, which goes over the buttons."""
        canvas.still(self.presenter.paint_felt)
        if self._settled:
            self.presenter.paint_marks(canvas, self._settled)
        if self.presenter.dealing or self.presenter.keeps_stock_in_sight:
            canvas.still(self.presenter.paint_stock, self.presenter.stock_size, not self.presenter.dealing)
        self.tableau.paint(canvas, but=hand_of(self.near))
        self.hud.paint_seats(canvas)

    def paint_near_hand(self, canvas: Canvas) -> None:
        paint_sprites(canvas, sorted(self.tableau.zones[hand_of(self.near)], key=lambda sprite: sprite.held))

    def _act_out(self, update: Update) -> Script:
        view, names = update.view, self.stage.table.names
        seen = (isinstance(update, Covering) and update.last_look) or update
        self.stage.viewer = self.hand.seat = seen.view.seat
        if update.is_new_deal:
            self.hand.forget_arrangements()
            self.stage.speech.clear()
            self.hud.clear()
            self.log.clear()
            self._settled = None
            self._seat_everyone(view)
        self.presenter.chain = 0
        for event in seen.events:
            self.log.append(event.tell(names))
            self.hud.announce(self.log[-1])
            yield from self.presenter.perform(event)
        if seen is not update:
            self._settle(seen.view)
            yield _LAST_LOOK * PACES[self._settings.speed]  # as long at any speed
            self.is_last_look, self.stage.viewer, self.hand.seat = False, None, None
        self._settle(view)
        self.hud.show(view, update.standings)

    def _seat_everyone(self, view: View) -> None:
        """Turn the table toward whoever holds the screen, or is about to."""
        if view.seat is not None:
            self.near = view.seat
        elif view.turn in self._people:
            self.near = view.turn
        self.stage.spots = self.presenter.spots(view.order, self.near)
        self.tableau.rearrange()

    def _settle(self, view: View) -> None:
        self._settled = view
        self._seat_everyone(view)
        self.presenter.settle(view)
        hands: dict[Zone, list[Card] | list[None]] = {}
        for seat, size in enumerate(view.hand_sizes):
            cards = view.hand if seat == view.seat else view.open_hands[seat] if view.open_hands else ()
            hands[hand_of(seat)] = self.hand.ordered(cards) or [None] * size
        self.tableau.settle({**self.presenter.contents(view), **hands})

    def _poses(self, zone: Zone, sprites: list[CardSprite]) -> list[Pose]:
        if zone == hand_of(self.near):
            poses = self.hand.poses(sprites)
            is_watched = not (self._people or any(sprite.card for sprite in sprites))
            return list(map(set_back, poses)) if is_watched else poses
        if zone.name != "hand" or zone.seat is None:
            return self.presenter.poses(zone, sprites)
        for sprite in sprites:
            sprite.halo, sprite.dimmed = None, False
        return self.presenter.far_hand(
            zone.seat, len(sprites), face_up=any(sprite.card for sprite in sprites)
        )
