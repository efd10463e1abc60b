"""`python -m site_builder.tables` rewrites engines/data/."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

import click

from engines.games import load
from site_builder.compiler.runtime import open_runtime
from site_builder.content.catalogue import built_in_names
from site_builder.knowledge import connect4_book
from site_builder.knowledge.books import BookBuilder, Judge
from site_builder.knowledge.judges import our_engine, stockfish
from site_builder.knowledge.retrograde import build_database
from site_builder.knowledge.store import publish

# Who values the moves, how far below the best a book move may be, and how many positions to study.
BOOKS: dict[str, tuple[Callable[[], AbstractContextManager[Judge]], int, int]] = {
    "checkers": (partial(our_engine, "checkers", 9), 6, 5_000),
    "chess": (stockfish, 15, 10_000),
    "othello": (partial(our_engine, "othello", 10), 150, 400),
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
    open_judge, margin, expansions = BOOKS[name]
    with open_judge() as judge:
        return BookBuilder(name, judge, margin).build(expansions)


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
