"""The card maker's form. Its choices come from the vocabulary's tables, so a new word appears by itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.art.lettering import width_of
from game.logic.content.definitions import NUMBERS, SWITCHES
from game.logic.english import sentence_case
from game.logic.kernel.cards import Ability, Condition, Effect
from game.logic.kernel.targets import MOST_AT_RANDOM, TARGETS
from game.logic.kernel.vocabulary import COUNTS, KEYWORDS, MAX_AMOUNT, TRIGGERS, TYPES, VERBS, describe
from game.scenes.workshop.card_draft import CardDraft
from game.scenes.workshop.page import FIELD, WorkshopPage
from game.scenes.workshop.picker import Offer
from game.ui import theme
from game.ui.controls import Control, Tile
from game.ui.fields import Caption, stepper, stepper_width
from game.ui.geometry import Rect

T = TypeVar("T")
_GAP, _INDENT = 10, 36


class Cell(NamedTuple):
    width: float
    make: Callable[[Rect], list[Control]]
    stretches: bool = False


class Line(NamedTuple):
    cells: list[Cell]
    ability: int | None = None
    """Which ability it belongs to."""
    indented: bool = False

    def controls(self, row: Rect) -> Iterator[Control]:
        inset = 14 * (self.ability is not None)
        left = row.left + inset + _INDENT * self.indented
        spare = row.right - inset - left - sum(cell.width + _GAP for cell in self.cells) + _GAP
        elastic = sum(cell.width for cell in self.cells if cell.stretches)
        for cell in self.cells:
            width = cell.width + (spare * cell.width / elastic if cell.stretches else 0)
            yield from cell.make(Rect(left + width / 2, row.y, width, FIELD - 4))
            left += width + _GAP


def _with(items: tuple[T, ...], at: int, *new: T) -> tuple[T, ...]:
    return (*items[:at], *new, *items[at + 1 :])


def _toggled(items: Iterable[str], item: str, order: Iterable[str]) -> tuple[str, ...]:
    return tuple(each for each in order if (each in items) != (each == item))


def _offers(words: Iterable[str]) -> list[Offer[str]]:
    return [Offer(word, word) for word in words]


class Form:
    """The form for one state of a draft. Each edit hands a new draft to `change`."""

    def __init__(
        self,
        page: WorkshopPage,
        draft: CardDraft,
        minions: Sequence[Offer[str]],
        change: Callable[[CardDraft], None],
    ) -> None:
        self._page, self._draft, self._minions, self._change = page, draft, minions, change
        minion = minions[0].value if minions else ""
        self._blanks = {verb: draft.new_effect(verb, minion) for verb in draft.offered(VERBS)}
        self._verbs = [
            Offer(verb, verb, note=f"{sentence_case(describe(blank, lasting=not VERBS[verb].once))}.")
            for verb, blank in self._blanks.items()
        ]
        self.lines = [*self._traits()]
        abilities = draft.face.abilities
        for at, ability in enumerate(abilities):
            self.lines += (line._replace(ability=at) for line in self._ability(at, ability))
        new = Ability("played", (self._first_effect,))
        self.lines.append(
            Line([self._tile("add", "+  Ability", partial(self._set, "abilities", (*abilities, new)))])
        )

    @property
    def _first_effect(self) -> Effect:
        return self._blanks.get("damage") or next(iter(self._blanks.values()))

    def _set(self, trait: str, value: object) -> None:
        self._change(self._draft.changed(**{trait: value}))

    # The card.

    def _traits(self) -> Iterator[Line]:
        draft, face = self._draft, self._draft.face
        if face.type:
            kinds = [Offer(kind, kind.title()) for kind in TYPES]
            first = self._choice(
                "Type", "Type", kinds, face.type, lambda kind: self._change(draft.of_type(kind))
            )
        else:
            first = Cell(200, self._rank)
        numbers = [
            self._number(
                trait, trait.title(), getattr(face, trait), *NUMBERS[trait], partial(self._set, trait)
            )
            for trait in draft.numbers
        ]
        switches = [
            self._tile(
                trait,
                trait.title(),
                partial(self._set, trait, not getattr(face, trait)),
                getattr(face, trait),
            )
            for trait in draft.offered(SWITCHES)
        ]
        yield Line([first, *numbers, *switches])
        if face.type == "minion":
            yield self._toggles(tuple(KEYWORDS), face.keywords, partial(self._set, "keywords"))
        elif not face.type:
            yield self._toggles(
                draft.all_suits, draft.suits, lambda suits: self._change(replace(draft, suits=suits))
            )

    def _rank(self, rect: Rect) -> list[Control]:
        def change(rank: str) -> None:
            self._set("rank", rank.upper())

        caption, box = rect.columns(2, 0)
        field = self._page.text_field("Rank", "", box, self._draft.face.rank, 3, change)
        return [Caption("Rank", caption, id="rank caption"), field]

    def _toggles(
        self, words: Sequence[str], chosen: Sequence[str], change: Callable[[tuple[str, ...]], None]
    ) -> Line:
        tiles = (
            self._tile(word, word.title(), partial(change, _toggled(chosen, word, words)), word in chosen)
            for word in words
        )
        return Line([tile._replace(stretches=True) for tile in tiles])

    # Its abilities.

    def _ability(self, at: int, ability: Ability) -> Iterator[Line]:
        draft = self._draft

        def put(*new: Ability) -> None:
            self._set("abilities", _with(draft.face.abilities, at, *new))

        def put_in(part: str, place: int, *new: object) -> None:
            edit(part, _with(getattr(ability, part), place, *new))

        def edit(part: str, value: Any) -> None:
            put(replace(ability, **{part: value}))

        def trigger(when: str) -> None:
            put(
                replace(ability, when=when, who=next(iter(TRIGGERS[when]), ""), cost=int(when == "activated"))
            )

        cells = [
            self._choice(
                f"When {at}", "When", _offers(draft.offered(TRIGGERS, "played")), ability.when, trigger
            )
        ]
        if watched := TRIGGERS[ability.when]:
            cells.append(
                self._choice(f"Who {at}", "Who", _offers(watched), ability.who, partial(edit, "who"))
            )
        if ability.cost or ability.when == "activated" or (watched and draft.face.type == "ritual"):
            cells.append(
                self._number(f"price {at}", "Cost", ability.cost, 0, MAX_AMOUNT, partial(edit, "cost"))
            )
        if ability.option:
            cells.append(
                self._tile(f"option {at}", f"If {ability.option}", partial(edit, "option", ""), True)
            )
        if counts := draft.offered(COUNTS):
            more = (*ability.conditions, Condition(counts[0], True, 2))
            cells.append(self._tile(f"add if {at}", "+  If", partial(edit, "conditions", more)))
        cells.append(
            self._tile(f"add do {at}", "+  Effect", partial(edit, "do", (*ability.do, self._first_effect)))
        )
        yield Line([*cells, self._cross(f"remove ability {at}", put)])
        for place, condition in enumerate(ability.conditions):
            yield self._condition(f"{at}.{place}", condition, partial(put_in, "conditions", place))
        for place, effect in enumerate(ability.do):
            yield self._effect(f"{at}.{place}", effect, partial(put_in, "do", place))

    def _condition(self, name: str, condition: Condition, put: Callable[..., None]) -> Line:
        def edit(part: str, value: Any) -> None:
            put(replace(condition, **{part: value}))

        bounds = [Offer(True, "at least"), Offer(False, "at most")]
        counts = _offers(self._draft.offered(COUNTS))
        cells = [
            self._choice(f"If {name}", "If", bounds, condition.at_least, partial(edit, "at_least")),
            self._number(f"bound {name}", "", condition.number, 0, 99, partial(edit, "number")),
            self._choice(f"Count {name}", "", counts, condition.count, partial(edit, "count"), 500),
            self._cross(f"remove if {name}", put),
        ]
        return Line(cells, indented=True)

    def _effect(self, name: str, effect: Effect, put: Callable[..., None]) -> Line:
        draft, verb = self._draft, VERBS[effect.verb]

        def edit(part: str, value: Any) -> None:
            put(replace(effect, **{part: value}))

        def number(part: str, least: int) -> Cell:
            return self._number(
                f"{part} {name}", "", getattr(effect, part), least, MAX_AMOUNT, partial(edit, part)
            )

        cells = [
            self._choice(
                f"Do {name}", "Do", self._verbs, effect.verb, lambda new: put(self._blanks[new]), 230
            )
        ]
        if verb.takes == "number" or verb.repeats:
            cells.append(number("amount", 1))
        elif verb.takes in ("change", "pair"):
            cells += [
                number(part, -MAX_AMOUNT) for part in ("amount", "defence")[: 1 + (verb.takes == "pair")]
            ]
        keywords = [Offer(word, word, note=note) for word, note in KEYWORDS.items()]
        if things := {"card": self._minions, "keyword": keywords}.get(verb.takes):
            kind = "Minion" if verb.takes == "card" else "Keyword"
            cells.append(self._choice(f"{kind} {name}", "", things, effect.what, partial(edit, "what"), 260))
        if len(targets := draft.offered(verb.targets, verb.targets[0])) > 1:
            cells += self._target(name, targets, effect.to, partial(edit, "to"))
        if verb.scales and (counts := draft.offered(COUNTS)):
            offers = [Offer("", "–"), *(Offer(count, COUNTS[count].one) for count in counts)]
            cells.append(
                self._choice(
                    f"Per {name}", "Per", offers, effect.per, partial(edit, "per"), 270 if effect.per else 150
                )
            )
        return Line([*cells, self._cross(f"remove do {name}", put)], indented=True)

    def _target(self, name: str, phrases: list[str], now: str, put: Callable[[str], None]) -> Iterator[Cell]:
        """Whose and what are picked from a list, and how many at random with a stepper."""
        target = TARGETS[now]

        def counted(number: int) -> str:
            return replace(target, number=number).phrase

        singles = [to for to in phrases if TARGETS[to].pick != "random" or TARGETS[to].number == 1]
        offers = [Offer(to, to, note=f"On the card: {TARGETS[to].words}.") for to in singles]
        yield self._choice(
            f"To {name}", "To", offers, counted(1) if target.pick == "random" else now, put, 340
        )
        if target.pick == "random" and counted(2) in phrases:
            yield self._number(
                f"number {name}", "", target.number, 1, MOST_AT_RANDOM, lambda number: put(counted(number))
            )

    # Cells.

    def _choice(
        self,
        name: str,
        caption: str,
        offers: Sequence[Offer[T]],
        now: T,
        pick: Callable[[T], object],
        width: float = 300,
    ) -> Cell:
        return Cell(
            width, lambda rect: [self._page.choice(name, caption, rect, offers, now, pick)], stretches=True
        )

    def _number(
        self, name: str, caption: str, value: int, least: int, most: int, change: Callable[[int], object]
    ) -> Cell:
        width = stepper_width(FIELD - 4) + (width_of(caption, *theme.NOTE) + 30 if caption else 0)
        allowed = range(least, most + 1)
        return Cell(
            width, lambda rect: stepper(name, caption, rect, value, allowed, change, self._page.accent)
        )

    def _tile(self, name: str, label: str, press: Callable[[], object], chosen: bool = False) -> Cell:
        accent = self._page.accent
        width = width_of(label, *theme.SMALL_LABEL) + 56
        return Cell(width, lambda rect: [Tile(label, rect, press, id=name, chosen=chosen, colour=accent)])

    def _cross(self, name: str, press: Callable[[], object]) -> Cell:
        return Cell(FIELD - 4, lambda rect: [Tile(name, rect, press, mark="cross", colour=theme.PINK)])
