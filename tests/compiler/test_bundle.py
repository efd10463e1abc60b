import gzip
import shutil
import subprocess
import sys

import pytest

from site_builder.common.errors import SiteError
from site_builder.compiler.bundle import build_bundle
from site_builder.compiler.compiling import slow_functions
from site_builder.compiler.runtime import open_runtime


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    return build_bundle(None, cache), cache


@pytest.fixture
def cache(built, tmp_path):
    return shutil.copytree(built[1], tmp_path / "cache")


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


def test_a_damaged_cache_gives_the_same_bytes(built, cache, tmp_path, monkeypatch):
    """Which also shows that a module's code does not depend on what was compiled before it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    entries = sorted((cache / "compiled").iterdir())
    for entry in entries[0::10]:
        entry.write_bytes(b"\xff" + entry.read_bytes()[:50])
    for entry in entries[1::10]:
        entry.write_bytes(entry.read_bytes().replace(b"None", b"true"))
    assert build_bundle(None, cache) == built[0]


@pytest.mark.parametrize("warm", ["site", "user"])
def test_a_build_starts_no_v8_if_either_cache_is_warm(built, tmp_path, monkeypatch, warm):
    if warm == "site":  # the first build has warmed both
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    site_cache = built[1] if warm == "site" else tmp_path / "empty"
    code = (
        "import pathlib, sys; from site_builder.compiler.bundle import build_bundle;"
        "print(build_bundle(None, pathlib.Path(sys.argv[1])).worker);"
        "print('py_mini_racer' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, site_cache], text=True)
    assert printed.split() == [built[0].worker, "False"]


def test_an_edit_renames_only_its_own_file_and_the_worker(cache, games):
    (games / "pile.py").write_text("SIZE = 1")
    before = build_bundle(games.parent, cache)
    (games / "pile.py").write_text("SIZE = 2")
    changed = build_bundle(games.parent, cache).files.keys() - before.files.keys()
    assert {name.split(".")[0] for name in changed} == {"games-pile", "worker"}


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (b"x = 1\nimport socket", 2, "'socket' cannot be imported in the page"),
        (b"def f():\n    from engines.gaem import Game", 2, "'engines.gaem' cannot be imported"),
        (b"from .missing import x", 1, "'engines.games.missing' cannot be imported"),
        (b"x = 1\n\nif x = 2: pass", 3, "SyntaxError"),
        (b"x = 1\n\nname = 'caf\xe9'", None, "save it as UTF-8"),
    ],
)
def test_python_that_will_not_run_in_the_page(cache, games, source, line, cause):
    (games / "pile.py").write_bytes(source)
    with pytest.raises(SiteError) as caught:
        build_bundle(games.parent, cache)
    (problem,) = caught.value.problems
    assert (problem.path, problem.line) == (games / "pile.py", line)
    assert cause in problem.message


def test_no_engine_function_is_left_to_stock_brython(built, tmp_path):
    assert slow_functions(tmp_path, built[1]) == []


def downloaded(runtime, *request):
    """The names of the scripts that a first request fetches."""
    runtime.v8.run(
        "var got = [], load = importScripts; importScripts = n => load(got[got.length] = n)"
    )
    runtime.call(*request)
    return set(runtime.v8.call("(() => got)"))


def kilobytes(bundle, names):
    return sum(len(gzip.compress(bundle.files[name])) for name in names) / 1000


@pytest.mark.parametrize(
    ("game", "most_kb"),
    {"tictactoe": 200, "connect4": 340, "checkers": 340, "othello": 500, "chess": 450}.items(),
)
def test_what_a_board_downloads(game, most_kb):
    """Counting its book, endgame database and weights too, though these come only when needed."""
    with open_runtime("brython") as runtime:
        names = downloaded(runtime, "engines.api.search.search", {"game": game, "depth": 1})
        bundle = runtime.bundle
    names |= {name for name in bundle.files if name.startswith(("api-play.", f"{game}-"))}
    assert {"core", "api-play", f"games-{game}"} < {name.split(".")[0] for name in names}
    assert kilobytes(bundle, {*names, bundle.runtime, bundle.worker}) <= most_kb


def test_a_page_fetches_only_the_library_that_is_imported(games):
    (games / "pile.py").write_text("import dataclasses, enum, random\ndef size(): return 1")
    with open_runtime("brython", games.parent) as runtime:
        names = {
            name for name in downloaded(runtime, "engines.games.pile.size") if "library" in name
        }
        assert kilobytes(runtime.bundle, names) < 40
    stems = {name.split(".")[0].removeprefix("library-") for name in names}
    assert stems == {"dataclasses", "enum", "math", "objects", "random"}
