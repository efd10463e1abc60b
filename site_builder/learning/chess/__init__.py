"""Learns two evaluations of chess from the same examples: piece-square tables, and a network.

teacher    Stockfish plays itself, and labels what it sees
examples   those positions as arrays, and the inputs that each one switches on
descent    gradient descent, for any model that can say which way its weights should move
tables, network   the two models
"""

from pathlib import Path

import click

from site_builder.knowledge.store import publish
from site_builder.knowledge.tools import find_stockfish
from site_builder.learning.chess import network, tables
from site_builder.learning.chess.examples import read_examples
from site_builder.learning.chess.teacher import write_batch
from site_builder.learning.steps import step

BATCHES = 86  # of games; the first is kept back, to judge the result on games that it never saw


def learn(folder: Path) -> None:
    paths = [folder / f"{seed:04}.bin" for seed in range(BATCHES)]
    for seed, path in enumerate(paths):
        if not path.exists():
            write_batch(path, seed, find_stockfish())
            click.echo(f"batch {seed + 1} of {BATCHES}")
    test, training = read_examples(paths[:1]), read_examples(paths[1:])
    click.echo(f"{len(training):,} positions to learn from")
    fitted = step(folder, "tables", lambda: tables.fit(training, test))
    publish("chess-tables", tables.packed(fitted))
    fitted = step(folder, "network", lambda: network.fit(training, test))
    publish("chess-network", network.packed(fitted))
