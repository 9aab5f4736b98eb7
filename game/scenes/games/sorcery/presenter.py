"""Sorcery on the table: two boards, life and magic, and each step of a move in the order it resolves."""

from collections.abc import Iterator, Sequence

from game.art.picture import Picture
from game.art.svg import emoji
from game.logic.english import signed
from game.logic.games.sorcery import Minion, Ritual, Sorcery, SorceryView, events
from game.logic.kernel.cards import Face
from game.logic.kernel.events import Dealt, Drew, Event
from game.scenes.games.sorcery import layout
from game.scenes.games.sorcery.tokens import Token, token_pictures
from game.scenes.table.felt import paint_cloth, paint_neon_rim, paint_title
from game.scenes.table.layout import Spot
from game.scenes.table.presenter import Presenter, Script
from game.scenes.table.sorting import Rank
from game.scenes.table.stage import Stage
from game.scenes.table.tableau import Contents, Zone, hand_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import CardSprite
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose

_CASTING = Zone("casting")
_HEART, _GEM, _ICON = "❤️", "💎", 52
_LUNGE_SECONDS = 0.16


class DuelPresenter(Presenter[Sorcery, SorceryView]):
    accent = theme.VIOLET
    sorts_hand = keeps_stock_in_sight = False
    stock = Pose(layout.BOARD.x, layout.BOARD.y, scale=0.84)
    note_foot = 136
    info_y = layout.BOARD.y

    def __init__(self, rules: Sorcery, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.tokens: dict[int, Token] = {}
        """By id, in the order that they stand from the left."""
        self._life, self._magic, self._decks = [0, 0], [0, 0], [0, 0]
        self._near = 0
        self._lunging: Token | None = None

    def pictures(self) -> Iterator[Picture]:
        yield from token_pictures({card: self.rules.faces[card] for card in self.rules.pack.cards})
        yield from (emoji(_HEART, _ICON), emoji(_GEM, _ICON), self.banner_sign("DEFEATED!"))

    # The table at rest.

    def spots(self, order: Sequence[int], near: int) -> dict[int, Spot]:
        self._near = near
        return {seat: layout.seat_spot(near=seat == near) for seat in order}

    def near_hand(self, count: int) -> list[Pose]:
        return layout.near_hand(count)

    def rank_of(self, face: Face) -> Rank:
        return face.cost, face.name

    def far_hand(self, seat: int, count: int, *, face_up: bool) -> list[Pose]:
        return layout.far_hand(count)

    def contents(self, view: SorceryView) -> Contents:
        return {}

    def poses(self, zone: Zone, sprites: Sequence[CardSprite]) -> list[Pose]:
        return [layout.CASTING] * len(sprites)

    def caption(self, seat: int, role: str, score: int) -> str:
        return f"{role or f'Deck {self._decks[seat]}'} · Won {score}"

    def settle(self, view: SorceryView) -> None:
        self._life, self._magic, self._decks = list(view.life), list(view.magic), list(view.deck_sizes)
        before, self.tokens = self.tokens, {}
        pieces: list[Minion | Ritual | None] = [*view.boards[0], *view.boards[1], *view.rituals]
        for piece in filter(None, pieces):
            self.tokens[piece.id] = before.get(piece.id) or self._token(piece, None)
            self.tokens[piece.id].become(piece)
        self._arrange(put=[token for id_, token in self.tokens.items() if id_ not in before])

    def _token(self, piece: Minion | Ritual, start: Pose | None) -> Token:
        sprite = CardSprite(start or layout.CASTING)
        sprite.turn_to(self.tableau.picture(piece.card), at_once=True)
        return Token(piece, sprite, self.rules.faces)

    def _arrange(self, put: Sequence[Token] = ()) -> None:
        for seat in (0, 1):
            own = [token for token in self.tokens.values() if token.piece.seat == seat]
            near = seat == self._near
            row = iter(layout.minions(sum(isinstance(token.piece, Minion) for token in own), near=near))
            for token in own:
                pose = next(row) if isinstance(token.piece, Minion) else layout.ritual(near=near)
                if token in put:
                    token.sprite.glide.put(pose)
                else:
                    token.sprite.glide.send(pose, theme.FLIGHT_SECONDS)

    def place_of(self, seat: int, piece_id: int | None = None) -> Point:
        """Where a minion or ritual stands, or else its player."""
        x, y, *_ = (
            self.tokens[piece_id].sprite.glide.goal if piece_id in self.tokens else self.stage.spots[seat]
        )
        return Point(x, y)

    def update(self, seconds: float) -> None:
        for token in self.tokens.values():
            token.update(seconds)

    def paint_felt(self, canvas: Canvas) -> None:
        board = layout.BOARD
        if canvas.look.cloth == "usual":
            canvas.box(board, theme.DUSK.faded(0.5), 64, to=theme.INK.faded(0.75), radial=True)
        else:
            paint_cloth(canvas, board, canvas.look.cloth, 64)
        paint_neon_rim(canvas, board, self.accent, 64)
        paint_title(canvas, self.rules.game.title, self.accent)
        canvas.box(Rect(board.x, board.y, board.width - 80, 3), self.accent.faded(0.5), 1)

    def paint_marks(self, canvas: Canvas, view: SorceryView) -> None:
        for seat, (x, y, _) in self.stage.spots.items():
            canvas.still(_paint_purse, x, y + 154, self._life[seat], self._magic[seat])
        for token in sorted(self.tokens.values(), key=lambda token: token is self._lunging):
            token.paint(canvas)

    # The table in motion.

    def perform(self, event: Event) -> Script:
        stage = self.stage
        match event:
            case Dealt():
                self.tokens = {}
                yield from super().perform(event)
            case Drew(seat, count, cards):
                for at in range(count):
                    self._decks[seat] -= 1
                    self.tableau.deal(
                        Pose(*self.place_of(seat), scale=0.3), hand_of(seat), cards[at] if cards else None
                    )
                    stage.audio.play("slide")
                    yield 0.2
            case events.TurnBegan(seat, board=board):
                stage.turn = seat
                for minion in board:
                    self.tokens[minion.id].become(minion)
                yield 0.3
            case events.Cast(seat, card=card, aim=aim):
                yield from self._cast(seat, card, aim)
            case events.Discarded(seat, card=card):
                self.tableau.move(hand_of(seat), _CASTING, [card])
                yield 0.6
                self.tableau.sweep(_CASTING, self._grave(seat))
            case events.MagicChanged(seat, amount, magic, paid):
                self._magic[seat] = magic
                if not paid:
                    self._pop(seat, None, amount, theme.CYAN, "coin", across=64)
                    yield 0.25
            case events.PlayerDamaged(seat, amount, life):
                self._life[seat] = life
                self._pop(seat, None, -amount, theme.PINK, "hit")
                yield 0.35
            case events.PlayerHealed(seat, amount, life):
                self._life[seat] = life
                self._pop(seat, None, amount, theme.GREEN, "heal")
                yield 0.3
            case events.Entered(piece) | events.RitualBegan(piece):
                yield from self._enter(
                    piece, revived=isinstance(event, events.Entered) and event.how == "revived"
                )
            case events.Left(piece) | events.RitualEnded(piece):
                yield from self._leave(
                    piece, returned=isinstance(event, events.Left) and event.how == "returned"
                )
            case events.MinionEvent(minion):
                self.tokens[minion.id].become(minion)
                yield from self._befall(self.tokens[minion.id], event)
            case events.RitualCharged(ritual, amount):
                self.tokens[ritual.id].become(ritual)
                self._pop(ritual.seat, ritual.id, amount, theme.GREEN, "tick")
                yield 0.2
            case events.Triggered(seat, piece_id):
                if token := self.tokens.get(piece_id):
                    token.flash(theme.GOLD)
                stage.audio.play("select", pitch=1 + 0.06 * min(self.chain, 12))
                yield self.chain_step()
            case events.Defeated(seats):
                stage.fireworks.sparks(self.place_of(seats[0]), theme.PINK)
                yield from self.explode("DEFEATED!", caption=event.tell(stage.table.names))
            case events.TurnEnded():
                yield 0.1
            case _:
                yield from super().perform(event)

    def _cast(self, seat: int, card: str, aim: events.Aim | None) -> Script:
        """Hold the card up, for longer if it is the other side's, and send it on its way."""
        self.tableau.move(hand_of(seat), _CASTING, [card])
        self.stage.audio.play("flip")
        yield 0.3 if seat == self.stage.viewer else 1.1
        if self.rules.faces[card].type in ("spell", "enchantment"):
            at = self.place_of(aim.spot.seat, aim.id) if aim else Point(*layout.CASTING[:2])
            self.tableau.sweep(_CASTING, Pose(*at, scale=0.4))
            self.stage.audio.play("spell")
            yield 0.2
            self.stage.fireworks.sparks(at, theme.CYAN, 22)

    def _enter(self, piece: Minion | Ritual, *, revived: bool) -> Script:
        held = self.tableau.zones.pop(_CASTING, None)
        start = (
            layout.CASTING
            if held
            else self._grave(piece.seat)
            if revived
            else layout.CASTING._replace(scale=0.1)
        )
        self.tokens[piece.id] = self._token(piece, start)
        self._arrange()
        yield theme.FLIGHT_SECONDS * 0.7
        self.stage.audio.play("summon")
        yield 0.15

    def _leave(self, piece: Minion | Ritual, *, returned: bool) -> Script:
        token, seat = self.tokens.pop(piece.id), piece.seat
        pose = token.sprite.glide.pose
        if returned:
            self.tableau.deal(pose, hand_of(seat), piece.card if seat == self.stage.viewer else None)
        else:
            self.stage.fireworks.sparks(Point(pose.x, pose.y), theme.ORANGE, 14)
            self.tableau.zones[fallen := Zone("fallen")].append(token.sprite)
            self.tableau.sweep(fallen, self._grave(seat))
        self.stage.audio.play("whoosh" if returned else "death")
        yield self.chain_step()
        self._arrange()

    def _befall(self, token: Token, event: events.MinionEvent) -> Script:
        minion = event.minion
        match event:
            case events.Attacked(aim=aim):
                start, (x, y) = token.sprite.glide.goal, self.place_of(aim.spot.seat, aim.id)
                self._lunging = token
                token.sprite.glide.send(
                    Pose(x + (start.x - x) * 0.22, y + (start.y - y) * 0.3, 0, 1.05), _LUNGE_SECONDS
                )
                self.stage.audio.play("whoosh")
                yield _LUNGE_SECONDS
                self._arrange()
                return
            case events.MinionDamaged(amount=amount):
                token.flash(theme.PINK)
                self._pop(minion.seat, minion.id, -amount, theme.PINK, "hit")
            case events.MinionHealed(amount=amount):
                self._pop(minion.seat, minion.id, amount, theme.GREEN, "heal")
            case events.MinionChanged(attack_change=attack, defence_change=defence) if attack or defence:
                colour = theme.GREEN if attack + defence > 0 else theme.ROSE
                self.stage.fireworks.pop(
                    f"{signed(attack)}/{signed(defence)}", self.place_of(minion.seat, minion.id), colour
                )
            case events.ChangedSides():
                self.tokens[minion.id] = self.tokens.pop(minion.id)
                self._arrange()
            case _:
                token.flash(self.accent)
        yield self.chain_step()

    def _pop(
        self,
        seat: int,
        piece_id: int | None,
        amount: int,
        colour: theme.Colour,
        sound: str,
        across: float = 0,
    ) -> None:
        x, y = self.place_of(seat, piece_id)
        self.stage.fireworks.pop(
            signed(amount), Point(x + across, y + 2 * across), colour, burst=sound == "hit"
        )
        self.stage.audio.play(sound)

    def _grave(self, seat: int) -> Pose:
        rect = layout.graveyard(near=seat == self._near)
        return Pose(rect.x, rect.y, -20, 0.25)


def _paint_purse(canvas: Canvas, x: float, y: float, life: int, magic: int) -> None:
    for icon, number, left in ((_HEART, life, x - 96), (_GEM, magic, x + 34)):
        canvas.picture(emoji(icon, _ICON), left, y)
        colour = theme.ROSE if icon == _HEART and life <= 5 else theme.CREAM
        canvas.text(str(max(0, number)), left + 32, y, theme.HEADING, colour, align="left", room=70)
