"""What a board asks of its opponent: a reply, and the value of every move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.game import Game
from engines.host import now_ms
from engines.search import scores
from engines.search.appraisal import appraise
from engines.search.query import Query
from engines.search.result import Result, answered
from engines.search.watch import fault, watch

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Progress = Callable[[dict[str, Any]], None]

WARM_UP_MS = 40
DIE_SIDES = 617  # a prime far from any round number, since browsers round their clocks
NOT_REPEATABLE = "run twice, this search does not do the same, so no trace could show it"
REHEARSED_MOVES = 4
REHEARSED_NODES = 5000


def warm_up(name: str) -> None:
    """Search a little, because JavaScript runs code slowly until it has seen it a few times."""
    query = Query({"game": name, "max_nodes": 500, "without": ["book", "endgames"]})
    game = query.open_game()
    started = now_ms()
    while now_ms() - started < WARM_UP_MS:
        query.run(game)


def rehearse(values: dict[str, Any]) -> int:
    """Have an opponent play a few moves, so that its author meets its faults before a reader does.

    Returns how many it played.
    """
    query = Query(values | {"time": None, "max_nodes": REHEARSED_NODES})
    query.depth = query.depth or (2 if query.algorithm.has_depth else None)
    query.values.setdefault("max_yields", REHEARSED_NODES)
    game = query.open_game()
    for played in range(REHEARSED_MOVES):
        if game.is_over():
            return played
        first, second = query.run(game), query.run(game)
        if (first.line, first.nodes) != (second.line, second.nodes):
            advice = "keep what it remembers inside search(), and leave the clock to its caller"
            raise fault(query.algorithm.name, watch.answer_line, f"{NOT_REPEATABLE}: {advice}")
        game.play((first.line or game.moves())[0])
    return REHEARSED_MOVES


def reply(values: dict[str, Any], progress: Progress) -> dict[str, Any]:
    """The engine's move. Each answer, and each on the way, has a query that repeats its search."""
    query = Query(values)
    variation = {}
    if query.algorithm.takes("variation") and query.algorithm.reports and "variation" not in values:
        # The moment at which a reader moves is as good as a die, and needs no download.
        variation["variation"] = int(now_ms() * 1000) % DIE_SIDES
        query.values |= variation

    def with_replay(thought: dict[str, Any]) -> dict[str, Any]:
        replay = {key: value for key, value in values.items() if key != "time"}
        if thought["source"] == "book":
            replay |= variation
        # A search's choices depend on its count of nodes, never on the clock.
        if query.algorithm.yields:
            replay["max_yields"] = thought["yields"]
        elif query.algorithm.is_anytime or thought["depth"] == 0:
            replay["max_nodes"] = max(thought["nodes"], 1)
        elif query.algorithm.has_depth and not query.solve:  # it may have deepened: its last pass
            replay["depth"] = thought["depth"]
        return {**thought, "replay": replay}

    return with_replay(
        think(query, query.open_game(), lambda so_far: progress(with_replay(so_far)))
    )


def think(query: Query, game: Game, progress: Progress) -> dict[str, Any]:
    def describe(result: Result) -> dict[str, Any]:
        return {**result.as_dict(game), "verdict": verdict(result)}

    return describe(answered(query.run(game, None, lambda result: progress(describe(result)))))


def move_values(values: dict[str, Any]) -> dict[str, Any]:
    """What each legal move is worth to the player who makes it, best first."""
    query = Query(values)
    game = query.open_game()
    results = appraise(query, game)
    return {
        "depth": results[0].depth if results else 0,
        "moves": [
            {
                "name": game.move_name(result.line[0]),
                "value": result.value,
                "outcome": result.outcome,
                "verdict": verdict(result),
            }
            for result in results
        ],
    }


def verdict(result: Result) -> str:
    """Such as "+35", "draw" or "win in 3"."""
    if result.outcome != scores.outcome(result.value):
        return result.outcome or ("winning" if result.value > 0 else "losing")  # but not proven
    return scores.describe(result.value, result.may_end_sooner())
