"""The value of every move. A search for the best one only proves that the rest are no better."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.game import LONGEST_LINE, Game
from engines.search.engine import Engine
from engines.search.job import THINKING_SECONDS
from engines.search.query import Query
from engines.search.result import Result
from engines.search.scores import INFINITY
from engines.trace import Listener

if TYPE_CHECKING:
    from engines.game import Move


class Appraisal(Engine):
    """Gives each root move a full window, and all of them the same depth."""

    def __init__(self, game: Game, techniques: list[str]) -> None:
        super().__init__(game, Listener(), techniques, LONGEST_LINE)
        self.results: list[Result] = []

    def search_root(self, depth: int) -> Result:
        results = [self.result_of(move, depth) for move in self.game.moves()]
        self.results = sorted(results, key=lambda result: -result.value)
        return self.results[0]

    def result_of(self, move: Move, depth: int) -> Result:
        self.guesses = 0
        value = self.search_move(move, depth, -INFINITY, INFINITY, 0)
        return Result(value, [move], depth, self.guesses == 0, self.is_gambling())

    def is_settled(self) -> bool:
        return all(result.exact for result in self.results)


def appraise(query: Query, game: Game) -> list[Result]:
    """A result for each legal move, best first, as far as the query's depth and time allow."""
    if game.is_over():
        return []
    # A search with a depth limit and no techniques sees what plain alpha-beta sees, and no more.
    plain = not query.algorithm.takes("techniques") and query.depth is not None
    techniques = ["pruning"] if plain else query.techniques_for(game)
    search = Appraisal(game, [name for name in techniques if name != "book"])
    search.max_ms = 1000 * (query.time or THINKING_SECONDS)
    search.run(query.depth or LONGEST_LINE, deepening=True)
    return search.results
