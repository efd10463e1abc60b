"""An embed's menu on a phone, and what stays legible in a saved picture and on paper."""

import pytest

from tests.browser.play.conftest import PHONE
from tests.sites import article

BOARD = "```board\ngame: othello\narrows: [d3 good, c4 bad, f5 reply, e6]\n```\n"
RECORD = "```record\ngame: chess\nmoves: 1. e4 e5 (1... c5) 2. Nf3\n```\n"
CONTRASTS_WITH_FELT = """(rings) => {
  const linear = (part) => ((part / 255 + 0.055) / 1.055) ** 2.4;
  const light = (colour) => {
    const [red, green, blue] = colour.match(/\\d+/g).map(linear);
    return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const felt = light(getComputedStyle(document.querySelector(".board-felt")).fill);
  return rings.map((ring) => light(getComputedStyle(ring).color) / felt);
}"""


@pytest.fixture(scope="module")
def address(build_site, serve):
    text = BOARD + "\nWords.\n" * 40 + f"\n{RECORD}"
    return serve(build_site({"content/a.md": article(text)})) + "a/"


def test_the_menu_of_the_last_embed_keeps_a_phones_place_and_its_own_first_row(new_page, address):
    page = new_page(**PHONE)
    page.goto(address)
    opener = page.locator("[data-embed=record] > .room-opener")
    opener.evaluate("(button) => button.scrollIntoView()")
    place = page.evaluate("scrollY")
    opener.tap()
    present, close = (page.get_by_role("button", name=n, exact=True) for n in ("Present", "Close"))
    assert present.bounding_box()["y"] == close.bounding_box()["y"]
    assert page.evaluate("scrollY") == place > 0


def test_rings_are_lighter_than_felt_and_a_printed_variation_keeps_its_rule(page, address):
    page.goto(address)
    contrasts = page.locator(".diagram .board-arrow").evaluate_all(CONTRASTS_WITH_FELT)
    assert len(contrasts) == 4 and min(contrasts) > 1.75

    page.emulate_media(media="print")
    board, variation = (
        page.locator(f".record-{part}").bounding_box() for part in ("board", "variation")
    )
    assert variation["x"] > board["x"] + board["width"]
