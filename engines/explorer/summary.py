"""A search at a glance: what it chose, how much it visited, its shape, and what can be changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.explorer.brief import brief
from engines.explorer.chart import Chart, colours_of
from engines.explorer.limits import BoundedSearch
from engines.explorer.recorder import Visit
from engines.explorer.shape import Shape
from engines.explorer.sizes import Sizer, fitting_depth
from engines.explorer.words import counted
from engines.game import MAX
from engines.search.options import OPTIONS, ORDERS, Limit
from engines.search.result import Result
from engines.search.scores import describe, outcome
from engines.search.techniques import TECHNIQUES, techniques_of

if TYPE_CHECKING:
    from typing import Any

MOST_NAMED = 3  # techniques in a title
MOST_SMALL_CELLS = 16
CHART_COLUMNS = 240
NARROWEST_BRANCH = 1 / 80  # of a chart's width


def summary(
    search: BoundedSearch, shape: Shape, passes: list[Visit], result: Result
) -> dict[str, Any]:
    game, algorithm = search.game, search.algorithm
    usual = techniques_of(game) + search.techniques if search.has_techniques else []
    # In a big game a node is read as a move, and has the colour of the side that made it. In a
    # small one it is read as a position, and has that of the side to move.
    is_big = len(game.layout.squares) > MOST_SMALL_CELLS
    owners = shape.movers[:1] + shape.movers[:-1] if is_big else shape.movers
    return {
        "big": is_big,
        "algorithm": algorithm.name,
        "title": title(search),
        "sides": game.sides,
        "side": search.view.side,
        "backwards": search.is_backwards,
        "negamax": search.is_negamax,
        "prunes": search.prunes,
        "twin": algorithm.declared("TWIN", ""),
        "fields": fields(search, is_cut_short=not result.complete),
        "depth_for_others": None if algorithm.has_depth else fitting_depth(game),
        "offered": [[name, TECHNIQUES[name].title] for name in TECHNIQUES if name in usual],
        "techniques": search.techniques,
        "visited": result.nodes,
        "tally": tally(search, result),
        "verdict": verdict(search, result),
        "rows": max(shape.plies) + 1,
        "chart": chart_of(shape, owners, passes),
    }


def fields(search: BoundedSearch, is_cut_short: bool = False) -> list[dict[str, Any]]:
    """The settings that a page offers, as the schema describes them."""
    algorithm = search.algorithm
    shared = ["order", "depth" if algorithm.has_depth else ""]
    options = {name: OPTIONS[name] for name in shared if name} | algorithm.options
    defaults = {"order": "natural"} | algorithm.defaults | {"depth": None}
    if is_cut_short:  # so it never reached a limit of its own
        defaults |= {name: None for name in options if isinstance(options[name], Limit)}
    return [
        {
            "name": name,
            "title": option.title,
            "default": defaults.get(name),
            "own": name in algorithm.options,
            "input": option.field,
        }
        for name, option in options.items()
    ]


def title(search: BoundedSearch) -> str:
    text, query = search.algorithm.title, search.query
    on = search.techniques
    off = [name for name in techniques_of(search.game) if name not in on]
    if search.has_techniques and off:
        word, names = ("without", off) if len(off) < len(on) else ("with only", on)
        titles = " and ".join([TECHNIQUES[name].title.lower() for name in names])
        named = titles if 0 < len(names) <= MOST_NAMED else counted(len(names), "technique")
        text += f" {word} {named}" if names else " with no techniques"
    for name, option in search.algorithm.options.items():
        if name in query.values:
            text += f", {option.title.lower()} {query.values[name]}"
    return text if query.order == "natural" else f"{text}, {ORDERS[query.order].lower()}"


def tally(search: BoundedSearch, result: Result) -> str:
    """If pruning is all that a search does, what it did not visit is what it skipped."""
    if search.prunes and not search.has_techniques and result.complete:
        whole = Sizer(search.game).whole(search.depth)
        skipped = int(whole.count) - result.nodes
        if whole.exact and skipped > 0:
            return f"{result.nodes:,} of {whole.in_words()}, {skipped:,} skipped"
    rounds = f"{counted(result.yields, 'round')}, " if result.yields else ""
    return rounds + counted(result.nodes, "position")


def verdict(search: BoundedSearch, result: Result) -> str:
    game = search.game
    mover = game.sides[game.player]
    value = search.view.long(result.value * search.view.sign(game.player))
    if not result.line:
        return f"The game is over: {value}" if result.complete else "Stopped, with no answer yet"
    if not search.algorithm.reports and not (outcome(result.value) and result.outcome):
        number = brief(result.value) if outcome(result.value) else describe(result.value)
        value = f"{number} to {mover}"  # as the code has it
    elif (search.view.side != MAX or search.view.names_winner) and not outcome(result.value):
        value += f" to {game.sides[search.view.side]}"
    elif result.may_end_sooner():
        value += " or sooner"
    return f"{mover} chooses {game.move_label(result.line[0])}, worth {value}"


def chart_of(shape: Shape, owners: list[int], level: list[Visit]) -> str:
    """The search from left to right, in the order in which it visited the positions."""
    chart = Chart(min(CHART_COLUMNS, len(shape.plies)), max(shape.plies) + 1)
    chart.fill(shape.plies, colours_of(owners))
    for ply in range(chart.rows):
        level = [visit for visit in level if visit.size >= shape.count * NARROWEST_BRANCH]
        for visit in level:
            chart.divide(visit.number / shape.count, ply)
        level = [child for visit in level for child in visit.children]
    return chart.svg()
