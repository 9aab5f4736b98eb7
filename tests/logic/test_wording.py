"""The templates of content/wording/, and the rule that words are never stored."""

import ast
import inspect
import json
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

import game.logic
from game.logic import Match
from game.logic.descriptions.log import named
from game.logic.engines import ENGINES, description_of, engine_of, option_words
from game.logic.games.climbing.plays import SETS, Shape
from game.logic.games.landlord.combinations import Kind
from game.logic.games.landlord.raising import RAISES
from game.logic.kernel.events import Event
from game.logic.kernel.telling import Gist, in_words
from game.logic.match import rules_for
from game.logic.wording import filled, wording
from tests.games import GAMES
from tests.random_play import positions

FILES = ["common", *ENGINES]
SOURCE = "".join(file.read_text("utf-8") for file in Path(game.logic.__file__).parent.rglob("*.py"))
PIECED_TOGETHER = {
    *(f"common.{verb}" for verb in ("give", "discard")),
    *(f"landlord.{kind}" for kind in (*Kind, *RAISES)),
    *(f"climbing.{kind}" for kind in (*SETS, *Shape)),
    *(f"sorcery.{verb}" for verb in ("play", "use", "attack", "discard", "swap")),
    *(f"sorcery.type_{verb}" for verb in ("play", "use", "attack", "discard", "swap")),
}


def keys(section):
    return {f"{file}.{name}": each for file in FILES for name, each in wording(file).get(section, {}).items()}


def facts_needed(template):
    """In any of its branches."""
    if isinstance(template, str):
        return {re.match(r"\w+", blank)[0] for _, blank, _, _ in Formatter().parse(template) if blank}
    if isinstance(template, list):
        return {fact for part in template for fact in facts_needed(part)}
    if "by" in template:
        return {template["by"], *facts_needed(list(template.values()))}
    assert template.keys() <= {"if", "then", "else"}
    return {template["if"], *facts_needed([template.get("then", ""), template.get("else", "")])}


def test_a_template_joins_its_parts_chooses_by_a_fact_and_styles_its_blanks():
    template = ["{name:a}, {count:#card}", {"if": "suits", "then": " in {suits:or}"}]
    assert filled(template, {"name": "Ace", "count": 1, "suits": []}) == "an Ace, 1 card"
    assert filled(template, {"name": "9", "count": 2, "suits": "ab"}) == "a 9, 2 cards in a or b"
    assert filled("{held:#{colour} card}", {"held": 2, "colour": "red"}) == "2 red cards"


def test_a_template_chooses_by_a_value_names_a_seat_and_counts_a_tuple():
    template = ["{seat:who} ", {"by": "verb", "give": "gives {cards:#card}", "pass": "passes"}]
    facts = {"seat": 1, "cards": ("3S", "4S")}
    assert filled(template, facts | {"verb": "give"}, ["Ann", "{Ben}"]) == "{Ben} gives 2 cards"
    assert filled(template, facts | {"verb": "pass"}, ["Ann", "Ben"]) == "Ben passes"


def test_every_key_in_the_code_has_a_template_and_every_template_is_used():
    written = set(re.findall(rf'"((?:{"|".join(FILES)})\.\w+)"', SOURCE))
    assert written | PIECED_TOGETHER == keys("plays").keys() | keys("refusals").keys()


def test_every_refusal_is_given_the_facts_that_it_needs():
    given = defaultdict(list)
    for node in ast.walk(ast.parse(SOURCE)):
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            given[node.args[0].value].append({keyword.arg for keyword in node.keywords})
    for key, template in keys("refusals").items():
        assert all(facts == facts_needed(template) for facts in given[key] or [set()]), key


def test_every_name_of_a_play_fills_in():
    for key, forms in keys("plays").items():
        assert all(named(Gist(key, ("Ace",), "clubs", 2), form, choice="red", aim="it") for form in forms)


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_is_given_the_facts_that_it_needs(game):
    rules = rules_for(game, GAMES[game].usual_seats)
    facts = rules.options.model_dump() | description_of(rules).page_facts()
    assert facts_needed(wording(rules.game.engine)["rules"]) <= facts.keys()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_has_its_words_in_its_own_order(game):
    assert option_words(game).keys() == engine_of(game).options_type.described().keys()


def test_a_saved_duel_holds_no_card_text_and_opens_with_it():
    match = Match.new("sorcery", seed=1)
    saved = match.to_json()
    faces = Match.from_json(saved).rules.faces
    assert '"text"' not in saved
    assert any(face.text for face in faces.values())
    assert faces == {card: match.rules.faces[card] for card in faces}


def test_a_saved_card_with_an_unknown_effect_is_refused_by_name():
    saved = Match.new("sorcery", seed=1).to_json().replace('"verb": "damage"', '"verb": "petrify"')
    with pytest.raises(ValueError, match="holds 'petrify', which may be from a newer Cardcade"):
        Match.from_json(saved)


def test_every_kind_of_event_has_a_line_whose_blanks_are_its_fields_or_are_given():
    own = (kind for kind in Event._classes.values() if kind.__module__.startswith("game.logic."))
    kinds = [kind for kind in own if issubclass(kind, Event)]
    families = {base.__name__ for kind in kinds for base in kind.__bases__}
    assert {kind.__name__ for kind in kinds} - families == wording("log").keys()
    for name, template in wording("log").items():
        kind = Event._classes[name]
        given = re.findall(r"(\w+)=", inspect.getsource(in_words.dispatch(kind)))
        assert facts_needed(template) <= {*kind.__dataclass_fields__, *given}, name


@pytest.mark.parametrize("game", GAMES)
def test_a_state_and_a_view_hold_no_sentence(game):
    for match, _ in positions(game, GAMES[game].usual_seats, 1, every=40):
        view = match.view(match.turn)
        stored = json.dumps([view.to_data(), match.snapshot().state], ensure_ascii=False)
        ids = {*Kind, *keys("plays"), *(face.name for face in match.rules.faces.values())}
        ids |= set(match.rules.options.model_dump(exclude={"modifiers"}).values())  # a file's own words
        texts = set(re.findall(r'"([^"]*)"', stored)) - ids
        assert not [text for text in texts if re.search(r"\b(an?|the|of|is|then) |^[A-Z][a-z]+ ", text)]
