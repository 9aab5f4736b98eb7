from game.bots import make_bot


def choices(match, level="normal"):
    """Every move that the level makes here, over enough seeds to show its randomness."""
    view = match.view(match.turn)
    return {str(make_bot(view.game, level, seed).choose(view)) for seed in range(20)}
