"""The exercises of the series, run as a page runs them."""

import ast

import pytest

from engines.api.program import examine
from site_builder.compiler.runtime import open_runtime
from tests.exercises import edited, example_program, task_in
from tests.sites import REPOSITORY, article

MINIMAX, ALPHA_BETA, NEGAMAX, TABLE, QUIESCENCE = ARTICLES = (1, 2, 4, 6, 7)
BOUNDS = "(best if best > alpha else least, best if best < beta else most)"
WHOLE_WINDOWS = """
def negamax(game, alpha, beta):
    if game.is_over():
        return -abs(game.utility())
    best = -99
    for move in game.moves():
        game.play(move)
        best = max(best, -negamax(game, -beta, -alpha))
        game.undo()
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best

def search(game):
    options = []
    for move in game.moves():
        game.play(move)
        options.append((-negamax(game, -1, 1), move))
        game.undo()
    value, move = max(options)
    return move, value
"""


@pytest.fixture(scope="module")
def page():
    with open_runtime("brython") as runtime:
        yield runtime


def check(page, number, source):
    return page.call("engines.api.exercise.check", task_in(number), source, on_progress=id)


@pytest.mark.parametrize("number", ARTICLES)
def test_the_solution_passes_and_the_starting_text_does_not(page, number):
    solved, begun = (check(page, number, task_in(number)[key]) for key in ("solution", "code"))
    assert solved["right"]
    assert ("all 4,520 positions" in solved["reason"]) == (number in (MINIMAX, ALPHA_BETA))
    assert "wasteful" not in solved
    assert ("wasteful" in begun) == begun["right"] == (number in (ALPHA_BETA, TABLE))
    assert ("does not prune" in begun.get("wasteful", "")) == (number == ALPHA_BETA)
    assert not begun.get("slip")


@pytest.mark.parametrize(
    ("number", "old", "new", "slip"),
    [
        (MINIMAX, "values = []", "values = [0]", "starts at 0"),
        (MINIMAX, "    return max(values)", "        return max(values)", "inside the loop"),
        (MINIMAX, "else min(values)", "else max(values)", "Both players"),
        (MINIMAX, "return choice, best", "return choice, sign * best", "first player’s side"),
        (ALPHA_BETA, "score > best", "score >= best", "only seems to equal"),
        (NEGAMAX, "= -negamax", "= negamax", "A sign is missing"),
        (NEGAMAX, "-beta, -alpha", "-alpha, -beta", "not swapped"),
        (NEGAMAX, "None, -INFINITY", "None, 0", "starts at 0"),
        (NEGAMAX, "ply + 1", "ply", "no hurry"),
        (TABLE, BOUNDS, "(best, best)", "the table reuses"),
        (NEGAMAX, "game.evaluate()", "game.evaluate() + 1", ""),
        (
            MINIMAX,
            "in game.moves():\n        game.play(move)\n        values",
            "in game.moves()[:2]:\n        game.play(move)\n        values",
            "",
        ),
    ],
)
def test_a_slip_is_named_only_on_evidence(page, number, old, new, slip):
    found = check(page, number, edited(task_in(number)["solution"], old, new))
    assert not found["right"]
    assert slip in found.get("slip", "")
    assert bool(found.get("slip")) == bool(slip)


def test_a_win_may_score_what_the_reader_likes(page):
    source = edited(WHOLE_WINDOWS, "-abs(", "-(10 - len(game.history)) * abs(")
    task = task_in(MINIMAX) | {"position": "X../.O./..."}
    assert page.call("engines.api.exercise.check", task, source, on_progress=id)["right"]


