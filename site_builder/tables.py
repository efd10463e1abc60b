"""`python -m site_builder.tables` rewrites engines/data/."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple

import click

from engines.games import load
from site_builder.compiler.runtime import open_runtime
from site_builder.content.catalogue import built_in_names
from site_builder.knowledge import connect4_book
from site_builder.knowledge.books import BookBuilder, Judge
from site_builder.knowledge.judges import our_engine, stockfish
from site_builder.knowledge.retrograde import build_database
from site_builder.knowledge.store import publish


class Recipe(NamedTuple):
    open_judge: Callable[[], AbstractContextManager[Judge]]
    margin: int
    varied_plies: int
    positions: int


BOOKS = {
    # Forced captures take up some of the first turns, so checkers varies for longer.
    "checkers": Recipe(partial(our_engine, "checkers", 9), 6, varied_plies=6, positions=5_000),
    "chess": Recipe(stockfish, 15, varied_plies=4, positions=10_000),
    "othello": Recipe(partial(our_engine, "othello", 10), 150, varied_plies=4, positions=400),
}

FILES = {
    f"{name}-{kind}": (name, kind)
    for name in built_in_names("games")
    for kind in ("endgames", "book")
    if kind in load(name).techniques
} | {"connect4-values": ("connect4", "values")}  # after the book, which it follows


def build_book(name: str) -> bytes:
    if name == "connect4":
        with open_runtime("brython", None) as runtime:
            scores = connect4_book.bitbully_scores()
            return connect4_book.build(scores, connect4_book.quick_wins(runtime))
    open_judge, margin, varied_plies, positions = BOOKS[name]
    with open_judge() as judge:
        return BookBuilder(name, judge, margin, varied_plies).build(positions)


BUILDERS: dict[str, Callable[[str], bytes]] = {
    "book": build_book,
    "values": lambda _: connect4_book.build_values(connect4_book.bitbully_scores()),
    "endgames": lambda name: build_database(load(name)),
}


@click.command()
@click.argument("files", nargs=-1, type=click.Choice(list(FILES)))
def main(files: tuple[str, ...]) -> None:
    """Compute the opening books and endgame databases again: those named, or all of them."""
    for file in files or FILES:
        name, kind = FILES[file]
        publish(file, BUILDERS[kind](name))


if __name__ == "__main__":
    main()
