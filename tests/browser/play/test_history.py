"""Reload, Back and links: what a reader has done stays, unless the author has changed the board."""

import re
import time
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.play.conftest import CLIPBOARD, fence
from tests.browser.test_authoring import previewing
from tests.sites import article

GAME = "#play-tictactoe.position=start+moves+1+5+2+3"


def test_the_later_moves_outlast_a_reload_and_go_into_a_link(open_board):
    board = open_board("perfect", f"{GAME}&play-tictactoe.playouts=7", **CLIPBOARD)
    board.moves.first.click()
    link = board.copy_link()
    assert "play-tictactoe.playouts=7" in link
    board.page.reload()
    for shown in (board, open_board("perfect", link[link.index("#") :])):
        shown.expect_position("X../.../...")
        expect(shown.moves).to_have_text(["1", "5", "2", "3"])


def test_a_reload_keeps_the_place_on_the_page(open_board):
    board = open_board("perfect", GAME)
    board.press("7")
    expect(board.moves).to_have_count(6)
    board.page.get_by_text("The end.").scroll_into_view_if_needed()
    board.page.reload()
    expect(board.moves).to_have_count(6)
    expect(board.page.get_by_text("The end.")).to_be_in_viewport()


def test_a_move_made_while_a_reload_is_under_way_is_kept_and_so_is_the_place(open_board):
    board = open_board("perfect", f"{GAME}&play-tictactoe.side=both")
    page = board.page
    page.get_by_text("The end.").scroll_into_view_if_needed()
    page.route("**/perfect/", lambda route: (time.sleep(0.5), route.continue_()))
    with page.expect_event("load"):
        board.square("7").evaluate("to => { location.reload(); setTimeout(() => to.click(), 100) }")
    expect(board.moves).to_have_count(5)
    expect(page.get_by_text("The end.")).to_be_in_viewport()


def test_back_keeps_the_game_past_an_anchor_and_returns_it_from_under_a_link(open_board):
    board = open_board("perfect")
    page = board.page
    board.press("1")
    expect(board.moves).to_have_count(2)
    page.evaluate("location.hash = 'notes'")
    page.reload()
    board.expect_position("X../.O./...")
    board.press("2")
    expect(board.moves).to_have_count(4)
    page.go_back()
    expect(page).to_have_url(re.compile(re.escape(GAME)))

    page.evaluate("location.hash = 'play-tictactoe.position=XO./.../...'")
    board.expect_position("XO./.../...")
    page.go_back()
    expect(board.moves).to_have_text(["1", "5", "2", "3"])


def test_the_address_alone_will_do_where_storage_is_shut(open_board):
    shut = """for (const name of ["sessionStorage", "localStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("denied"); } })"""
    board = open_board("editor", before=lambda page: page.add_init_script(shut))
    board.press("1")
    expect(board.page).to_have_url(re.compile(r"moves\+1\+5"))
    board.page.reload()
    expect(board.moves).to_have_text(["1", "5"])


def test_the_dialog_has_the_search_that_was_made_and_follows_back_and_forward(open_board):
    board = open_board("perfect")
    page, trace = board.page, board.page.locator("dialog ply-trace")
    board.press("1")
    board.wait()
    board.button("Why that move?").click()
    board.button("Step through the search").click()
    expect(trace).to_have_attribute("data-step", re.compile(r"\d"))
    expect(trace).to_have_attribute("data-steps", re.compile(r"\d\d"))
    expect(trace).to_contain_text(f"{board.shows('nodes').text_content()} positions")
    step = int(trace.get_attribute("data-step"))
    trace.get_by_role("button", name="Next step").click()
    page.go_back()
    expect(trace).to_have_count(0)
    expect(board.root.locator(".analysis-head strong")).to_have_text("Why 5?")
    page.go_forward()
    expect(trace).to_have_attribute("data-step", str(step + 1))
    page.locator("dialog").get_by_role("button", name="Close").click()
    expect(page).not_to_have_url(re.compile("search"))
    page.go_back()
    assert page.url == "about:blank"