@pytest.mark.parametrize(
    ("old", "new", "slip", "culprit"),
    [
        ("-99", "0", "starts at 0", "negamax()"),
        ("-beta, -alpha", "-alpha, -beta", "not swapped", "negamax()"),
        ("((-negamax", "((negamax", "A sign is missing", "search()"),
    ],
)
def test_a_slip_is_found_in_a_search_unlike_the_solution(page, old, new, slip, culprit):
    source = edited(WHOLE_WINDOWS, old, new)
    found = check(page, MINIMAX, source)
    assert slip in found["slip"]
    arguments = task_in(MINIMAX), source, found | {"isWrong": True}, [], 1000
    assert page.call("engines.api.exercise.trace", *arguments)["culprit"][1].startswith(culprit)


def test_a_board_that_is_not_restored_is_named(page):
    source = edited(task_in(MINIMAX)["solution"], "        game.undo()\n    return", "    return")
    assert "needs its game.undo()" in check(page, MINIMAX, source)["reason"]


@pytest.mark.parametrize("number", [ALPHA_BETA, NEGAMAX, TABLE])
def test_no_bound_in_a_right_search_is_called_wrong(page, number):
    task = task_in(number)
    at = {"position": "start" if task["depth"] else "X../.O./..X", "depth": task["depth"] and 3}
    arguments = task, task["solution"], at | {"isWrong": True}, [], 1000
    assert page.call("engines.api.exercise.trace", *arguments)["culprit"] is None


def test_the_page_and_the_command_give_one_verdict(page):
    arguments = example_program(), "minimax"
    assert page.call("engines.api.program.examine", *arguments, on_progress=id) == examine(
        *arguments, id
    )
    arguments = edited(example_program(), "minimax(board)", "minimax(board, depth)"), "minimax"
    found = page.call("engines.api.program.examine", *arguments, on_progress=id)
    assert "minimax() needs (board, depth)" in found["reason"]


@pytest.mark.parametrize(
    "source", ["x = (1,\n", "if x:\npass", "x = 1\nreturn", "x = 1\nimport numpy"]
)
def test_a_mistake_in_the_text_has_its_line_in_the_page(page, source):
    found = page.call("engines.api.program.examine", "\n" + source, "minimax", on_progress=id)
    assert found["line"] == (2 if "(" in source else 3)


@pytest.mark.parametrize(
    "file", ["tests/compiler/cases/classes.py", "tests/compiler/cases/sequences.py"]
)
def test_the_page_writes_a_syntax_tree_back_as_it_read_it(page, file):
    class Plain(ast.NodeTransformer):
        """The page writes an f-string as a call of format()."""

        def visit_JoinedStr(self, node):
            return ast.Constant("")

        def visit_Call(self, node):
            is_format = getattr(node.func, "attr", "") == "format"
            return ast.Constant("") if is_format else self.generic_visit(node)

    source = (REPOSITORY / file).read_text(encoding="utf-8")
    page.define("echo", "import ast\ndef echo(text): return ast.unparse(ast.parse(text))")
    before, after = (Plain().visit(ast.parse(t)) for t in (source, page.call("echo.echo", source)))
    assert ast.unparse(after) == ast.unparse(before)


def test_f_strings_and_patterns_mean_the_same_once_rewritten(page):
    source = """
def search(game):
    match {"a": [1, 2.5]}:
        case {"a": [1 | 2 as one, *rest]} if rest:
            raise ValueError(f"{{{one!r:>{3}}}} {rest[0]:.2f} {'é'}\\\\ {-2 ** 2} {(-2) ** 2}")
"""
    assert check(page, MINIMAX, source)["reason"] == "ValueError: {  1} 2.50 é\\ -4 4"


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("game: tictactoe", "give the `algorithm:` or the `solution:`"),
        ("game: tictactoe\nalgorithm: mcts", "one answer for each depth"),
        ("game: connect4\nalgorithm: negamax", "too many to try: give a depth"),
        ("game: tictactoe\nsolution: 'x ='", "the solution fails on its line 1: SyntaxError"),
    ],
)
def test_an_authors_mistake_is_reported(problems_of, keys, problem):
    lines = problems_of({"content/a.md": article(f"```exercise\ncode: pass\n{keys}\n```")})
    assert problem in lines[0]
