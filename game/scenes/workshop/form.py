"""The card maker's form. Its choices come from the vocabulary's tables, so a new word appears by itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Self

from game.art.lettering import width_of
from game.logic.content.definitions import NUMBERS, SWITCHES
from game.logic.english import sentence_case
from game.logic.kernel.cards import SCENERIES, Ability, Condition
from game.logic.kernel.game import LONGEST_SENTENCE
from game.logic.kernel.targets import MOST_AT_RANDOM, TARGETS
from game.logic.kernel.vocabulary import (
    BOUNDS,
    CARD_TESTS,
    COUNTS,
    KEYWORDS,
    MAX_AMOUNT,
    TRIGGERS,
    TYPES,
    VERBS,
    describe,
    key_of,
)
from game.scenes.forms import remove_tile
from game.scenes.workshop.card_draft import CardDraft
from game.scenes.workshop.page import WorkshopPage
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.fields import Caption, scroll_area, scrolling, stepper_box
from game.ui.geometry import Rect
from game.ui.layout import Box, Controls, Live, padded, row
from game.ui.scrolling import Scroll

STEP = 68
"""From row to row."""
_HEIGHT, _GAP = 56, 10
_MARGIN, _INDENT = Box(width=4), Box(width=40)
_MOST_NAMED = 3


class _Part(NamedTuple):
    """Some part of the draft, however deep, with the way to put another in its place."""

    value: Any
    put: Callable[..., object]
    name: str = ""
    place: str = ""
    """Such as "0.1" within the second effect of the first ability."""

    @property
    def id(self) -> str:
        return f"{self.name} {self.place}".strip()

    def field(self, name: str) -> "_Part":
        def put(new: object) -> None:
            self.put(replace(self.value, **{name: new}))

        return _Part(getattr(self.value, name), put, name, self.place)

    def entries(self) -> Iterator["_Part"]:
        """Of a tuple. To put nothing in an entry's place takes it out."""

        def put(at: int, *new: object) -> None:
            self.put((*self.value[:at], *new, *self.value[at + 1 :]))

        for at, entry in enumerate(self.value):
            yield _Part(entry, partial(put, at), self.name, f"{self.place}.{at}".lstrip("."))

    def through(self, value: object, convert: Callable[[Any], object], name: str) -> Self:
        """Shown as `value`, where a change to that makes a whole new part."""
        return self._replace(value=value, put=lambda new: self.put(convert(new)), name=name)


def _field(make: Callable[[Rect], Iterable[Control]], width: float = 0, grows: bool = False) -> Box:
    """Its controls are made at each layout, since a text field must know whether it is being typed in."""
    return Controls(lambda rect: make(rect._replace(height=_HEIGHT)), width=width, grows=grows)


def _answers(words: Iterable[str]) -> list[Answer[str]]:
    return [Answer(word, word) for word in words]


