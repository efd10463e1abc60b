import compileall
import gc
import itertools
import os
import re
from unittest.mock import patch

import pytest

from site_builder.build import build
from site_builder.common.errors import SiteError

SITE_TOML = 'title = "Test site"\nbase_url = "https://example.com/blog/"\n'
# So that no worker is left with a long file when the others have finished.
SLOW_FIRST = ("test_", "browser", "compute", "compiler", "releases", "uci", "engines")


def pytest_sessionstart(session):
    """Hundreds of processes import these, and most are not allowed to leave their bytecode."""
    if "PYTEST_XDIST_WORKER" not in os.environ:
        for package in ("engines", "site_builder"):
            compileall.compile_dir(session.config.rootpath / package, quiet=2)


def pytest_collection_modifyitems(items):
    items.sort(
        key=lambda item: [not item.nodeid.startswith(f"tests/{start}") for start in SLOW_FIRST]
    )
    gc.freeze()  # All that is imported by now stays, and need not be looked through again.


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for the whole run, so that what sites have in common is made once."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture(scope="session")
def make_site(tmp_path_factory):
    """Write a site from {path: text or bytes}, with a site.toml and some content if need be."""
    numbers = itertools.count()
    sites = tmp_path_factory.mktemp("sites")

    def make(files):
        root = sites / str(next(numbers))
        has_content = any(re.match(r"content/.*\.md$", name) for name in files)
        defaults = {"site.toml": SITE_TOML} | ({} if has_content else {"content/index.md": ""})
        for name, data in (defaults | files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return root

    return make


def build_in_place(root, cache_folder, **options):
    """With one worker: each starts a V8 of its own, and other tests have the other cores."""
    with patch("site_builder.common.workers.cores", lambda: 1):
        build(root, root / "_site", cache_folder=cache_folder, **options)


@pytest.fixture(scope="session")
def build_site(make_site, shared_cache):
    """Build a site from its files and return the output folder. Mistakes raise SiteError."""

    def run(files, **options):
        root = make_site(files)
        build_in_place(root, shared_cache, **options)
        return root / "_site"

    return run


@pytest.fixture(scope="session")
def problems_of(make_site, shared_cache):
    """The lines that a failing build prints, with paths from the site's root."""

    def run(files, **options):
        root = make_site(files)
        with pytest.raises(SiteError) as caught:
            build_in_place(root, shared_cache, **options)
        return caught.value.relative_to(root).split("\n")

    return run
