"""A check extension finds this mate at depth 2, before a nearer one has been ruled out."""

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from engines.api import trace
from engines.search.result import Result
from engines.search.scores import WIN
from site_builder.cli import main

FRONT = "---\ntitle: Mate\ndate: 2026-01-01\n---\n"
POSITION = "r5k1/5Npp/8/3Q4/8/8/6PP/6K1 w - - 0 1"


def test_a_table_says_when_a_distance_is_only_a_bound(build_site):
    table = f"id: mate\ngame: chess\nposition: {POSITION}\ndepths: 2, 3\ncolumns: value"
    figures = "`= mate[2].value` `= 30000 - mate[2].value`"
    site = build_site({"content/mate.md": f"{FRONT}{figures}\n\n```bench\n{table}\n```\n"})
    page = BeautifulSoup((site / "mate/index.html").read_text(), "html.parser")
    assert [cell.text for cell in page.select("tbody td:not([hidden])")] == [
        "win in ≤3",
        "win in 3",
    ]
    assert [figure.text for figure in page.select("span.figure")] == ["win in ≤3", "3"]


@pytest.mark.parametrize(("depth", "value"), [("2", "win in ≤3"), ("3", "win in 3")])
def test_so_does_the_command_line(depth, value):
    printed = CliRunner().invoke(main, ["search", "chess", POSITION, "--depth", depth]).stdout
    assert printed.startswith(f"f7h6  {value}  depth")


@pytest.mark.parametrize(("depth", "ending"), [(2, "at ply 3 or sooner"), (3, "at ply 3")])
def test_so_does_a_trace(depth, ending):
    told = trace.trace({"game": "chess", "position": POSITION, "depth": depth}, [], 200)
    assert told["verdict"].endswith(ending)


@pytest.mark.parametrize(("gambled", "least"), [(False, 7), (True, 14)])
def test_a_search_that_gambled_needs_twice_the_depth_to_be_sure(gambled, least):
    results = [Result(WIN - 7, [], depth, False, gambled) for depth in (least - 1, least)]
    assert [result.may_end_sooner() for result in results] == [True, False]
