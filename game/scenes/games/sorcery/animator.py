"""Sorcery in motion: each step of a move in the order it resolves, and the life and magic that it leaves."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.art.picture import Picture
from game.logic.descriptions.sorcery import SorceryDescription, piece_id
from game.logic.english import signed
from game.logic.games.sorcery import Minion, Ritual, Sorcery, events
from game.logic.kernel.events import Dealt, Drew, Event
from game.logic.modes.deal_code.fingerprints import faces_in_play
from game.logic.table.model import TableModel
from game.room.connection import Connection
from game.scenes.games.sorcery.heroes import LIFE_AT, MAGIC_AT, paint_deck, paint_graveyard
from game.scenes.games.sorcery.layout import CASTING, DuelLayout
from game.scenes.games.sorcery.tokens import Fallen, Flash, Token, token_pictures
from game.scenes.table.animator import Animator, Script
from game.scenes.table.cards import ZoneKey, hand_of
from game.scenes.table.shown import ShownTable
from game.ui import theme
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.geometry import Point
from game.ui.moments import LETHAL_PROPS
from game.ui.motion import Pose
from game.ui.theme import Colour

_CASTING, _SWAPPED = ZoneKey("casting"), ZoneKey("swapped")
_WIND_UP_SECONDS, _STRIKE_SECONDS, _RECOIL_SECONDS = 0.16, 0.09, 0.07
_HEAVY_BLOW = 5
"""So much attack shakes the table."""
_LONGEST_CHAIN = 40
"""The steps of one move that are acted out. The table then goes straight to how the move leaves it."""


class DuelAnimator(Animator):
    rules: Sorcery
    layout: DuelLayout
    layout_type, banners, own_facts = DuelLayout, ("LETHAL!", "DEFEATED!"), ("life", "magic", "deck")
    props = (*Animator.props, *LETHAL_PROPS)
    _lunging: Token | None = None

    def __init__(self, shown: ShownTable, connection: Connection, audio: Audio, accent: Colour) -> None:
        super().__init__(shown, connection, audio, accent)
        self._description = SorceryDescription(self.rules)
        self.tokens: dict[str, Token] = {}
        """By their pieces' ids, in the order that they stand from the left."""
        self.flashes = Flash(), Flash()
        """On each seat's hero."""
        self._fallen: list[Fallen] = []
        self._buried = Counter[int | None]()

    def pictures(self) -> Iterator[Picture]:
        yield from super().pictures()
        yield from token_pictures(faces_in_play(self.rules.pack, tuple(self.rules.pack.cards)))

    # The table at rest.

    def settle(self, model: TableModel) -> None:
        super().settle(model)
        self._buried = Counter(
            {zone.seat: len(zone.pieces) for zone in model.zones if zone.id == "graveyard"}
        )
        before, self.tokens = self.tokens, {}
        for zone in model.zones:
            for piece in zone.pieces if zone.in_play else ():
                key = ZoneKey(zone.id, zone.seat)
                token = before.get(piece.id) or Token(piece, key, CASTING, self.rules.faces)
                self.tokens[piece.id], token.piece, token.zone = token, piece, key
        self._arrange(put=[token for name, token in self.tokens.items() if name not in before])

    def _arrange(self, put: Sequence[Token] = ()) -> None:
        for zone in {token.zone for token in self.tokens.values()}:
            tokens = [token for token in self.tokens.values() if token.zone == zone]
            for token, pose in zip(tokens, self.layout.poses(zone, [""] * len(tokens), "row"), strict=True):
                if token in put:
                    token.glide.put(pose)
                else:
                    token.glide.send(pose, theme.FLIGHT_SECONDS)

    def place_of(self, seat: int, number: int | None = None) -> Point:
        """Where a minion or ritual stands, or else its player."""
        token = None if number is None else self.tokens.get(piece_id(number))
        return token.place if token else Point(*self.layout.spots[seat][:2])

    def count(self, fact_id: str, seat: int) -> int:
        """A player's life, magic or deck, as far as the move has been shown."""
        fact = self.shown.facts.get((fact_id, seat)) or self.shown.model.fact(fact_id, seat)
        return int(fact.value) if fact else 0

    def update(self, seconds: float) -> float:
        paced = super().update(seconds)
        moving: list[Token | Fallen | Flash] = [*self.tokens.values(), *self._fallen, *self.flashes]
        for each in moving:
            each.update(paced)
        self._fallen = [each for each in self._fallen if each.left > 0]
        if not self.busy:
            self._lunging = None
        return paced

    def paint_marks(self, canvas: Canvas) -> None:
        for seat in self.layout.spots:
            canvas.still(paint_deck, self.cards.back, self.layout.deck(seat), self.count("deck", seat))
            canvas.still(paint_graveyard, self.layout.graveyard(seat), self._buried[seat])
        for token in self.tokens.values():
            if token is not self._lunging:
                token.paint(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if self._lunging:
            self._lunging.paint(canvas)
        for fallen in self._fallen:
            fallen.paint(canvas)

    # The table in motion.

    def perform(self, event: Event) -> Script:
        shown, cards, play = self.shown, self.cards, self.audio.play
        if self.chain >= _LONGEST_CHAIN and not isinstance(event, events.Defeated):
            return
        match event:
            case Dealt(sizes=sizes, hands=hands):
                self.tokens, self._buried = {}, Counter()
                cards.settle({})
                play("shuffle")
                yield 0.35
                for at in range(max(sizes)):
                    for seat in (seat for seat, size in enumerate(sizes) if at < size):
                        cards.deal(
                            self.layout.deck(seat), hand_of(seat), hands[seat][at] if hands[seat] else None
                        )
                    play("slide")
                    yield 0.1
                yield theme.FLIGHT_SECONDS
            case Drew(seat, count, drawn):
                for at in range(count):
                    cards.deal(self.layout.deck(seat), hand_of(seat), drawn[at] if drawn else None)
                    self._count("deck", seat, self.count("deck", seat) - 1)
                    play("slide")
                    yield 0.2
            case events.TurnBegan(seat, board=board):
                shown.turn = seat
                for minion in board:
                    self._become(minion)
                yield 0.3
            case events.Cast(seat, card=card, aim=aim):
                yield from self._cast(seat, card, aim)
            case events.Discarded(seat, card=card):
                cards.move(hand_of(seat), _CASTING, [card])
                yield 0.6
                cards.sweep(_CASTING, self._grave(seat))
            case events.MagicChanged(seat, amount, magic, paid):
                self._count("magic", seat, magic)
                if not paid:
                    self._pop(self._beside(seat, MAGIC_AT), amount, theme.CYAN, "coin")
                    yield 0.25
            case events.PlayerDamaged(seat, amount, life):
                self._count("life", seat, life)
                self.flashes[seat].start(theme.RED)
                self._pop(self._beside(seat, LIFE_AT), -amount, theme.PINK, "hit")
                yield 0.35
            case events.PlayerHealed(seat, amount, life):
                self._count("life", seat, life)
                self.flashes[seat].start(theme.GREEN)
                self._pop(self._beside(seat, LIFE_AT), amount, theme.GREEN, "heal")
                yield 0.3
            case events.Swapped(seat, count, swapped) if count:
                cards.move(hand_of(seat), _SWAPPED, swapped or [None] * count, face_up=False)
                cards.sweep(_SWAPPED, self.layout.deck(seat))
                play("shuffle")
                yield 0.5
            case events.Reclaimed(seat, card):
                self._buried[seat] -= 1
                cards.deal(self._grave(seat), hand_of(seat), card if seat == shown.model.seat else None)
                play("whoosh")
                yield 0.4
            case events.Entered(minion, how, left_of):
                yield from self._enter(minion, how == "revived", left_of)
            case events.RitualBegan(ritual):
                yield from self._enter(ritual)
            case events.Left(minion, way_out):
                yield from self._leave(minion, way_out)
            case events.RitualEnded(ritual):
                yield from self._leave(ritual, "destroyed")
            case events.MinionEvent(minion):
                yield from self._befall(self._become(minion), event)
            case events.RitualCharged(ritual, amount):
                self._become(ritual)
                self._pop(self.place_of(ritual.seat, ritual.id), amount, theme.GREEN, "tick")
                yield 0.2
            case events.Triggered(_, number):
                if token := self.tokens.get(piece_id(number)):
                    token.flash.start(theme.GOLD)
                play("select", pitch=1 + 0.06 * min(self.chain, 12))
                yield self.chain_step()
            case events.Defeated(seats, forfeit=False):
                yield from self.lethal(self.place_of(seats[0]), event.tell(self.names))
            case events.Defeated(seats):
                shown.fireworks.sparks(self.place_of(seats[0]), theme.PINK)
                yield from self.explode("DEFEATED!", event.tell(self.names))
            case events.TurnEnded():
                yield 0.1
            case _:
                yield from super().perform(event)

    def _count(self, fact_id: str, seat: int, number: int) -> None:
        if fact := self.shown.facts.get((fact_id, seat)):
            self.shown.facts[fact_id, seat] = replace(fact, value=str(max(0, number)))

    def _become(self, thing: Minion | Ritual, start: Pose = CASTING) -> Token:
        piece = self._description.in_play(thing)
        zone = ZoneKey("board" if isinstance(thing, Minion) else "ritual", thing.seat)
        token = self.tokens.setdefault(piece.id, Token(piece, zone, start, self.rules.faces))
        token.piece, token.zone = piece, zone
        return token

    def _beside(self, seat: int, gem: Point) -> Point:
        """Where a change to a hero's number pops up, clear of the number itself."""
        x, y = self.place_of(seat)
        return Point(x + 1.3 * gem.x, y + gem.y - 40)

    def _cast(self, seat: int, card: str, aim: events.Aim | None) -> Script:
        """Hold the card up, for longer if it is the other side's, and send it on its way."""
        self.cards.move(hand_of(seat), _CASTING, [card])
        self.audio.play("flip")
        yield 0.3 if seat == self.shown.model.seat else 1.1
        if self.rules.faces[card].type in ("spell", "enchantment"):
            at = self.place_of(aim.spot.seat, aim.id) if aim else Point(*CASTING[:2])
            self.cards.sweep(_CASTING, Pose(*at, scale=0.4))
            self.audio.play("spell")
            yield 0.2
            self.shown.fireworks.sparks(at, theme.CYAN, 22)

    def _enter(self, thing: Minion | Ritual, is_revived: bool = False, left_of: int | None = None) -> Script:
        summoned = self._grave(thing.seat) if is_revived else CASTING._replace(scale=0.1)
        token = self._become(thing, CASTING if self.cards.zones.pop(_CASTING, None) else summoned)
        self._buried[thing.seat] -= is_revived
        if left_of is not None:
            *names, newest = self.tokens
            names.insert(names.index(piece_id(left_of)), newest)
            self.tokens = {name: self.tokens[name] for name in names}
        self._arrange()
        yield theme.FLIGHT_SECONDS * 0.7
        self.audio.play("summon")
        token.flash.start(theme.CREAM)
        yield 0.15

    def _leave(self, thing: Minion | Ritual, how: events.WayOut) -> Script:
        token, seat = self.tokens.pop(piece_id(thing.id)), thing.seat
        self._lunging, pose = None, token.glide.pose
        if how == "returned":
            self.cards.deal(pose, hand_of(seat), thing.card if seat == self.shown.model.seat else None)
        else:
            self.shown.fireworks.sparks(Point(*pose[:2]), theme.ORANGE, 14)
            self._fallen.append(
                Fallen(token, pose._replace(scale=0.01) if how == "exiled" else self._grave(seat))
            )
        self._buried[seat] += isinstance(thing, Minion) and how not in ("returned", "exiled")
        self.audio.play("whoosh" if how == "returned" else "death")
        yield self.chain_step()
        self._arrange()

    def _lunge(self, token: Token, aim: events.Aim, attack: int) -> Script:
        """It draws back, strikes, and knocks its target away from it."""
        home, target = token.place, self.place_of(aim.spot.seat, aim.id)
        self._lunging = token
        token.glide.send(Pose(*home.toward(target, -0.1), scale=1.2), _WIND_UP_SECONDS)
        yield _WIND_UP_SECONDS
        token.glide.put(token.glide.goal)
        reach = 1 - 110 / max(200, math.dist(home, target))
        token.glide.send(Pose(*home.toward(target, reach), scale=1.1), _STRIKE_SECONDS)
        self.audio.play("whoosh")
        yield _STRIKE_SECONDS
        self.shown.fireworks.sparks(home.toward(target, (1 + reach) / 2), theme.GOLD, min(24, 4 + 2 * attack))
        if attack >= _HEAVY_BLOW:
            self.shown.fireworks.shake()
        if struck := self.tokens.get(piece_id(aim.id)) if aim.id is not None else None:
            struck.glide.send(Pose(*target.toward(home, 0.3 * (reach - 1)), scale=0.94), _RECOIL_SECONDS)
        yield _RECOIL_SECONDS
        self._arrange()

    def _befall(self, token: Token, event: events.MinionEvent) -> Script:
        at = token.place
        match event:
            case events.Attacked(minion, aim):
                yield from self._lunge(token, aim, minion.attack)
                return
            case events.MinionDamaged(amount=amount):
                token.flash.start(theme.PINK)
                self._pop(at, -amount, theme.PINK, "hit")
            case events.Shielded():
                token.flash.start(theme.GOLD)
                self.shown.fireworks.sparks(at, theme.GOLD, 18)
                self.audio.play("flip")
            case events.MinionChanged(minion, others=others) if "frozen" in others and minion.frozen:
                token.flash.start(theme.CYAN)
                self.shown.fireworks.sparks(at, theme.CYAN, 18)
            case events.MinionHealed(amount=amount):
                self._pop(at, amount, theme.GREEN, "heal")
            case events.MinionChanged(attack_change=attack, defence_change=defence) if attack or defence:
                colour = theme.GREEN if attack + defence > 0 else theme.ROSE
                self.shown.fireworks.pop(f"{signed(attack)}/{signed(defence)}", at, colour)
            case events.ChangedSides():
                self.tokens[token.piece.id] = self.tokens.pop(token.piece.id)
                self._arrange()
            case _:
                token.flash.start(self.accent)
        yield self.chain_step()

    def _pop(self, at: Point, amount: int, colour: Colour, sound: str) -> None:
        self.shown.fireworks.pop(signed(amount), at, colour, burst=sound == "hit")
        self.audio.play(sound)

    def _grave(self, seat: int) -> Pose:
        rect = self.layout.graveyard(seat)
        return Pose(rect.x, rect.y, -20, 0.25)
