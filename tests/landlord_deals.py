"""Landlord positions, with hands written as ranks."""

from tests.positions import play, position


def suited(ranks):
    words = ranks.split()
    return [w if w in ("BJ", "RJ") else w + "SHCD"[words[:at].count(w) % 4] for at, w in enumerate(words)]


def table(*hands, **more):
    return position("landlord", *map(suited, hands), **more)


def landlord_has(*hands, wild=None, **rules):
    """Seat 0 has bid 3. `wild` is the rank that is then drawn."""
    setup = {"wild": f"{wild}S"} if wild else {}
    match = table(*hands, rules=rules | {"wild_rank": bool(wild)}, **setup)
    play(match, "bid 3")
    return match


def labels(match):
    return [move.label for move in match.view(match.turn).legal_moves]
