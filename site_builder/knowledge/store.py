"""Where books, databases and learned weights are kept."""

import zlib

import click

from engines.host import DATA


def publish(name: str, data: bytes) -> None:
    """Store what the engines will get from `read_data(name)`."""
    stored = (DATA / f"{name}.zlib").write_bytes(zlib.compress(data, 9))
    click.echo(f"{name}: {len(data):,} bytes, stored in {stored:,}")
