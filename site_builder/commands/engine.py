"""`search` and `perft`: the engines from the command line."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from difflib import get_close_matches
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from engines.game import LONGEST_LINE, GameError
from engines.readers import OptionError, read
from engines.search import scores
from engines.search.algorithm import Algorithm, load
from engines.search.options import CHECKBOX, OPTIONS, Option
from site_builder.commands.patience import Patience
from site_builder.commands.positions import positions_in
from site_builder.common.errors import with_advice
from site_builder.common.files import code_root_of
from site_builder.compiler.runtime import RUNTIMES, open_runtime
from site_builder.content.catalogue import require_game, use_own_code
from site_builder.own_code.check import checked

Answer = dict[str, Any]

# An Othello position may start with dashes, so words that look like options can be positions.
POSITION_MAY_LOOK_LIKE_AN_OPTION = {"ignore_unknown_options": True}
REAL_OPTION = re.compile(r"--?[a-z]")
OTHELLO_LIKE = re.compile(r"[-xo\s]{8}", re.IGNORECASE)

position_argument = click.argument("position", nargs=-1)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
runtime_option = click.option(
    "--runtime",
    type=click.Choice(RUNTIMES),
    default="cpython",
    show_default=True,
    help="brython runs the very JavaScript that a site ships.",
)


class Typed(click.ParamType):  # type: ignore[type-arg]
    """A key of a search, read as it is everywhere else."""

    def __init__(self, key: str, option: Option) -> None:
        self.key, self.option = key, option
        field = option.field
        choices = "|".join(name for name, _ in field.get("choices", []))
        self.name = choices or ("number" if field["type"] in ("number", "range") else "text")

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{self.name}]" if "|" in self.name else self.name.upper()

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return read(self.key, self.option.reader, value)
        except OptionError as error:
            self.fail(with_advice(error), param, ctx)


def as_option(key: str, option: Option, default: object = None) -> click.Option:
    flag, summary = "--" + key.replace("_", "-"), option.summary or f"{option.title}."
    summary += "" if default is None else f"  [default: {default}]"
    if option.field == CHECKBOX:
        both = f"{flag}/--no-{flag[2:]}" if default is not None else flag
        return click.Option([both, key], is_flag=True, default=None, help=summary)
    return click.Option([flag, key], type=Typed(key, option), help=summary)


class SearchCommand(click.Command):
    """Its options are the keys of a search, with those of the algorithm that is named."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = [part for word in args for part in word.split("=", 1)]
        named = [name for flag, name in pairwise(words) if flag == "--algorithm"]
        options = {key: each for key, each in OPTIONS.items() if key not in ("game", "position")}
        defaults: dict[str, object] = {}
        if named:
            algorithm = open_algorithm(named[-1])
            defaults = {key: algorithm.defaults[key] for key in algorithm.options}
            options |= algorithm.options
        keys = [as_option(key, option, defaults.get(key)) for key, option in options.items()]
        taken = {flag for param in self.params for flag in param.opts}
        for flag in taken.intersection(words, (key.opts[0] for key in keys)):
            advice = f"rename the parameter in algorithms/{named[-1]}.py"
            raise click.UsageError(f"{flag} is both this command's and the algorithm's: {advice}")
        ctx.meta["search keys"] = [key for key in keys if key.opts[0] not in taken]
        return super().parse_args(ctx, args)

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*ctx.meta.get("search keys", []), *super().get_params(ctx)]


def open_algorithm(name: str) -> Algorithm:
    use_own_code(code_root_of(Path.cwd()))
    try:
        return load(name)
    except OptionError as error:
        raise click.BadParameter(with_advice(error), param_hint="'--algorithm'") from error


