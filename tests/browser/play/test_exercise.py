"""Writing a search in the page, and bringing a whole program."""

import pytest
from playwright.sync_api import expect

from tests.exercises import edited, example_program, fence_in, task_in
from tests.sites import article

SOLUTION = task_in(1)["solution"]


@pytest.fixture(scope="module")
def site_url(build_site, serve):
    playground = "```playground\ngames: tictactoe\nposition: XO./.X./..O\n```"
    exercise = edited(fence_in(1)[0], "game: tictactoe", "game: tictactoe\nposition: XO./.../...")
    pages = {"content/write.md": article(exercise), "content/bring.md": article(playground)}
    keys = "game: tictactoe\nalgorithm: minimax\nposition: XOX/O.O/.X."
    first, other = (f"```exercise\n{keys}\ncode: {code}\n```\n" for code in ("first", "other"))
    editions = {"alone": first, "below": other + first, "changed": other}
    pages |= {f"content/{name}.md": article(text) for name, text in editions.items()}
    return serve(build_site(pages))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_reader_finds_a_slip_mends_it_and_plays(new_page, site_url, axe_violations):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site_url}write/")
    field, message = page.locator("textarea"), page.locator(".editor-message")
    expect(page.locator("ply-exercise:defined")).to_have_count(1)
    field.fill(edited(SOLUTION, "values = []", "values = [0]; print('<b>', game.position())"))
    press(page, "Check")
    expect(page.locator(".findings-slip")).to_contain_text("starts at 0")
    expect(page.locator(".findings .board").first).to_be_visible()
    expect(page.locator(".editor-output")).to_contain_text("<b> XOX/")
    assert page.locator(".editor-output").inner_text().count("<b>") < 10  # of that position alone
    assert axe_violations(page) == []
    press(page, "Show me where it goes wrong")
    expect(page.locator("dialog .ex-sentence")).to_contain_text("value() returns 0")
    press(page, "Close")

    field.fill(SOLUTION)
    expect(page.get_by_role("button", name="Show me where")).to_be_hidden()
    press(page, "Check")
    expect(message).to_contain_text("Right in all 506 positions")
    press(page, "Play against it")
    page.locator('[data-square="3"]').click()
    board = page.locator("ply-play")
    expect(board).to_have_attribute("data-position", "XOX/.O./...")

    press(page, "Step through")
    expect(page.locator("dialog .ex-code")).to_contain_text("values.append")
    press(page, "Close")
    page.wait_for_function("!history.state?.dialog")

    page.reload()
    expect(field).to_have_value(SOLUTION)
    expect(board).to_have_attribute("data-state", "ready")
    page.locator('[data-square="8"]').click()
    expect(board).to_have_attribute("data-state", "paused")  # code runs only on a press
    assert "def" not in page.url

    field.fill("def search(game):\n    x = 1\n    return x + 'a'")
    press(page, "Play against it")
    expect(message).to_contain_text("Line 3: TypeError")
    field.fill("def search(game):\n    return max(iter(int, 1))")
    press(page, "Check")
    press(page, "Stop")
    expect(message).to_have_text("Stopped.")


def test_code_stays_with_its_exercise_when_the_author_changes_the_page(new_page, site_url):
    page = new_page()

    def open_as_the_same_page(edition):
        html = page.request.get(f"{site_url}{edition}/").text()
        page.route("**/alone/", lambda route: route.fulfill(content_type="text/html", body=html))
        page.goto(f"{site_url}alone/")
        page.wait_for_function("!document.querySelector('ply-exercise:not(:defined)')")
        return [field.input_value() for field in page.locator("textarea").all()]

    open_as_the_same_page("alone")
    page.locator("textarea").fill("mine")
    assert open_as_the_same_page("below") == ["other", "mine"]
    expect(page.get_by_role("button", name="Bring back my code")).to_have_count(0)
    assert open_as_the_same_page("changed") == ["other"]
    press(page, "Bring back my code")
    expect(page.locator("textarea")).to_have_value("mine")


def test_a_program_is_examined_and_traced_on_a_phone(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    page.goto(f"{site_url}bring/")
    expect(page.locator("ply-playground:defined")).to_have_count(1)
    page.get_by_role("radio", name="Your program").check()
    field, message = page.locator("textarea"), page.locator(".editor-message")
    press(page, "Check")
    expect(message).to_have_text("X chooses (1, 1), which draws, but (2, 2) wins.")
    expect(page.locator(".findings .board")).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "Show me where it goes wrong")
    expect(page.locator("dialog .ex-sentence")).to_contain_text("value() returns 0")
    page.go_back()

    field.fill("x = 1")
    press(page, "Indent")
    expect(field).to_have_value("    x = 1")
    press(page, "Undo typing")
    expect(field).to_have_value("x = 1")
    field.fill(edited(example_program(), "def terminal", "def over"))
    page.reload()
    press(page, "Check")
    expect(message).to_contain_text("The program has no terminal()")
