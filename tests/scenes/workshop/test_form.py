"""The form offers each engine all of the words that it takes, and no others."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel.cards import Ability, Condition
from game.logic.kernel.targets import TARGETS
from game.logic.kernel.vocabulary import CARD_TESTS, COUNTS, KEYWORDS, TRIGGERS, VERBS
from game.scenes.workshop.card_draft import CardDraft, maker_games
from game.scenes.workshop.form import CardForm
from game.scenes.workshop.picker import Answer
from game.ui import theme
from game.ui.fields import Choice
from game.ui.geometry import FIT, Rect
from game.ui.look import USUAL_LOOK

BY_ENGINE = {game.engine: game for game in maker_games(shipped_content())}
every_engine = pytest.mark.parametrize("game", BY_ENGINE.values(), ids=BY_ENGINE)


class Form:
    """With no window. `answers` has each choice's values, by its id."""

    def __init__(self, game):
        self.takes = engine_of(game).words
        draft = CardDraft.new(shipped_content(), game, "Otter", "🦦")
        self.show(draft.changed(abilities=(Ability("played", (draft.new_effect("draw", ""),)),)))

    def show(self, draft):
        def choice(name, title, answers, now, pick):
            self.answers[name], self._picks[name] = [answer.value for answer in answers], pick
            return Choice(title, FIT, id=name, value=str(now))

        def text_field(name, prompt, rect, *_):
            return Choice(prompt, rect, id=name, value="")

        self.draft, self.answers, self._picks = draft, {}, {}
        page = SimpleNamespace(accent=theme.GOLD, look=USUAL_LOOK, choice=choice, text_field=text_field)
        rows = CardForm(page, draft, [Answer("bone-golem", "Bone Golem")], self.show).rows
        self.controls = {each.id: each for row in rows for each in row.controls(Rect(0, 0, 1280, 60))}

    def pick(self, name, value):
        assert value in self.answers[name]
        self._picks[name](value)

    def reads_back(self):
        card, _ = self.draft.loaded(shipped_content())
        read = card.family.faces(card.game)[0].abilities
        return read == self.draft.face.abilities


@every_engine
def test_every_trigger_effect_target_count_and_keyword_is_offered(game):
    form = Form(game)
    assert set(form.answers["when 0"]) == {"played"} | (form.takes & TRIGGERS.keys())
    assert set(form.answers["verb 0.0"]) == form.takes & VERBS.keys()
    assert set(form.answers["per 0.0"]) == {""} | (form.takes & COUNTS.keys())
    assert form.controls.keys() & KEYWORDS.keys() == (KEYWORDS.keys() if form.draft.face.type else set())
    for verb in form.answers["verb 0.0"]:
        form.pick("verb 0.0", verb)
        targets = {VERBS[verb].to} | (form.takes & {*VERBS[verb].targets})
        singly = {
            replace(TARGETS[to], number=1).phrase if TARGETS[to].pick == "random" else to for to in targets
        }
        assert set(form.answers.get("to 0.0", [VERBS[verb].to])) == singly


@every_engine
def test_every_condition_is_offered_and_reads_back(game):
    form = Form(game)
    form.controls["add conditions 0"].press()
    assert set(form.answers["count 0.0"]) == form.takes & COUNTS.keys()
    tests = {key for key, (where, _) in CARD_TESTS.items() if where in form.takes}
    assert set(form.answers["test 0.0"]) == {"at least", "at most", *tests}
    for test in form.answers["test 0.0"]:
        form.pick("test 0.0", test)
        assert form.reads_back()


@pytest.mark.parametrize("engine", ["matching", "climbing"])
def test_every_effect_that_is_offered_under_a_trigger_loads(engine):
    form = Form(BY_ENGINE[engine])
    for when in form.answers["when 0"]:
        form.pick("verb 0.0", "steal")
        form.pick("when 0", when)
        assert form.reads_back()
        for verb in form.answers["verb 0.0"]:
            form.pick("verb 0.0", verb)
            assert form.reads_back()


def test_a_test_of_suits_names_several_and_is_offered_once():
    form = Form(BY_ENGINE["matching"])
    form.controls["add conditions 0"].press()
    form.pick("test 0.0", "not on")
    form.controls["add what 0.0"].press()
    form.pick("named 0.0.1", "wild")
    first = form.draft.all_suits[0].name
    assert form.draft.face.abilities[0].conditions == (Condition("on", False, 0, (first, "wild")),)
    form.controls["add conditions 0"].press()
    assert "not on" not in form.answers["test 0.1"] and form.reads_back()
