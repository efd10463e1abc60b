"""What a cache must notice, what it must not believe, and that it stays small."""

import os
import py_compile
import shutil
import sys
import time
from pathlib import Path

import pytest

from site_builder import build as stages
from site_builder.common import toolchain
from site_builder.common.cache import Cache
from site_builder.common.toolchain import open_cache
from site_builder.compiler.kept import Kept, user_cache
from site_builder.content import theme
from tests.conftest import SITE_TOML, build_in_place
from tests.sites import article, run_command, tutorial_block

BOARD = article("```board\ngame: tictactoe\n```")


def page_of(root, cache=None):
    build_in_place(root, cache)
    return (root / "_site/a/index.html").read_text("utf-8")


def make_old(*paths):
    for path in paths:
        os.utime(path, (0, time.time() - 8 * 24 * 3600))


@pytest.mark.parametrize("opened", [open_cache, lambda folder: Kept(folder, "scope")])
def test_a_cache_that_came_with_a_site_is_not_loaded(opened, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "their home"))
    opened(tmp_path / "theirs").put("key", "planted")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "my home"))
    shutil.copytree(tmp_path / "theirs", tmp_path / "mine")
    assert opened(tmp_path / "mine").get("key") is None
    assert opened(tmp_path / "theirs").get("key") == "planted"


def test_a_new_site_finds_what_the_user_has_compiled(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    Kept(tmp_path / "first", "scope").put("key", "compiled")
    shutil.copytree(tmp_path / "home", tmp_path / "restored")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "restored"))
    assert Kept(tmp_path / "second", "scope").get("key") == "compiled"


@pytest.mark.parametrize("setting", ["", "relative", os.devnull])
def test_a_user_with_no_home_has_only_the_sites_cache(setting, tmp_path, monkeypatch):
    def no_home():
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.setattr(Path, "home", no_home)
    monkeypatch.setenv("XDG_CACHE_HOME", setting)
    monkeypatch.chdir(tmp_path)
    for folder in (tmp_path / "site", user_cache()):
        Kept(folder, "scope").put("key", "compiled")
        Kept(folder, "scope").prune()
    assert Kept(tmp_path / "site", "scope").get("key") == "compiled"
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_old_entries_go_whichever_version_wrote_them_and_nothing_else_does(tmp_path):
    old, new = Cache(tmp_path, "old version"), Cache(tmp_path, "new version")
    old.prune()
    old.put("key", 1)
    (tmp_path / "thesis.txt").write_text("mine")
    make_old(*tmp_path.iterdir())
    new.put("key", 2)
    new.prune()
    assert (old.get("key"), new.get("key")) == (None, 2)
    assert (tmp_path / "thesis.txt").exists()


def test_any_package_that_is_installed_or_upgraded_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    monkeypatch.setattr(toolchain, "_toolchain", toolchain._toolchain.__wrapped__)
    for name in ("lexers-1.0.dist-info", "lexers-1.1.dist-info"):
        open_cache(tmp_path).put("key", 1)
        assert open_cache(tmp_path).get("key")
        (tmp_path / name).mkdir()
        assert not open_cache(tmp_path).get("key")


def test_an_embed_that_names_a_script_follows_its_address(make_site, shared_cache):
    template = """<script src="{{ asset('scripts/mine.js') }}"></script>"""
    root = make_site({"content/a.md": BOARD, "templates/embeds/board.html": template})
    (root / "templates/scripts").mkdir()
    for code in ("one()", "two()"):
        (root / "templates/scripts/mine.js").write_text(code)
        html = page_of(root, shared_cache)
        [script] = root.glob("_site/assets/*/mine.js")
        assert f"{script.parent.name}/mine.js" in html


def test_a_default_template_counts_though_the_site_extends_it(make_site, tmp_path, monkeypatch):
    default = shutil.copytree(theme.DEFAULT_THEME, tmp_path / "theme")
    monkeypatch.setattr(theme, "DEFAULT_THEME", default)
    mine = '{% extends "theme/article.html" %}'
    root = make_site({"content/a.md": article(), "templates/article.html": mine})
    page_of(root)
    (default / "article.html").write_text("Upgraded")
    assert page_of(root) == "Upgraded"


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_edit_during_a_build_can_be_undone(is_killed, make_site, monkeypatch):
    root = make_site({"content/a.md": BOARD, "templates/embeds/board.html": "Original"})
    template, compute = root / "templates/embeds/board.html", stages.compute

    def compute_after_a_save(*arguments):
        template.write_text("Experiment")
        computed = compute(*arguments)
        if is_killed:  # from here on, it leaves no trace in the cache
            patch.setattr(Cache, "put", lambda *_: None)
            patch.setattr(Cache, "break_seal", lambda _: None)
        return computed

    with monkeypatch.context() as patch:
        patch.setattr(stages, "compute", compute_after_a_save)
        assert "Experiment" in page_of(root)
    template.write_text("Original")
    assert "Original" in page_of(root)


def test_a_build_of_another_site_is_not_taken_for_a_killed_one(make_site, tmp_path, monkeypatch):
    one, cache = make_site({"content/a.md": article()}), tmp_path / "shared"
    other, compute = shutil.copytree(one, tmp_path / "other"), stages.compute

    def compute_beside_another_build(*arguments):
        monkeypatch.setattr(stages, "compute", compute)
        page_of(other, cache)
        return compute(*arguments)

    open_cache(cache).put("key", "kept")
    monkeypatch.setattr(stages, "compute", compute_beside_another_build)
    page_of(one, cache)
    assert open_cache(cache).get("key") == "kept"


def test_a_picture_is_saved_twice_within_one_tick_of_the_disks_clock(make_site, monkeypatch):
    monkeypatch.setattr("site_builder.output.assets.stamp", lambda path: "the same")
    monkeypatch.setattr("site_builder.output.assets._COARSEST_CLOCK", 600)  # for a busy machine
    root = make_site({"content/a.md": article()})
    for data in ("1", "2"):
        (root / "content/p.png").write_text(data)
        page_of(root)
        assert (root / "_site/p.png").read_text() == data


def test_an_older_picture_is_edited_and_keeps_its_size_and_time(make_site, monkeypatch):
    monkeypatch.setattr("site_builder.output.assets._COARSEST_CLOCK", -1)
    root = make_site({"content/a.md": article()})
    for data in ("1", "2"):
        (root / "content/p.png").write_text(data)
        os.utime(root / "content/p.png", (0, 0))
        page_of(root)
        assert (root / "_site/p.png").read_text() == data


def test_a_sites_game_is_run_from_its_source_whatever_bytecode_lies_beside_it(make_site):
    root = make_site({"games/nim.py": "raise SystemExit('from the bytecode')"})
    game = root / "games/nim.py"
    py_compile.compile(game, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    game.write_text(tutorial_block("python"))
    result = run_command("perft", "nim", 1, cwd=root)
    assert result.returncode == 0, result.stderr


def test_footnotes_do_not_depend_on_how_many_posts_were_read(make_site):
    settings = 'markdown = "python"\nmarkdown_extensions = [{ footnotes = { UNIQUE_IDS = true } }]'
    files = {"site.toml": SITE_TOML + settings, "content/a.md": article("A[^1]\n\n[^1]: B")}
    assert page_of(make_site(files)) == page_of(make_site(files))
