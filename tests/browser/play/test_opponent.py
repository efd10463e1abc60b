"""The engine behind a board: loading it, watching it, interrupting it and losing it."""

import re

from playwright.sync_api import expect

from engines.api.search import search

WORKER = re.compile(r"/engine/.*worker")


def test_a_board_shows_its_position_without_scripts(open_board):
    board = open_board("chess", wait=None, java_script_enabled=False)
    expect(board.root.locator(".play-board .board-pieces use")).to_have_count(32)
    expect(board.status).to_contain_text("White to move")
    expect(board.button("Undo")).to_be_hidden()
    assert "needs JavaScript to be played" in board.root.inner_text()


def test_a_move_made_before_the_engine_has_loaded_is_answered(open_board):
    held = []
    board = open_board(
        "perfect",
        before=lambda page: page.context.route(WORKER, lambda route: held.append(route)),
        wait="loading",
    )
    board.press("1")
    expect(board.square("1")).to_have_accessible_name("1, X")
    board.wait("loading")
    held[0].continue_()
    board.expect_position("X../.O./...")


def test_a_worker_that_fails_to_load_is_reported_and_can_be_tried_again(open_board, page_errors):
    board = open_board(
        "perfect",
        "#play-tictactoe.position=XO./.../...",
        before=lambda page: page.context.route(WORKER, lambda route: route.abort()),
        wait="error",
    )
    expect(board.status).to_contain_text("The engine could not be loaded")
    board.page.context.unroute(WORKER)
    board.button("Try again").click()
    board.expect_position("XO./.../...")
    page_errors[:] = [error for error in page_errors if "ERR_FAILED" not in error]


def test_the_reply_to_a_move_that_was_taken_back_never_arrives(open_board):
    board = open_board("slow")
    for button in ("Undo", "New game"):
        board.press("4")
        expect(board.shows("depth")).to_have_text(re.compile(r"\d"))
        with board.page.workers[0].expect_event("close"):
            board.button(button).click()
        board.wait("ready")
    board.root.get_by_label("You play").select_option("both")
    for column in "12":
        board.press(column)
        board.wait("ready")
    expect(board.moves).to_have_text(["1", "2"])


def test_move_now_plays_the_best_move_so_far(open_board):
    board = open_board("slow")
    board.press("4")
    expect(board.shows("depth")).to_have_text(re.compile(r"^([3-9]|\d\d)$"))
    board.button("Move now").dblclick()
    board.wait("ready")
    depth = int(board.shows("depth").text_content())
    nodes = int(board.shows("nodes").text_content().replace(",", ""))
    query = {"game": "connect4", "position": "4", "without": ["book"]}
    expected, unfinished = (search(query | {"max_nodes": each}) for each in (nodes, nodes - 1))
    expect(board.moves).to_have_text(["4", expected["move"]])
    assert (expected["depth"], unfinished["depth"]) == (depth, depth - 1)
    expect(board.page.locator("dialog[open]")).to_have_count(0)
    assert "search." not in board.page.url


def test_interrupting_one_board_loses_nothing_of_another(open_board):
    board = open_board("slow")
    outcome = board.page.evaluate("""async () => {
        const main = document.querySelector('script[type="module"]').src;
        const { call } = await import(new URL("engine.js", main));
        const search = (query, signal) => call("engines.api.search.search", [query], { signal });
        const stop = new AbortController();
        const endless = { game: "connect4", time: 600, without: ["book"] };
        const calls = [
            search(endless, stop.signal),
            search({ game: "connect4", position: "445566", depth: 4 }),
            search(endless, stop.signal),
            search({ game: "tictactoe", position: "XX./OO./..." }),
        ];
        stop.abort();
        return (await Promise.allSettled(calls)).map(({ value }) => value?.outcome ?? "aborted");
    }""")
    assert outcome == ["aborted", "win", "aborted", "win"]


def test_ten_boards_share_one_worker_and_load_it_only_when_near(open_board):
    started = []
    board = open_board("ten", before=lambda page: page.on("worker", lambda w: started.append(w)))
    board.other(9).wait("idle")
    for number in range(10):
        board.other(number).root.scroll_into_view_if_needed()
        board.other(number).wait("ready")
    assert len(started) == 1

    board.page.evaluate("""() => {
        for (const board of document.querySelectorAll("ply-play")) {
            board.querySelector('[name="level"]').value = "1";
            for (let n = 0; n < 2; n++) board.querySelector("[data-legal]")?.click();
        }
    }""")
    expect(board.page.locator(".play-moves button")).to_have_count(20)
    assert len(started) == 2


def test_every_move_shows_its_value_on_request(open_board):
    board = open_board("perfect", "#play-tictactoe.position=XX./OO./...")
    board.root.get_by_label("Move values").check()
    expect(board.square("3")).to_have_text("win in 1")
    expect(board.square("6")).to_have_text("draw")
    expect(board.square("9")).to_have_accessible_name("9, empty, legal move, loss in 2")


def test_a_switch_changes_the_search(open_board):
    board = open_board("switch")
    for without in ([], ["pruning"]):
        board.root.get_by_label("Alpha-beta").set_checked(not without)
        board.button("New game").click()
        nodes = search({"game": "tictactoe", "depth": 4, "without": without})["nodes"]
        expect(board.shows("nodes")).to_have_text(f"{nodes:,}")


def test_looking_back_shows_an_earlier_position_and_can_branch_from_it(open_board):
    board = open_board("perfect", "#play-tictactoe.position=start+moves+1+5+2+3")
    board.moves.nth(0).click()
    board.expect_position("X../.../...")
    board.page.keyboard.press("ArrowRight")
    board.expect_position("X../.O./...")
    board.press("3")
    expect(board.moves).to_have_text(["1", "5", "3", "2"])


def test_any_algorithm_can_be_the_opponent(open_board):
    board = open_board("mcts")
    board.press("1")
    expect(board.moves).to_have_count(2)
    expect(board.shows("measure")).to_have_text("Rounds")
    expect(board.shows("depth")).to_have_text("200")


def test_axe_finds_nothing_in_either_scheme(open_board, axe_violations):
    state = "#play-chess.position=start+moves+e2e4+e7e5&play-chess.values=on"
    board = open_board("chess", state)
    board.root.locator("summary").click()
    board.press("g1")
    expect(board.square("f3")).not_to_be_empty()
    for scheme in ("light", "dark"):
        board.page.emulate_media(color_scheme=scheme)
        assert axe_violations(board.page) == []
    board.button("Set up pieces").click()
    expect(board.button("Clear")).to_be_visible()
    assert axe_violations(board.page) == []
