"""How the engine spends its time on a move: the book, then deepening, then an exact solve."""

from __future__ import annotations

from engines import trace
from engines.game import LONGEST_LINE, Game, Move
from engines.readers import NO_LIMIT
from engines.search import book, endgames
from engines.search.base import OutOfBudget
from engines.search.negamax import Negamax
from engines.search.result import Result
from engines.search.scores import INFINITY, PROVEN, SLOWEST_WIN, WIN
from engines.search.table import recycle
from engines.search.techniques import in_effect

ASPIRATION_DEPTH = 4  # shallower values swing too much to predict the next
SHORT_GAME = 10  # plies; a solve this short needs no fallback


class Engine(Negamax):
    def __init__(
        self, game: Game, listener: trace.Listener, techniques: list[str], deepest: int
    ) -> None:
        super().__init__(game, listener, techniques, deepest)
        if "endgames" in techniques:
            self.endgames = endgames.open_for(game)
        self.use_aspiration = "aspiration" in in_effect(techniques)
        self.use_book = "book" in techniques
        self.use_learned = "learned" in techniques and game.has_own_data()
        self.has_shortcuts = "shortcuts" in techniques and game.has_own_data()
        self.solving = False
        self.variation = 0  # which of the book's moves to play

    def run(self, depth: int, deepening: bool) -> Result:
        self.game.use_learned(self.use_learned)
        try:
            result = super().run(depth, deepening)
        finally:
            self.game.use_learned(False)
        recycle(self.table)
        return result

    def think(self, depth: int, deepening: bool) -> None:
        game = self.game
        if self.use_book and self.play_from_book():
            return
        if not self.solving:
            super().think(min(depth, game.plies_left()), deepening)
            return
        if deepening and game.plies_left() > SHORT_GAME:
            # A game of unknown length may have endless lines, which only deepening escapes.
            has_end = game.plies_left() < LONGEST_LINE
            self.deepen(game.plies_left(), game.nodes_before_solve() if has_end else NO_LIMIT)
            if self.is_settled():
                return
        self.solve()

    def play_from_book(self) -> bool:
        result = book.look_up(self.game, self.variation)
        if result is None:
            return False
        self.visit(0, -INFINITY, INFINITY)
        self.listener.leave(trace.BOOK, result.value)
        self.publish(result)
        return True

    def search_root(self, depth: int) -> Result:
        if self.game.plies_left() <= min(depth, LONGEST_LINE - 1):
            self.stop_gambling()  # a search that is sure to reach the end should be exact
        try:
            value = self.aspire(depth)
        except OutOfBudget:
            self.keep_better_move()
            raise
        return Result(value, self.lines[0], depth, self.guesses == 0, self.is_gambling())

    def aspire(self, depth: int) -> float:
        """A pass usually ends near the value of the last one, so ask only about that neighbourhood.

        A narrow window prunes more. If the value falls outside it, we have learnt just which way
        it lies, and must search again. But a move that overshoots is at once worth playing.
        """
        value = self.result.value
        follows_a_pass = self.result.depth == depth - 1 and depth >= ASPIRATION_DEPTH
        if not (self.use_aspiration and follows_a_pass and abs(value) < PROVEN):
            return self.search_window(depth, -INFINITY, INFINITY)
        reach = 1 + self.game.futility_margin // 3
        alpha, beta = value - reach, value + reach
        while True:
            value = self.search_window(depth, alpha, beta)
            if alpha < value < beta:
                return value
            reach *= 2
            if value <= alpha:
                alpha = value - reach if abs(value) + reach < PROVEN else -INFINITY
            else:
                beta = value + reach if abs(value) + reach < PROVEN else INFINITY
                self.keep_better_move()
            self.listener.begin(trace.WIDEN, depth)

    def search_window(self, depth: int, alpha: float, beta: float) -> float:
        self.guesses = 0
        self.lines[0] = []
        value = self.negamax(depth, alpha, beta, 0)
        if self.lines[0]:
            self.root_move = self.lines[0][0]
        return value

    def search_move(self, move: Move, depth: int, alpha: float, beta: float, ply: int) -> float:
        """What one move is worth, for those who want to know more than which is best."""
        mover, left = self.game.player, self.plies_after(move, depth, ply)
        self.game.play(move)
        value = self.value_for(mover, left, alpha, beta, ply + 1)
        self.game.undo()
        return value

    def keep_better_move(self) -> None:
        """Salvage an unfinished pass, if a fully searched move has beaten the old favourite."""
        favourite_came_first = self.use_table_move and self.order is None
        if self.lines[0] and (favourite_came_first or self.result.depth == 0):
            self.result = self.interim(self.root_value, self.lines[0])
            if self.root_value < 0:  # a move that was not reached may yet avoid the loss
                self.result.outcome = self.result.plies = None

    def interim(self, value: float, line: list[Move]) -> Result:
        """An answer from unfinished work, which is no deeper than the last complete pass."""
        return Result(value, line, self.result.depth, exact=False, gambled=self.result.gambled)

    def start_shortcuts(self) -> None:
        """For a search to the end of the game."""
        self.use_shortcuts = self.has_shortcuts
        if self.use_shortcuts:
            self.game.start_solve(self)

    def solve(self) -> None:
        """Close in on the exact value with yes-or-no questions, which prune the most.

        The first asks "is it a win?", so the outcome is known long before the exact value.
        """
        depth = self.game.plies_left()
        self.stop_gambling()
        self.start_shortcuts()
        if not self.use_scout:
            self.publish(self.search_root(depth))
            return
        low, high = -INFINITY, INFINITY
        to_beat: float = 0
        line = self.result.line
        exact = True
        while low < high:
            self.listener.begin(trace.PROOF, to_beat)
            value = self.search_window(depth, to_beat, to_beat + 1)
            exact = exact and self.guesses == 0
            if value > to_beat:
                low = value
                line = self.lines[0]
            else:
                high = value
            to_beat = next_question(low, high, value > to_beat)
            # Should time run out, a proven win or loss is worth more than any guess.
            if low < high and (low >= PROVEN or high <= -PROVEN):
                proven = low if low >= PROVEN else high
                self.publish(self.interim(proven, line))
        self.publish(Result(low, line, depth, exact))


def next_question(low: float, high: float, was_yes: bool) -> float:
    """The value to beat next. A win's distance is found by halving, and the rest step by step."""
    if low >= SLOWEST_WIN:
        return low + (min(high, WIN) - low - 1) // 2
    if high <= -SLOWEST_WIN:
        return high - 1 - (high - max(low, -WIN) - 1) // 2
    return low if was_yes else high - 1