def test_the_previews_address_never_overrides_what_the_author_saves(make_site, page):
    def post(text="", code=0, **keys):
        editor = fence("editor", game="tictactoe", code=f"'def evaluate(self): return {code}'")
        return article(text + "\n\n" + fence("play", game="tictactoe", **keys) + editor)

    root = make_site({"content/a.md": post()})
    save = (root / "content/a.md").write_text
    board, code = (
        page.locator("ply-play:defined").first,
        page.locator("ply-editor:defined textarea"),
    )
    with previewing(root) as url:
        page.goto(f"{url}a/")
        code.fill("# mine")
        board.locator("[data-square='1']").click()
        expect(board).to_have_attribute("data-position", "X../.O./...")
        save(post("Only words."))
        expect(page.get_by_text("Only words.")).to_be_visible()
        expect(board).to_have_attribute("data-position", "X../.O./...")
        expect(code).to_have_value("# mine")

        save(post(position="XO./.../...", level=2, code=1))
        expect(code).to_have_value("def evaluate(self): return 1")
        expect(board).to_have_attribute("data-state", "ready")
        expect(board).to_have_attribute("data-position", "XO./.../...")
        expect(board.get_by_label("Level")).to_have_value("2")
        expect(page).to_have_url(f"{url}a/")
        expect(page.get_by_role("button", name="Bring back my code")).to_be_visible()
        page.goto("about:blank")


def test_links_from_the_first_release_open_as_they_did(open_board):
    board = open_board("switch", wait=None)
    page = board.page

    def follow(name, keys, before=""):
        fragment = "&".join(f"{name}.{key}" for key in keys.split("&") if key)
        page.goto(f"{page.url.partition('#')[0]}#{before}{fragment}")

    def in_playground(tool, keys):
        chosen = f"playground.game=tictactoe&playground.tool={tool}&"
        follow(f"playground-{tool}-tictactoe", keys, chosen)
        return page.locator(f"ply-{tool}")

    follow("play-tictactoe", "position=start+moves+5+1+9&side=second&pruning=off&values=on")
    expect(board.moves).to_have_text(["5", "1", "9"])
    expect(board.root.get_by_label("Alpha-beta")).not_to_be_checked()
    expect(board.root.get_by_label("Move values")).to_be_checked()
    follow("play-tictactoe", "position=start+moves+1+4+2+5+3&side=first&pruning=on&values=off")
    expect(board.status).to_contain_text("You win")

    query = quote('{"game":"tictactoe","position":"start moves 1","depth":4,"max_nodes":900}')
    follow("search", f"query={query}&order=worst&step=7")
    expect(page.locator("dialog ply-trace")).to_have_attribute("data-step", "7")
    expect(page.locator("dialog").get_by_label("Move order")).to_have_value("worst")

    page.goto(page.url.partition("switch/")[0] + "playground/")
    in_playground("play", "position=start+moves+1+5&side=first&level=3&values=off")
    expect(board.moves).to_have_text(["1", "5"])
    expect(board.root.get_by_label("Level")).to_have_value("3")
    editor = in_playground("editor", "position=XO./.../...&side=both&values=off")
    expect(editor.locator("ply-play")).to_have_attribute("data-position", "XO./.../...")
    keys = "position=XO./.../...&algorithm=alphabeta&depth=end&order=best&focus=0&step=12"
    trace = in_playground("trace", keys)
    expect(trace).to_have_attribute("data-step", "12")
    expect(trace).to_have_attribute("data-algorithm", "alphabeta")
    keys = "position=X../.O./...&left-algorithm=minimax&left-order=natural&right-order=natural"
    race = in_playground("race", keys)
    expect(race.locator(".race-count")).to_have_text(["7,332", "844"])
    overview = in_playground("overview", "order=worst&line=1+5")
    expect(overview).to_contain_text("7,332")
    quiz = in_playground("quiz", "leaves=3,12,8,9,4,6,14,5,2")
    expect(quiz.get_by_label("Leaf H")).to_have_value("9")