@click.command(cls=SearchCommand, context_settings=POSITION_MAY_LOOK_LIKE_AN_OPTION)
@click.argument("game")
@position_argument
@click.option("--no-book", is_flag=True, help="Search, even where the opening book has a move.")
@click.option("--repeat", type=click.IntRange(1), default=1, help="Report the mean time of N runs.")
@runtime_option
@json_option
def search(
    position: tuple[str, ...], no_book: bool, repeat: int, runtime: str, as_json: bool, **asked: Any
) -> None:
    """Find the best move in GAME.

    POSITION is "start" (the default) or the game's notation, optionally followed by
    "moves M1 M2 ...", or a game in PGN, PDN or a transcript. With "-", each line of standard input
    is a position, and so is each game that starts with tags.

    With no limit, the engine searches for one second. After --algorithm NAME, --help lists that
    algorithm's own options too.
    """
    if no_book:
        asked["without"] = [*(asked["without"] or []), "book"]
    answer_each(
        asked["game"],
        asked["algorithm"],
        position,
        runtime,
        lambda text: ("engines.api.search.search_repeatedly", asked | {"position": text}, repeat),
        json.dumps if as_json else describe_search,
        lambda answer: f"So far: {describe_search(answer)}",
    )


@click.command(context_settings=POSITION_MAY_LOOK_LIKE_AN_OPTION)
@click.argument("game")
@click.argument("depth", type=click.IntRange(0, LONGEST_LINE))
@position_argument
@runtime_option
@json_option
def perft(game: str, depth: int, position: tuple[str, ...], runtime: str, as_json: bool) -> None:
    """Count the sequences of exactly DEPTH legal moves in GAME.

    POSITION is as for search.
    """
    answer_each(
        game,
        None,
        position,
        runtime,
        lambda text: ("engines.api.search.perft", game, depth, text),
        json.dumps if as_json else lambda answer: str(answer["nodes"]),
        partial(forecast, depth),
    )


def answer_each(
    game: str,
    algorithm: str | None,
    words: tuple[str, ...],
    runtime_name: str,
    call_for: Callable[[str], tuple[Any, ...]],
    describe: Callable[[Answer], str],
    describe_progress: Callable[[Answer], str],
) -> None:
    """Print a line for each position. A bad line of input does not hold up the lines after it."""
    for word in words:
        if REAL_OPTION.match(word) and not OTHELLO_LIKE.match(word):
            context = click.get_current_context()
            flags = [flag for param in context.command.get_params(context) for flag in param.opts]
            raise click.NoSuchOption(word, possibilities=get_close_matches(word, flags, n=1))
    with (
        checked(Path.cwd(), game, algorithm) as code_root,
        open_runtime(runtime_name, code_root) as runtime,
    ):
        require_game(game)

        def answer(text: str) -> str:
            # What a site's own code prints must not get among the answers.
            with Patience(describe_progress) as patience, redirect_stdout(sys.stderr):
                return describe(runtime.call(*call_for(text), on_progress=patience.hear))

        if words != ("-",):
            click.echo(answer(" ".join(words)))
            return
        failed = False
        lines = click.open_file("-", encoding="utf-8-sig", errors="replace")
        for number, text in positions_in(lines):
            try:
                click.echo(answer(text))
            except GameError as error:
                failed = True
                click.echo(f"<stdin>:{number}: {error}", err=True)
                if describe is json.dumps:
                    click.echo(json.dumps({"error": str(error)}))
    if failed:
        raise SystemExit(1)


def describe_search(answer: Answer) -> str:
    value = answer.get("written") or scores.describe(answer["value"], answer["or_sooner"])
    if answer["outcome"] and abs(answer["value"]) < scores.PROVEN:
        value += f" ({answer['outcome']})"
    elif not answer["outcome"] and scores.outcome(answer["value"]) and "written" not in answer:
        value += " (not proven)"
    if answer["move"] is None:
        return f"the game is over: {answer['outcome']} for the side to move"
    if answer["source"] == "book":
        return f"{answer['move']}  {value}  from the book"
    nodes = f"{answer['nodes']:,} node{'s' * (answer['nodes'] != 1)}"
    effort = f"depth {answer['depth']}, {nodes}, {answer['ms']:,.1f} ms"
    return f"{answer['move']}  {value}  {effort}  line: {' '.join(answer['line'])}"


def forecast(depth: int, counted: Answer) -> str:
    """From a shallower perft, supposing that the tree goes on widening as it has."""
    from site_builder.measure.numbers import as_text, duration

    plies, leaves = counted["depth"], counted["nodes"]
    ms = counted["ms"] * max(leaves, 1) ** (depth / plies - 1)
    takes = as_text(duration(ms))
    return f"Depth {plies} has {leaves:,}. At that rate, depth {depth} takes {takes}."
