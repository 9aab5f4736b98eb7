"""`rules`: a game's rules page, with the options and presets that it offers."""

import sys

from game.cli.arguments import GameName, Preset, RuleChoices, SharedDeck, read_content, read_rules
from game.logic.engines import description_of, engine_of
from game.logic.kernel.options import Options, spell
from game.terminal.pages import glossary, rules_text, section
from game.terminal.screen import Screen


def rules(game: GameName, rule: RuleChoices = None, preset: Preset = None, deck: SharedDeck = None) -> None:
    """Print a game's rules, options and presets."""
    content = read_content()
    in_force = read_rules(content, game, None, preset, rule, deck)
    about = in_force.game
    options = (
        (f"{option.key}={spell(getattr(in_force.options, option.key))}", f"{option.about} ({option.takes})")
        for option in engine_of(about).options_type.described()
    )
    presets = ((name, _changes(mix)) for name, mix in content.presets_for(about.id).items())
    Screen(sys.stdout).show(
        section(f"{about.title} · {about.players}", about.blurb),
        rules_text(description_of(in_force)),
        section("Options, for --rule", glossary(options)),
        section("Presets, for --preset", glossary(presets)),
    )


def _changes(mix: Options) -> str:
    changed = mix.model_dump(exclude_defaults=True)
    return " ".join(f"{key}={spell(value)}" for key, value in changed.items()) or "The defaults"
