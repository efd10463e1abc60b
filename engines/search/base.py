"""What every search has in common: counting nodes, keeping to a budget, and deepening."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.game import NULL_MOVE, Game
from engines.host import now_ms
from engines.readers import NO_LIMIT
from engines.search import scores
from engines.search.result import Result
from engines.trace import ITERATION, Listener

if TYPE_CHECKING:
    from collections.abc import Callable

    from engines.game import Move

    # It is given the game, since a search may be playing on a copy.
    MoveOrder = Callable[[Game, list[Move], int], list[Move]]

CLOCK_INTERVAL = 128  # nodes, at most; reading the clock can cost more than visiting one


class OutOfBudget(BaseException):
    """Unwinds a search that has used up its time or its nodes, past any `except Exception`."""


class Search:
    def __init__(self, game: Game, listener: Listener) -> None:
        self.game = game
        self.listener = listener
        self.order: MoveOrder | None = None  # for experiments: replaces the usual move order
        self.on_progress: Callable[[Result], None] | None = None

        self.started = now_ms()
        self.elapsed = 0.0  # ms, when the clock was last read
        self.uncounted_ms = 0.0  # spent by an experiment on working out the order
        self.max_ms: float = NO_LIMIT
        self.needs_proof = False  # if so, max_ms waits until the outcome is known
        self.max_nodes = NO_LIMIT
        self.nodes = 0
        self.next_check = 0

        self.guesses = 0  # how often a value was estimated, where the rules did not give it
        self.root = len(game.history)
        self.result = Result(0, game.moves()[:1], 0, exact=False)

    def search_root(self, depth: int) -> Result:
        """One pass over the tree, to a depth limit."""
        raise NotImplementedError

    def run(self, depth: int, deepening: bool) -> Result:
        """Search, and leave the game as it was. Out of budget, give the best answer so far."""
        try:
            if self.game.is_over():
                self.publish(self.search_root(0))
            else:
                self.think(depth, deepening)
        except OutOfBudget:
            self.unwind()
            self.result.complete = False
        return self.stamped(self.result)

    def think(self, depth: int, deepening: bool) -> None:
        if deepening:
            self.deepen(depth, NO_LIMIT)
        else:
            self.publish(self.search_root(depth))

    def deepen(self, last_depth: int, enough_nodes: int) -> None:
        for depth in range(1, last_depth + 1):
            self.listener.begin(ITERATION, depth)
            self.publish(self.search_root(depth))
            if self.is_settled() or self.nodes >= enough_nodes:
                return

    def is_settled(self) -> bool:
        """Could a deeper search not improve on the result?"""
        result = self.result
        return result.exact or (result.plies is not None and not result.may_end_sooner())

    def publish(self, result: Result) -> None:
        if result.exact and self.game.counts_margin and result.margin is None:
            result.margin = scores.margin(result.value) if result.value else 0
        self.result = result
        if self.on_progress is not None:
            self.on_progress(self.stamped(result))

    def stamped(self, result: Result) -> Result:
        result.nodes = self.nodes
        result.ms = max(now_ms() - self.started - self.uncounted_ms, 0)
        return result

    def visit(self, depth: int, alpha: float, beta: float) -> None:
        """Every search calls this on arriving at a position."""
        if self.nodes >= self.next_check:
            self.check_budget()
        self.nodes += 1
        self.listener.enter(depth, alpha, beta)

    def count_node(self) -> None:
        """For a position that a game's shortcut looks at, and no listener hears of."""
        if self.nodes >= self.next_check:
            self.check_budget()
        self.nodes += 1

    def check_budget(self) -> None:
        elapsed = self.elapsed = now_ms() - self.started
        may_stop = not self.needs_proof or self.result.outcome is not None
        if self.nodes >= self.max_nodes or (elapsed >= self.max_ms and may_stop):
            raise OutOfBudget
        a_millisecond = 1 + int(self.nodes / (elapsed + 1))  # in nodes, however slow the game
        self.next_check = min(self.nodes + min(a_millisecond, CLOCK_INTERVAL), self.max_nodes)

    def unwind(self) -> None:
        """Take back the line that was being searched when the budget ran out."""
        game = self.game
        while len(game.history) > self.root:
            if game.history[-1] == NULL_MOVE:
                game.undo_null()
            else:
                game.undo()