class CardForm:
    """The form for one state of a draft. Each edit hands a new draft to `change`."""

    def __init__(
        self,
        page: WorkshopPage,
        draft: CardDraft,
        minions: Sequence[Answer[str]],
        change: Callable[[CardDraft], None],
        widest: float = 1200,
    ) -> None:
        """Past `widest`, a row's last fields go on one of their own, or their words would be cut short."""
        self._widest = widest
        self._page, self._draft, self._minions, self._look = page, draft, minions, page.look
        minion = minions[0].value if minions else ""
        self._blanks = {verb: draft.new_effect(verb, minion) for verb in draft.offered(VERBS)}
        self._first_effect = self._blanks.get("damage") or next(iter(self._blanks.values()))
        whole = _Part(draft, change)
        abilities = whole.field("face").field("abilities")
        self.rows = [row(*fields, gap=_GAP) for fields in (self._looks(whole), *self._traits(whole))]
        self.ability_rows: list[range] = []
        for ability in abilities.entries():
            first = len(self.rows)
            self.rows += (row(*fields, _MARGIN, gap=_GAP) for fields in self._ability(ability))
            self.ability_rows.append(range(first, len(self.rows)))
        new = Ability("played", (self._first_effect,))
        self.rows.append(row(self._adder(abilities, "Ability", new), Box(grows=True)))

    def box(self, scroll: Scroll, first_row: int = 0) -> Box:
        """Its rows from that one on, with a band behind each ability."""
        accent, rows = self._page.accent, self.rows[first_row:]
        listing = scrolling(scroll, lambda at: padded(rows[at], 4, 0), self._look, accent)

        def draw(canvas: Canvas, rect: Rect) -> None:
            with canvas.clipped(scroll_area(scroll, rect)):
                for each in self.ability_rows:
                    first, last = (scroll.row(at - first_row) for at in (each[0], each[-1]))
                    band = Rect.between(first.left, first.top + 2, first.right, last.bottom - 2)
                    canvas.box(band, accent.faded(0.16), 18, to=accent.faded(0.06))

        return Live(draw, listing.make, grows=True)

    def _looks(self, whole: _Part) -> list[Box]:
        draft, flavour = self._draft, whole.field("face").field("flavour")

        def line(rect: Rect) -> list[Control]:
            prompt, field = "Flavour text, just for fun", self._page.text_field
            return [field(flavour.id, prompt, rect, flavour.value, LONGEST_SENTENCE, flavour.put)]

        fields: list[Box] = [_field(line, grows=True)]
        if draft.face.type:
            sceneries = [Answer("", "Any"), *(Answer(each, each.title()) for each in SCENERIES)]
            scenery = self._choice(whole.field("face").field("scenery"), "Scenery", sceneries, 280)
            fields.append(replace(scenery, grows=False))
        if (photo := draft.photo) and not draft.face.type:
            fills = bool(draft.face.backdrop)
            flip = partial(whole.put, draft.pictured(photo, fills_card=not fills))
            return [*fields, self._tile("fills card", "Photo fills the card", flip, fills)]
        advice = "Drop a photo here to use it"
        width = width_of(advice, *theme.NOTE) + 40
        return [*fields, _field(lambda rect: [Caption(advice, rect, id="drop caption")], width=width)]

    def _traits(self, whole: _Part) -> Iterator[list[Box]]:
        draft, face = self._draft, whole.field("face")
        if draft.face.type:
            kinds = [Answer(kind, kind.title()) for kind in TYPES]
            fields = [self._choice(whole.through(draft.face.type, draft.of_type, "type"), "Type", kinds)]
        else:
            fields = [_field(partial(self._rank, face.field("rank")), width=200 * self._look.text_scale)]
        fields += (self._number(face.field(trait), *NUMBERS[trait], trait.title()) for trait in draft.numbers)
        switches = list(self._switches(face))
        if switches and sum(field.width for field in (*fields, *switches)) > self._widest:
            yield [*fields, Box(grows=True)]
            fields = []
        yield [*fields, *switches] if draft.face.type else [*fields, *switches, Box(grows=True)]
        if draft.face.type == "minion":
            yield self._toggles(face.field("keywords"), {word: word for word in KEYWORDS})
        elif not draft.face.type and draft.all_suits:
            yield self._toggles(whole.field("suits"), {suit.name: suit for suit in draft.all_suits})

    def _switches(self, face: _Part) -> Iterator[Box]:
        for switch in map(face.field, self._draft.offered(SWITCHES)):
            flip = partial(switch.put, not switch.value)
            yield self._tile(switch.id, sentence_case(switch.name.replace("_", " ")), flip, switch.value)
        for barred in face.field("not_on").entries():
            label = f"Not on {barred.value.rpartition(':')[2].replace('_', ' ')}"
            yield self._tile(barred.id, label, barred.put, chosen=True)

    def _rank(self, rank: _Part, rect: Rect) -> list[Control]:
        caption, box = rect.columns(2, 0)
        field = self._page.text_field(rank.id, "", box, rank.value, 3, lambda typed: rank.put(typed.upper()))
        return [Caption("Rank", caption, id="rank caption"), field]

    def _toggles(self, chosen: _Part, offered: Mapping[str, object]) -> list[Box]:
        def toggle(one: object) -> None:
            chosen.put(tuple(each for each in offered.values() if (each in chosen.value) != (each == one)))

        tiles = (
            self._tile(word, word.title(), partial(toggle, one), one in chosen.value)
            for word, one in offered.items()
        )
        return [replace(tile, grows=True) for tile in tiles]

    def _ability(self, part: _Part) -> Iterator[list[Box]]:
        draft, ability, watched = self._draft, part.value, TRIGGERS[part.value.when]

        def triggered_by(when: str) -> object:
            who, cost = next(iter(TRIGGERS[when]), ""), 1 if when == "activated" else 0
            effects = tuple(draft.aimed(effect, when) for effect in ability.do)
            return replace(ability, when=when, who=who, cost=cost, do=effects)

        triggers = _answers(draft.offered(TRIGGERS, "played"))
        fields = [_MARGIN, self._choice(part.through(ability.when, triggered_by, "when"), "When", triggers)]
        if watched:
            fields.append(self._choice(part.field("who"), "Who", _answers(watched)))
        if ability.cost or ability.when == "activated" or (watched and draft.face.type == "ritual"):
            fields.append(self._number(part.field("cost"), 0, MAX_AMOUNT, "Cost"))
        if (option := part.field("option")).value:
            fields.append(self._tile(option.id, f"If {option.value}", partial(option.put, ""), chosen=True))
        if counts := draft.offered(COUNTS):
            fields.append(self._adder(part.field("conditions"), "If", Condition(counts[0], True, 2)))
        yield [*fields, self._adder(part.field("do"), "Effect", self._first_effect), self._cross(part)]
        for condition in part.field("conditions").entries():
            yield [_INDENT, *self._condition(condition, ability), self._cross(condition)]
        for effect in part.field("do").entries():
            deed, reach = [*self._deed(effect, ability.when)], [*self._reach(effect, ability.when)]
            if sum(field.width for field in (*deed, *reach)) > self._widest:
                yield [_INDENT, *deed, self._cross(effect)]
                yield [_INDENT, _INDENT, *reach]
            else:
                yield [_INDENT, *deed, *reach, self._cross(effect)]

    def _condition(self, part: _Part, ability: Ability) -> Iterator[Box]:
        """An ability has each test of suits and cards once at most, but the test may name several."""
        draft, condition, counts = self._draft, part.value, self._draft.offered(COUNTS)
        things = draft.testable if draft.card_tests else {}

        def of_kind(kind: str) -> Condition:
            if kind in CARD_TESTS:
                where, is_wanted = CARD_TESTS[kind]
                return Condition(where, is_wanted, int(is_wanted), condition.what or (next(iter(things)),))
            bound = Condition(counts[0], True, 2) if condition.what else condition
            return replace(bound, at_least=BOUNDS[kind])

        taken = {key_of(other) for other in ability.conditions} - {key_of(condition)}
        kinds = _answers([*BOUNDS, *(kind for kind in draft.card_tests if kind not in taken)])
        yield self._choice(part.through(key_of(condition), of_kind, "test"), "If", kinds)
        if not condition.what:
            yield self._number(part.field("number"), 0, 99)
            yield self._choice(part.field("count"), "Count", _answers(counts), 500, captioned=False)
            return
        named, answers = part.field("what"), [Answer(*each) for each in things.items()]
        for at, thing in enumerate(named.entries()):
            thing = thing._replace(name="named")
            yield self._choice(thing, "or" if at else "Suit or card", answers, 220, captioned=at > 0)
        if len(condition.what) > 1:
            yield self._tile(f"fewer {named.id}", "−  Or", partial(named.put, condition.what[:-1]))
        if len(condition.what) < _MOST_NAMED:
            yield self._adder(named, "Or", next(each for each in things if each not in condition.what))

    def _deed(self, part: _Part, when: str) -> Iterator[Box]:
        draft, effect, verb = self._draft, part.value, VERBS[part.value.verb]
        blanks = {name: draft.aimed(self._blanks[name], when) for name in draft.verbs_under(when)}
        verbs = [
            Answer(name, name, note=f"{sentence_case(describe(blank, lasting=not VERBS[name].once))}.")
            for name, blank in blanks.items()
        ]
        yield self._choice(part.through(effect.verb, blanks.get, "verb"), "Do", verbs, 300)
        if verb.takes in ("number", "change", "pair") or verb.repeats:
            least = -MAX_AMOUNT if verb.takes in ("change", "pair") else 1
            yield self._number(part.field("amount"), least, MAX_AMOUNT)
        if verb.takes == "pair":
            yield self._number(part.field("defence"), -MAX_AMOUNT, MAX_AMOUNT)
        elif verb.takes == "card" and self._minions:
            yield self._choice(part.field("what"), "Minion", self._minions, 260, captioned=False)
        elif verb.takes == "keyword":
            keywords = [Answer(word, word, note=note) for word, note in KEYWORDS.items()]
            yield self._choice(part.field("what"), "Keyword", keywords, 260, captioned=False)

    def _reach(self, part: _Part, when: str) -> Iterator[Box]:
        """Whom an effect goes to, and how many times over."""
        draft, effect, verb = self._draft, part.value, VERBS[part.value.verb]
        if len(phrases := draft.targets_of(effect.verb, when)) > 1:
            yield from self._target(part.field("to"), phrases)
        if verb.scales and (counts := draft.offered(COUNTS)):
            answers = [Answer("", "–"), *(Answer(count, COUNTS[count].one) for count in counts)]
            yield self._choice(
                part.field("per"), "Per", answers, max(150, 110 + width_of(effect.per, *theme.SMALL_LABEL))
            )

    def _target(self, to: _Part, phrases: list[str]) -> Iterator[Box]:
        """Whose and what are picked from a list, and how many at random with a stepper."""
        target = TARGETS[to.value]

        def counted(number: int) -> str:
            return replace(target, number=number).phrase

        singles = [each for each in phrases if TARGETS[each].pick != "random" or TARGETS[each].number == 1]
        answers = [Answer(each, each, note=f"On the card: {TARGETS[each].words}.") for each in singles]
        is_counted = target.pick == "random" and counted(2) in phrases
        yield self._choice(to._replace(value=counted(1)) if is_counted else to, "To", answers, 340)
        if is_counted:
            yield self._number(to.through(target.number, counted, "how many"), 1, MOST_AT_RANDOM)

    # The kinds of field.

    def _choice(
        self,
        part: _Part,
        title: str,
        answers: Sequence[Answer[Any]],
        width: float = 300,
        captioned: bool = True,
    ) -> Box:
        def make(rect: Rect) -> list[Control]:
            choice = self._page.choice(part.id, title, answers, part.value, part.put)
            return [replace(choice, rect=rect, label=title if captioned else "")]

        return _field(make, width=width * self._look.text_scale, grows=True)

    def _number(self, part: _Part, least: int, most: int, caption: str = "") -> Box:
        allowed, accent = range(least, most + 1), self._page.accent
        return stepper_box(part.id, caption, part.value, allowed, part.put, self._look, accent)

    def _tile(self, name: str, label: str, press: Callable[[], object], chosen: bool = False) -> Box:
        tile = partial(Tile, label, press=press, id=name, chosen=chosen, colour=self._page.accent)
        return _field(lambda rect: [tile(rect)], width=self._look.width(label, theme.SMALL_LABEL) + 48)

    def _adder(self, part: _Part, label: str, new: object) -> Box:
        return self._tile(f"add {part.id}", f"+  {label}", partial(part.put, (*part.value, new)))

    def _cross(self, part: _Part) -> Box:
        return _field(lambda rect: [remove_tile(part.id, rect, part.put)], width=_HEIGHT)
