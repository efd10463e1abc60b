"""Learning by self-play: play, fit, and play again with what was fitted.

The first games are played with the written evaluation. No game comes from outside.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, cg

from site_builder.compiler.runtime import Runtime, open_runtime
from site_builder.knowledge.store import publish
from site_builder.learning.steps import Array, Arrays, step

HERE = Path(__file__).parent
BATCH = 5_000  # games
REMEMBERED = 3  # rounds whose games a fit uses
ITERATIONS = 30

Fit = Callable[[Array], Array]  # records -> the bytes of the weights


def learn_in_rounds(game: str, folder: Path, batches: list[int], fit: Fit) -> None:
    """Each round plays so many batches."""
    weights = np.zeros(0, np.uint8)
    rounds: list[list[Array]] = []
    with open_runtime("brython") as runtime:
        runtime.define("pupil", (HERE / game / "pupil.py").read_text("utf-8"))
        runtime.define("selfplay", (HERE / "selfplay.py").read_text("utf-8"))
        for number, count in enumerate(batches):
            played = [
                step(folder, f"games-{seed}", partial(play, runtime, seed, weights))
                for seed in range(1000 * number, 1000 * number + count)
            ]
            rounds.append([batch["records"] for batch in played])
            recent = [records for each in rounds[-REMEMBERED:] for records in each]
            weights = step(folder, f"weights-{number}", partial(refit, fit, recent))["weights"]
    publish(f"{game}-weights", weights.tobytes())


def play(runtime: Runtime, seed: int, weights: Array) -> Arrays:
    width, numbers = runtime.call("selfplay.play", seed, BATCH, weights.tolist())
    return {"records": np.array(numbers, np.int32).reshape(-1, width)}


def refit(fit: Fit, batches: list[Array]) -> Arrays:
    return {"weights": fit(np.concatenate(batches))}


def as_bytes(weights: Array, zero: int) -> Array:
    stored: Array = np.clip(np.rint(weights) + zero, 0, 255).astype(np.uint8)
    return stored


def ones_at(columns: Array, size: int) -> csr_array:
    """A row for each position, with a one for each weight that it adds up."""
    rows = np.arange(0, columns.size + 1, columns.shape[1], dtype=np.int32)
    ones = np.ones(columns.size, np.float32)
    return csr_array((ones, columns.astype(np.int32).ravel(), rows), shape=(len(columns), size))


def least_squares(matrix: csr_array, labels: Array, prior: Array, caution: float) -> Array:
    """Ridge regression. A weight's prior counts for as much as `caution` positions."""
    shape = (len(prior), len(prior))
    errors = (labels - matrix @ prior).astype(np.float32)
    seen = matrix.T @ np.ones(len(labels), np.float32) + caution
    normal = LinearOperator(shape, lambda w: matrix.T @ (matrix @ w) + caution * w, dtype="f4")
    scaling = LinearOperator(shape, lambda w: w / seen, dtype="f4")
    weights: Array = prior + cg(normal, matrix.T @ errors, M=scaling, maxiter=ITERATIONS)[0]
    return weights
