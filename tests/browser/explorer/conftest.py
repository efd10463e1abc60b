"""One site, with a page for each of the explorer's embeds."""

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)  # on a busy machine a worker is slow to load

ITALIAN = "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3"
PAGES = {
    "small": [
        ("pseudocode", "algorithm: alphabeta"),
        ("trace", "game: tictactoe\nposition: XOX/O.O/.X.\nalgorithm: alphabeta"),
    ],
    "large": [("trace", "game: tictactoe\nposition: X../.../...\nkeep: 100")],
    "engine": [
        (
            "trace",
            f"game: chess\nposition: {ITALIAN}\ndepth: 4\nwithout: [book]\nkeep: 300\n"
            "open_at: null_try\nswitches: null_move",
        )
    ],
    "hit": [("trace", "game: tictactoe\nalgorithm: engine\nopen_at: table_hit")],
    "growing": [("trace", "game: connect4\nalgorithm: mcts\nplayouts: 200\nkeep: 100")],
    "again": [("trace", "game: connect4\nalgorithm: mtdf\ndepth: 4\nkeep: 100")],
    "clash": [("trace", "game: tictactoe\nalgorithm: stepping")],
    "bounds": [("quiz", "tree: (((3 5) (7 9)) ((1 2) (0 -1)))")],
    # More nodes than the dialog keeps, and not the number that it would choose for itself.
    "why": [("play", "game: connect4\nposition: 1177\nmax_nodes: 6000\nwithout: [book]")],
    "race": [("race", "game: tictactoe\nposition: X../.O./...")],
    "overview": [("overview", "game: tictactoe")],
    "quiz": [("quiz", "")],
    "homework": [("quiz", "seed: 7\npersonal: true\nanswers: false\norder: reversed")],
    "textbook": [
        (
            "trace",
            "game: tree\nposition: MIN A(B(0.5 -1/3) Far(2 1e6) 1)\norder: reversed\npredict: true",
        )
    ],
    "playground": [("playground", "games: tictactoe, othello\nposition: X../.O./...")],
}


@pytest.fixture(scope="package")
def built(build_site):
    files = {
        f"content/{name}.md": f"---\ntitle: {name}\nlayout: wide\n---\n"
        + "".join(f"```{kind}\n{keys}\n```\n\n" for kind, keys in embeds)
        for name, embeds in PAGES.items()
    }
    files["algorithms/stepping.py"] = (
        "def search(game, step=0, focus=0):\n    return step + focus, 0\n"
    )
    return build_site(files)


@pytest.fixture(scope="package")
def site(built, serve):
    return serve(built)


@pytest.fixture
def visit(site, new_page):
    """visit(name, fragment, **context_options) opens a page, with its widgets alive."""

    def go(name, fragment="", **options):
        page = new_page(**{"reduced_motion": "reduce", **options})
        page.goto(f"{site}{name}/{fragment}")
        page.wait_for_function("!document.querySelector(':not(:defined)')")
        if name in ("small", "large", "engine", "hit", "growing", "again", "clash", "textbook"):
            page.locator("ply-trace").scroll_into_view_if_needed()
            page.locator(".ex-sentence b").wait_for()
        return page

    return go
