"""A search that can say by what line a value comes about."""

from __future__ import annotations

from engines.game import LONGEST_LINE, Game, Move
from engines.host import now_ms
from engines.search import book
from engines.search.base import OutOfBudget
from engines.search.engine import Engine
from engines.search.ordering import NO_MOVE
from engines.search.result import Result
from engines.search.scores import INFINITY, PROVEN, plies_to_end
from engines.search.table import shifted
from engines.trace import Listener

LONGEST_SHOWN = 60  # plies of a line
LINE_SECONDS = 0.5  # to fill one out
LONGEST_FROM_BOOK = 12
SHORTEST_DRAW = 4  # a database proves one at once, but the reader wants to see how it is held


class LineFinder(Engine):
    def __init__(self, game: Game, techniques: list[str]) -> None:
        super().__init__(game, Listener(), techniques, LONGEST_LINE)
        self.is_coarse = False  # one win is as good as another, which is far quicker to prove

    def allow(self, seconds: float) -> None:
        self.max_ms = now_ms() - self.started + 1000 * seconds

    def complete_all(self, results: list[Result]) -> None:
        for result in results:
            self.allow(LINE_SECONDS)
            try:
                self.complete(result)
            except OutOfBudget:
                self.unwind()

    def complete(self, result: Result) -> None:
        """A line stops short where a table or a database gave the value. Play it on from there."""
        if result.source != "search":
            if result.outcome and self.use_book:
                self.follow_book(result)
            return
        game, mover = self.game, self.game.player
        line = result.line[:]
        for move in line:
            game.play(move)
        least = SHORTEST_DRAW if result.outcome == "draw" else 0
        length = min(plies_to_end(result.value) or max(result.depth, least), LONGEST_SHOWN)
        while len(line) < length and not game.is_over():
            value = result.value if game.player == mover else -result.value
            move = self.move_worth(value, max(result.depth - len(line), 1), len(line))
            if move == NO_MOVE:
                break
            line.append(move)
            game.play(move)
            result.line = line
        result.line = line + self.captures_due(len(line))
        result.source = "memory"
        for _ in line:
            game.undo()

    def follow_book(self, result: Result) -> None:
        """Lengthen a proven line, for as long as the book has moves that keep its value."""
        game, mover = self.game, self.game.player
        line = result.line[:]
        for move in line:
            game.play(move)
        while len(line) < LONGEST_FROM_BOOK and not game.is_over():
            value = shifted(result.value if game.player == mover else -result.value, len(line))
            move = self.book_move_worth(value)
            if move == NO_MOVE:
                break
            line.append(move)
            game.play(move)
        result.line = line
        for _ in line:
            game.undo()

    def book_move_worth(self, value: float) -> Move:
        game, mover = self.game, self.game.player
        entry = book.look_up(game)
        if entry is not None:
            return entry.line[0] if entry.outcome and entry.value == value else NO_MOVE
        for move in game.moves():
            game.play(move)
            entry = None if game.is_over() else book.look_up(game)
            sign = 1 if game.player == mover else -1
            game.undo()
            if entry is not None and entry.outcome and shifted(sign * entry.value, -1) == value:
                return move
        return NO_MOVE

    def move_worth(self, value: float, depth: int, ply: int) -> Move:
        """A move that keeps the position's value. A search that gambles may not find it again."""
        game, table, hint = self.game, self.table, NO_MOVE
        if self.keeps_table and table.holds(table.slot(game.key()), game.key()):
            hint = table.moves[table.slot(game.key())]
        moves = self.ordered_moves(depth, ply, hint)
        if self.is_coarse and value <= -PROVEN:
            return moves[0]
        for move in moves:
            if self.search_move(move, depth, value - 1, value, ply) >= value:
                return move
        if abs(value) >= PROVEN:
            return NO_MOVE
        self.search_moves(depth, -INFINITY, INFINITY, ply, hint)
        return self.lines[ply][0]

    def captures_due(self, ply: int) -> list[Move]:
        """So that a line does not end in the middle of an exchange."""
        if not self.use_quiescence or ply >= LONGEST_SHOWN:
            return []
        self.negamax(0, -INFINITY, INFINITY, ply)
        return self.lines[ply]
