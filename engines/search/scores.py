"""One scale for guesses and certainties, so that any proven win beats any good-looking position.

    −20,000 … 20,000    an evaluation: a guess, in the game's own units
    PROVEN + margin     a win by that margin, in a game that counts margins
    WIN − ply           a win that many plies below the root: the sooner, the higher

Losses mirror wins, and a draw is 0.
"""

from __future__ import annotations

from engines.advice import PROVEN as PROVEN
from engines.advice import WIN as WIN
from engines.game import MAX, Game

INFINITY: float = 32_000
SLOWEST_WIN = 29_000

# What a value that a search returns says about the true one.
AT_MOST = 1
AT_LEAST = 2
EXACTLY = AT_MOST | AT_LEAST


def final_score(game: Game, ply: int) -> int:
    """The score of a finished game for the player whose turn it would be."""
    utility = game.utility() if game.player == MAX else -game.utility()
    if utility == 0:
        return 0
    size = PROVEN + abs(utility) if game.counts_margin else WIN - ply
    return size if utility > 0 else -size


def outcome(score: float) -> str | None:
    """A score alone can prove a win or a loss, but not a draw: a guess may be 0 too."""
    if not PROVEN <= abs(score) <= WIN:
        return None
    return "win" if score > 0 else "loss"


def plies_to_end(score: float) -> int | None:
    return WIN - int(abs(score)) if SLOWEST_WIN <= abs(score) <= WIN else None


def margin(score: float) -> int | None:
    if not PROVEN < abs(score) < SLOWEST_WIN:
        return None
    return int(score - PROVEN if score > 0 else score + PROVEN)


def describe(score: float, or_sooner: bool = False) -> str:
    """A score as readers see it: +35, −∞, win in 3, loss by 8. Distances are in plies."""
    sign = "−" if score < 0 else "+" if score > 0 else ""
    size = abs(score)
    if WIN < size <= INFINITY:
        return sign + "∞"
    if outcome(score) is None:
        return sign + figure(size)
    if size >= SLOWEST_WIN:
        return f"{outcome(score)} in {'≤' if or_sooner else ''}{figure(WIN - size)}"
    return f"{outcome(score)} by {figure(size - PROVEN)}"


def figure(number: float) -> str:
    """A whole number in full, and any other to three figures."""
    return str(round(number)) if number % 1 == 0 or abs(number) >= 100 else f"{number:.3g}"
