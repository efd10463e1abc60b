"""What every game's learning needs: steps that are done only once."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Array]


def step(folder: Path, name: str, work: Callable[[], Arrays]) -> Arrays:
    """The result of `work`, which is run only if the folder does not hold it yet."""
    path = folder / f"{name}.npz"
    if not path.exists():
        started = time.process_time()
        arrays = work()
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
        unfinished.replace(path)
        click.echo(f"{name}: {time.process_time() - started:,.0f} s")
    with np.load(path) as stored:
        return dict(stored)
