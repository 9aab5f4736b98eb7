"""Plays an UNO bot against RLCard's rule agent at two seats: each deal from both sides.

    python -m benchmarks.uno_rlcard [--deals N] [--seed N] [--level normal]

Both sides play by Cardcade's rules. Calling and challenges are off, since RLCard's agent knows of neither.
"""

import argparse

import numpy as np
from rlcard.models.uno_rule_models import UNORuleAgentV1  # type: ignore[import-untyped]

from game.analysis.simulation import wilson_interval
from game.bots import make_bot
from game.bots.bot import LEVELS
from game.logic import Match, Move
from game.logic.games.matching import MatchingView
from game.logic.kernel.chance import derive_seed

COMMON_RULES = {"calling": False, "challenge": False}
RLCARD_RANKS = {"draw2": "draw_2", "wild-draw4": "wild_draw_4"}


def rlcard_name(card: str, named: str = "red") -> str:
    """RLCard gives even a wild in the hand a colour."""
    colour, rank = (named, card) if card.startswith("wild") else card.split("-")
    return f"{colour[0]}-{RLCARD_RANKS.get(rank, rank)}"


def rule_agent_move(view: MatchingView) -> Move:
    """The agent draws whenever it may, so it is offered only cards, and the rest is chosen for it."""
    plays = {rlcard_name(move.cards[0], move.choice): move for move in view.legal_moves if move.cards}
    if not plays:
        return view.legal_moves[np.random.randint(len(view.legal_moves))]
    hand = [rlcard_name(card) for card in view.hand]
    return plays[UNORuleAgentV1().step({"raw_legal_actions": list(plays), "raw_obs": {"hand": hand}})]


def beats_rule_agent(level: str, deal: int, seat: int) -> bool:
    match, bot = Match.new("uno", 2, deal, COMMON_RULES), make_bot("uno", level, deal)
    np.random.seed(derive_seed(deal, seat) % 2**32)
    while (turn := match.turn) is not None:
        match.play(turn, (bot.choose if turn == seat else rule_agent_move)(match.view(turn)))
    assert match.outcome
    return match.outcome.places[seat] < match.outcome.places[1 - seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="each is played from both seats")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--level", default="normal", choices=LEVELS["matching"])
    asked = parser.parse_args()
    if asked.deals < 1:
        parser.error("--deals must be 1 or more")

    deals = [derive_seed(asked.seed, number) for number in range(asked.deals)]
    wins = [beats_rule_agent(asked.level, deal, seat) for deal in deals for seat in (0, 1)]
    rate = sum(wins) / len(wins)
    low, high = wilson_interval(rate, len(wins))
    print(f"{asked.level} wins {rate:.3f} (95%: {low:.3f} to {high:.3f}) of {len(wins):,} games")


if __name__ == "__main__":
    main()
