"""All that can be said about a search: each is a column of a table, and a name in a figure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from engines.game import GameError
from engines.search.query import Query
from engines.search.scores import describe
from engines.search.techniques import FOR_EVERY_GAME, FOR_GAMES_WITH_KEYS, TECHNIQUES
from site_builder.common.errors import suggest
from site_builder.embedding.options import EmbedError
from site_builder.measure import numbers
from site_builder.measure.bench import Entry


@dataclass(frozen=True)
class Column:
    heading: str
    value: Callable[[Entry], Any]  # a number, a text, or None where it does not apply
    show: Callable[[Any], str] = str
    source: Literal["search", "self-play", "game"] = "search"
    runtimes: tuple[str, ...] = ()  # whose recorded timings it needs
    compares: bool = False  # with the baseline, for which it therefore says nothing
    is_text: bool = False


def column_named(name: str, key: str | None = None) -> Column:
    if name not in COLUMNS:
        raise EmbedError(f"unknown column '{name}': {suggest(name, COLUMNS)}", key)
    return COLUMNS[name]


def _nodes(entry: Entry) -> float:
    return entry.mean("nodes")


class _OrSooner(int):
    """A win or loss whose distance is only a bound. In a sum or a chart it is still a number."""


def _value(entry: Entry) -> float:
    value: float = entry.result["value"]
    return _OrSooner(value) if entry.result["or_sooner"] else value


def _growth(entry: Entry) -> float | None:
    return _nodes(entry) / _nodes(entry.shallower) if entry.shallower else None


def _effective_branching(entry: Entry) -> float | None:
    depth = entry.mean("depth")
    return _nodes(entry) ** (1 / depth) if depth else None


def _agreement(key: str) -> Callable[[Entry], float]:
    def share(entry: Entry) -> float:
        if entry.positions != entry.baseline.positions:
            raise GameError("only searches of the same positions can be compared")
        pairs = zip(entry.results, entry.baseline.results, strict=True)
        return sum(ours[key] == theirs[key] for ours, theirs in pairs) / len(entry.results)

    return share


def _branching(entry: Entry) -> float | None:
    return sum(entry.choices) / len(entry.choices) if entry.choices else None


def _board(entry: Entry) -> str:
    layout = entry.search.open_game().layout
    return f"{layout.columns}{numbers.SPACE}×{numbers.SPACE}{layout.rows}"


def _techniques(entry: Entry, except_for: tuple[str, ...] = ()) -> str | None:
    names = Query(entry.search.query()).techniques_for(entry.search.open_game())
    titles = [TECHNIQUES[name].title for name in names if name not in except_for]
    return ", ".join(titles).capitalize() or None


def _own_techniques(entry: Entry) -> str | None:
    return _techniques(entry, FOR_EVERY_GAME + FOR_GAMES_WITH_KEYS)


def _time(heading: str, runtime: str) -> Column:
    def median(entry: Entry) -> float:
        return entry.timing(runtime).median_ms

    return Column(heading, median, numbers.milliseconds, runtimes=(runtime,))


def _speed(heading: str, runtime: str) -> Column:
    def nodes_a_second(entry: Entry) -> float:
        timing = entry.timing(runtime)
        return 1000 * timing.nodes / len(entry.positions) / timing.median_ms

    return Column(heading, nodes_a_second, numbers.words, runtimes=(runtime,))


def _speed_up(heading: str, slower: str) -> Column:
    def ratio(entry: Entry) -> float:
        return entry.timing(slower).median_ms / entry.timing("chromium").median_ms

    return Column(heading, ratio, numbers.times, runtimes=(slower, "chromium"))


def _faster(entry: Entry) -> float:
    return entry.baseline.timing("chromium").median_ms / entry.timing("chromium").median_ms


def _saved(entry: Entry) -> float:
    return 1 - _nodes(entry) / _nodes(entry.baseline)


def _fewer(entry: Entry) -> float:
    return _nodes(entry.baseline) / _nodes(entry)


COLUMNS = {
    "nodes": Column("Nodes", _nodes, numbers.whole),
    "below_root": Column("Nodes below the root", lambda entry: _nodes(entry) - 1, numbers.whole),
    "saved": Column("Saved", _saved, numbers.percent, compares=True),
    "ratio": Column("Times fewer", _fewer, numbers.times, compares=True),
    "growth": Column("Growth", _growth, numbers.times),
    "effective_branching": Column("Effective branching", _effective_branching, numbers.tenths),
    "reached": Column("Depth reached", lambda entry: entry.mean("depth"), numbers.plain),
    "value": Column("Value", _value, lambda value: describe(value, isinstance(value, _OrSooner))),
    "outcome": Column("Outcome", lambda entry: entry.result["outcome"], is_text=True),
    "move": Column("Move", lambda entry: entry.result["label"]),
    "line": Column("Expected line", lambda entry: " ".join(entry.result["line"]), is_text=True),
    "source": Column("Found by", lambda entry: entry.result["source"], is_text=True),
    "same_value": Column("Same value", _agreement("value"), numbers.percent, compares=True),
    "same_move": Column("Same move", _agreement("move"), numbers.percent, compares=True),
    "perft": Column("Move sequences", Entry.perft, numbers.whole, "game"),
    "branching": Column("Branching factor", _branching, numbers.tenths, "self-play"),
    "length": Column(
        "Plies a game", lambda entry: len(entry.choices) / entry.games, numbers.whole, "self-play"
    ),
    "board": Column("Board", _board, source="game"),
    "techniques": Column("Techniques", _techniques, source="game", is_text=True),
    "own_techniques": Column("Its own techniques", _own_techniques, source="game", is_text=True),
    "cpython": _time("CPython", "cpython"),
    "chromium": _time("Chromium", "chromium"),
    "stock": _time("Stock Brython", "stock"),
    "cpython_speed": _speed("Nodes a second, CPython", "cpython"),
    "chromium_speed": _speed("Nodes a second, Chromium", "chromium"),
    "stock_speed": _speed("Nodes a second, stock Brython", "stock"),
    "vs_cpython": _speed_up("Against CPython", "cpython"),
    "vs_stock": _speed_up("Against stock", "stock"),
    "faster": Column("Times faster", _faster, numbers.times, runtimes=("chromium",), compares=True),
}
