"""The rules in force at a table, as every interface and the docs show them."""

from game.logic.kernel.options import spell
from game.logic.kernel.rules import AnyRules


def preset_name(rules: AnyRules) -> str:
    matching = (name for name, options in rules.presets(rules.game).items() if options == rules.options)
    return next(matching, "Custom rules")


def options_in_force(rules: AnyRules) -> list[str]:
    """A line for each option that is not switched off."""
    lines = []
    for option in rules.options.described():
        value = getattr(rules.options, option.key)
        if value is not False:
            lines.append(f"{option.title}{'' if value is True else f' ({spell(value)})'}: {option.about}")
    return lines


def rules_page(rules: AnyRules) -> dict[str, list[str]]:
    """Paragraphs under their headings."""
    page = {"How to play": rules.sheet(), f"Options in force · {preset_name(rules)}": options_in_force(rules)}
    return {heading: paragraphs for heading, paragraphs in page.items() if paragraphs}
