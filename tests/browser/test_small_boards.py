"""The boards in a tree, whose discs are merged into one path for each colour."""

import pytest
from playwright.sync_api import expect

from tests.sites import article

CELLS = "--XXXX-XOOOOOOXXOOOOXXXXOOXOOXOXOOXXOOXXOOXOXOOXO-OOOOOOXXXXXXXO"
TRACE = f"```trace\ngame: othello\nposition: {CELLS} X\ndepth: 1\nalgorithm: minimax\n```\n"
DISCS = """(board) => {
  const paths = [...board.querySelectorAll("path")];
  const letters = { "#1f2226": "X", "#f8f6f0": "O" };
  const at = (cell, offset) => {
    const point = { x: 45 * (cell % 8) + offset, y: 45 * (cell >> 3) + 22.5 };
    return letters[paths.find((path) => path.isPointInFill(point))?.getAttribute("fill")] ?? "-";
  };
  const across = (offset) => Array.from({ length: 64 }, (_, cell) => at(cell, offset)).join("");
  return [paths.length, ...[4, 5, 40, 41].map(across)];
}"""


@pytest.fixture(scope="module")
def site(build_site, serve):
    return serve(build_site({"content/a.md": article(TRACE)}))


@pytest.mark.parametrize("is_live", [False, True])
def test_the_build_and_the_page_put_each_disc_on_its_cell(page, site, is_live):
    if not is_live:
        page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site + "a/")
    expect(page.locator(".ex-sentence b")).to_have_count(int(is_live))
    root = page.locator(".tree .mini-board").first
    assert root.evaluate(DISCS) == [2, "-" * 64, CELLS, CELLS, "-" * 64]
