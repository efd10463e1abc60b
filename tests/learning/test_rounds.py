import random
import zlib

import numpy as np
import pytest
from click.testing import CliRunner

from engines.games.checkers import patterns as checkers_patterns
from engines.games.othello import Othello
from engines.games.othello.patterns import STAGE_ENDS, UNIT, ZERO, by_empties
from site_builder.knowledge import store
from site_builder.learning import checkers, othello, rounds
from site_builder.learning.__main__ import main


def random_records(games):
    for seed in range(games):
        generator, game = random.Random(seed), Othello()
        while not game.is_over():
            yield game, [*game.board.rows, game.player, game.board.move_counts(), 0]
            game.play(generator.choice(game.moves()))


def test_the_fit_and_the_engine_add_up_the_same_weights():
    size = len(othello.SHARED)
    weights = np.random.default_rng(0).integers(-99, 99, size)[othello.SHARED]
    unchanged = bytes([ZERO]) * size * (len(STAGE_ENDS) - 1)
    patterns = by_empties((weights + ZERO).astype(np.uint8).tobytes() + unchanged)
    records, values = [], []
    for game, record in random_records(3):
        game.patterns = patterns
        records.append(record)
        values.append(game.evaluate())
    assert (UNIT * (othello.features(np.array(records)) @ weights)).tolist() == values


def test_least_squares_finds_the_weights_and_leaves_unseen_ones_at_their_prior():
    columns = np.random.default_rng(0).integers(0, 5, (2000, 3))
    truth = np.array([3, -2, 7, 0, 1, 50])
    matrix = rounds.ones_at(columns, 6)
    found = rounds.least_squares(matrix, matrix @ truth, np.full(6, 9, np.float32), caution=1)
    assert found == pytest.approx([3, -2, 7, 0, 1, 9], abs=0.05)


@pytest.mark.parametrize(
    ("module", "size"),
    [(checkers, checkers_patterns.SIZE), (othello, len(STAGE_ENDS) * len(othello.SHARED))],
)
def test_the_command_learns_and_goes_on_from_where_it_stopped(module, size, tmp_path, monkeypatch):
    game = module.__name__.rpartition(".")[2]
    monkeypatch.setattr(store, "DATA", tmp_path)
    monkeypatch.setattr(rounds, "BATCH", 4)
    monkeypatch.setattr(rounds, "ITERATIONS", 3)

    def learn(batches):
        monkeypatch.setattr(module, "BATCHES", batches)
        result = CliRunner().invoke(main, [game, str(tmp_path)], catch_exceptions=False)
        done = [line.partition(":")[0] for line in result.output.splitlines()]
        return done[:-1], zlib.decompress((tmp_path / f"{game}-weights.zlib").read_bytes())

    done, first = learn([1])
    assert done == ["games-0", "weights-0"]
    done, second = learn([1, 1])
    assert done == ["games-1000", "weights-1"]
    assert len(first) == len(second) == size
    assert bytes([ZERO]) * size != first != second
