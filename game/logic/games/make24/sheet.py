"""Make 24's rules as a player reads them."""

from collections.abc import Mapping

from game.logic.english import listed
from game.logic.games.make24 import scoring
from game.logic.games.make24.arithmetic import TARGET
from game.logic.games.make24.state import Make24Options


def sheet(options: Make24Options, turns: int, letters: Mapping[str, int]) -> list[str]:
    allowance = scoring.time_allowance(options.cards)
    times = ", ".join(f"{points} under {limit * allowance:g} s" for limit, points in scoring.POINTS.items())
    grades = ", ".join(f"{grade} {least}" for least, grade in scoring.GRADES.items())
    worth = listed(
        f"{letter} is {value}" for letter, value in sorted(letters.items(), key=lambda each: each[1])
    )
    extended = (
        "You may also use ^ for a power with a whole exponent (2 ^ 3 ^ 2 is 2 ^ 9), and % for the remainder "
        "of two whole numbers, which binds like × and takes the divisor's sign."
    )
    bonuses = (
        f"Bonuses: +{scoring.QUICK_BONUS} for a quick answer, one worth {scoring.QUICK_POINTS} or more; "
        f"+{scoring.STREAK_BONUS} for the third right answer in a row, and each after it; and "
        f"+{scoring.QUICK_STREAK_BONUS} more if it is the third or later quick one in a row."
    )
    return [
        f"Everyone gets {turns} questions of {options.cards} cards, in turn and equally hard. Make {TARGET} "
        f"from each card exactly once, with + − × ÷ and brackets. There is always a way. {worth}".strip(" .")
        + ".",
        "Fractions and negative numbers on the way are fine. A leading minus is not, nor is joining digits.",
        *[extended] * (options.operators == "extended"),
        "A wrong answer costs only time. Skipping scores 0 and shows a solution. Each hint shows one more "
        "step, and the answer then scores 0. Both end a streak.",
        f"Points for an answer: {times}, and {scoring.SLOWEST_POINTS} after that.",
        *[bonuses] * options.bonuses,
        f"The grade goes by points without bonuses: from {grades}, and F below.",
    ]
