"""The answer that a search gives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.game import Game, GameError
from engines.search import scores

if TYPE_CHECKING:
    from typing import Any

    from engines.game import Move


class Result:
    def __init__(
        self, value: float, line: list[Move], depth: int, exact: bool, gambled: bool = False
    ) -> None:
        self.value = value  # for the player to move
        self.line = line  # the principal variation: the best move, the best reply, and so on
        self.depth = depth  # of the last pass that was completed
        self.exact = exact  # the value rests on no guess
        self.gambled = gambled  # some lines were searched less deeply than `depth`
        self.outcome = "draw" if exact and value == 0 else scores.outcome(value)
        self.plies = scores.plies_to_end(value)
        self.margin: int | None = None
        self.source = "search"  # or "book"
        self.complete = True  # no limit on time or nodes cut a pass short
        self.nodes = 0
        self.ms = 0.0
        self.excuse: GameError | None = None  # why it has no move, if it was stopped without one
        self.yields = 0  # which of a generator's answers this is

    def may_end_sooner(self) -> bool:
        """An extension or a table can find an end beyond the depth, without ruling out a nearer.

        A search that gambled is trusted to half its depth, or as far as a mate in two moves.
        """
        seen = max(self.depth // 2, min(self.depth, 3)) if self.gambled else self.depth
        return self.plies is not None and self.plies > seen and not self.exact

    def as_dict(self, game: Game) -> dict[str, Any]:
        """The result in plain data. `game` must stand at the position that was searched."""
        labels = []
        for move in self.line:
            labels.append(game.move_label(move))
            game.play(move)
        for _ in self.line:
            game.undo()
        return {
            "move": game.move_name(self.line[0]) if self.line else None,
            "value": self.value,
            "outcome": self.outcome,
            "margin": self.margin,
            "depth": self.depth,
            "ms": self.ms,
            "nodes": self.nodes,
            "plies": self.plies,
            "or_sooner": self.may_end_sooner(),
            "label": labels[0] if labels else None,
            "line": labels,
            "source": self.source,
            "complete": self.complete,
            "yields": self.yields,
        }


def answered(result: Result) -> Result:
    if result.excuse:
        raise result.excuse
    return result
