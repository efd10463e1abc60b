"""Who values the moves at the leaves of a book. None reads a clock, so a book can be made again."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.game import Game
from site_builder.compiler.runtime import open_runtime
from site_builder.knowledge.books import Judge
from site_builder.knowledge.tools import find_stockfish, require

STOCKFISH_NODES = 10_000  # for each move
STOCKFISH_MOVES = 7
EARLY_MOVES = {0: 20, 1: 20, 2: 12, 3: 12}  # by ply: at first, even poor moves deserve an answer


@contextmanager
def our_engine(name: str, depth: int) -> Iterator[Judge]:
    """The JavaScript that a site ships."""
    with open_runtime("brython", None) as runtime:

        def judge(game: Game) -> dict[str, int]:
            # An evaluation may favour whoever moved last, so every search ends on the same side.
            query = {"game": name, "depth": depth + game.player}
            values = {}
            for move in map(game.move_name, game.moves()):
                position = {"position": f"{game.position()} moves {move}"}
                values[move] = -round(
                    runtime.call("engines.api.search.search", query | position)["value"]
                )
            return values

        yield judge


@contextmanager
def stockfish() -> Iterator[Judge]:
    require("chess")
    from chess import Board
    from chess.engine import Limit, SimpleEngine

    with SimpleEngine.popen_uci(find_stockfish()) as engine:

        def judge(game: Game) -> dict[str, int]:
            count = EARLY_MOVES.get(len(game.history), STOCKFISH_MOVES)
            limit = Limit(nodes=STOCKFISH_NODES * count)
            lines = engine.analyse(Board(game.position()), limit, multipv=count)
            return {
                line["pv"][0].uci(): line["score"].relative.score(mate_score=10_000)
                for line in lines
            }

        yield judge
