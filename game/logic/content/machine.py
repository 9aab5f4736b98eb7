"""What the slot machine's YAML may say."""

from game.logic.content.nodes import Node
from game.logic.content.slots import Symbol

MOST_SYMBOLS = 9
NUMBERS = {"copy_percent": (0, 100), "pays": (2, 1000), "free_spin": (1, 1000)}


def _read_symbol(node: Node) -> Symbol:
    """`🍒`, or `{art: 🍒, weight: 2}`."""
    fields = node.fields(("art", "weight")) if node.is_mapping else {"art": node}
    if "art" not in fields:
        node.complain('a symbol needs "art"')
    weight = fields["weight"].number("weight", 1, 100) if "weight" in fields else 1
    return Symbol(fields["art"].emoji("art") if "art" in fields else "", weight)


def read_machine(node: Node) -> dict[str, object]:
    """The fields of a Machine that are named, since a mod may change just one."""
    fields = node.about("slot_machine").fields(("symbols", *NUMBERS))
    said: dict[str, object] = {
        key: fields[key].number(key, *NUMBERS[key]) for key in NUMBERS if key in fields
    }
    if "symbols" in fields:
        said["symbols"] = symbols = tuple(map(_read_symbol, fields["symbols"].entries()))
        if not 2 <= len(symbols) <= MOST_SYMBOLS:
            fields["symbols"].complain(f"a reel has from 2 to {MOST_SYMBOLS} symbols")
    return said
