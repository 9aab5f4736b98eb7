"""What the slot machine's YAML may say."""

from game.logic.content.nodes import Node
from game.logic.slots import Machine, Symbol

MOST_SYMBOLS = 9
_NUMBERS = {"copy_percent": (0, 100), "pays": (2, 1000), "free_spin": (1, 1000)}


def _read_symbol(node: Node) -> Symbol:
    """`🍒`, or `{art: 🍒, weight: 2}`."""
    fields = node.fields(("art", "weight")) if node.is_mapping else {"art": node}
    if "art" not in fields:
        node.complain('a symbol needs "art"')
    weight = fields["weight"].number("weight", 1, 100) if "weight" in fields else 1
    return Symbol(fields["art"].emoji("art") if "art" in fields else "", weight)


def read_machine(node: Node) -> Machine:
    node = node.about("slot_machine")
    fields = node.fields(("symbols", *_NUMBERS))
    for key in ("symbols", *_NUMBERS):
        if node.is_mapping and key not in fields:
            node.complain(f'the machine needs "{key}"')
    symbols = tuple(map(_read_symbol, fields["symbols"].entries())) if "symbols" in fields else ()
    if "symbols" in fields and not 2 <= len(symbols) <= MOST_SYMBOLS:
        fields["symbols"].complain(f"a reel has from 2 to {MOST_SYMBOLS} symbols")
    numbers = {key: fields[key].number(key, *span) if key in fields else 0 for key, span in _NUMBERS.items()}
    return Machine(symbols, **numbers)
