"""The published sheet: older browsers can read it, and it means what the theme's files mean."""

import math
import re

import pytest

from site_builder.content.theme import DEFAULT_THEME
from tests.sites import article

BODY = r"""
A [link](#top), `code`, <span class="mine">mine</span> and $\boxed{a} \cancel{b}$.

> [!NOTE]
> A call-out.

```trace
game: tictactoe
position: XOX/O.O/.X.
```

```play
game: chess
```

```quiz
```
"""
MINE = """
:root { --accent: light-dark(#010203, #040506) }
.prose { .mine { color: var(--accent); background: light-dark(#0a0b0c, #0d0e0f) } }
@font-face { font-family: "Serif X"; src: local("Liberation Serif") }
.mine { font: 1em 'Default Sans', "Serif X", serif }
"""
# Without any of these, a page is wrong, and not merely plainer.
NOT_IN_OLD_SAFARI = {
    "light-dark()": r"light-dark\(",
    "nesting": r"&|(?:^|[{}])[^@{}]*\{[^{}]*\{",
    "a thickness in text-decoration": r"text-decoration:[^;}]*\d(?:px|em)\b",
    "a property without its prefix": r"(?<![{;]-webkit-user-select:none);user-select:none",
    "a newer at-rule": r"@(?:scope|starting-style|position-try|container style)",
    "a newer selector": r":(?:state\(|popover-open|user-invalid|user-valid|open\b|dir\()",
    "a relative colour": r"(?<!gradient)\(from ",
    "a newer property": r"[{;](?:anchor-name|position-(?:anchor|area)|animation-timeline):",
}
STYLES_OF_EVERYTHING = """() => {
  const root = getComputedStyle(document.documentElement);
  const names = [...root].filter((name) => !name.startsWith("--"));
  const seen = new Map();
  for (const element of document.querySelectorAll("html, body, body *")) {
    const name = [element.parentElement, element].map((e) => e && [e.localName, ...e.classList]);
    if (seen.has(String(name))) continue;
    const style = getComputedStyle(element);
    seen.set(String(name), names.map((key) => `${key}: ${style.getPropertyValue(key)}`).join(";"));
  }
  return Object.fromEntries(seen);
}"""


@pytest.fixture(scope="module")
def out(build_site):
    return build_site({"content/a.md": article(BODY), "templates/styles/99-mine.css": MINE})


def lacking(css):
    css = re.sub(r'/\*.*?\*/|"[^"]*"', "", css, flags=re.DOTALL)
    return {name for name, pattern in NOT_IN_OLD_SAFARI.items() if re.search(pattern, css)}


def nearly_equal(*values):
    """Minified numbers have fewer digits, and a zero may change its unit."""
    a, b = (re.split(r"(\d+(?:\.\d+)?)", re.sub(r" 0%", " 0px", value)) for value in values)
    pairs = zip(map(float, a[1::2]), map(float, b[1::2]), strict=True)
    return a[::2] == b[::2] and all(math.isclose(*pair, rel_tol=0.01) for pair in pairs)


def as_written():
    sheets = sorted(DEFAULT_THEME.glob("styles/*.css"))
    return "".join(sheet.read_text("utf-8") for sheet in sheets) + MINE


def test_the_sheet_has_nothing_that_safari_16_4_lacks(out):
    [sheet] = out.glob("assets/*.css")
    assert lacking(sheet.read_text("utf-8")) == set()
    assert lacking(as_written()) >= {"light-dark()", "nesting"}


@pytest.mark.parametrize(
    ("system", "chosen", "media", "colours"),
    [
        ("light", None, "screen", ["rgb(1, 2, 3)", "rgb(10, 11, 12)"]),
        ("dark", None, "screen", ["rgb(4, 5, 6)", "rgb(13, 14, 15)"]),
        ("light", "dark", "screen", ["rgb(4, 5, 6)", "rgb(13, 14, 15)"]),
        ("dark", "light", "screen", ["rgb(1, 2, 3)", "rgb(10, 11, 12)"]),
        ("dark", "dark", "print", ["rgb(1, 2, 3)", "rgb(10, 11, 12)"]),
    ],
)
def test_colours_follow_the_system_the_switch_and_the_printer(
    out, serve, page, system, chosen, media, colours
):
    page.emulate_media(color_scheme=system, reduced_motion="reduce")
    if chosen:
        page.add_init_script(f"localStorage.scheme = '{chosen}'")
    page.goto(f"{serve(out)}a/")
    page.emulate_media(media=media)
    shown = "(e) => [getComputedStyle(e).color, getComputedStyle(e).backgroundColor]"
    assert page.locator(".mine").evaluate(shown) == colours


def test_lowering_changes_nothing_that_a_new_browser_shows(out, serve, new_page):
    """The library also merges declarations, and is not always right to."""

    def styles(css=None):
        page = new_page(java_script_enabled=False, color_scheme="dark")
        page.route("**/*.woff2", lambda route: route.fulfill(status=204))
        if css:
            page.route("**/*.css", lambda route: route.fulfill(body=css, content_type="text/css"))
        page.goto(f"{serve(out)}a/")
        return page.evaluate(STYLES_OF_EVERYTHING)

    published, written = styles(), styles(as_written())
    changes = [
        (element, ours, theirs)
        for element in written
        for ours, theirs in zip(
            published[element].split(";"), written[element].split(";"), strict=True
        )
        if ours != theirs and not nearly_equal(ours, theirs)
    ]
    assert changes == []


def test_light_dark_works_in_a_theme_that_names_no_scheme(build_site, serve, page):
    files = {
        "content/a.md": article(BODY.partition("\n>")[0]),
        "templates/styles/00-tokens.css": MINE,
    }
    page.goto(f"{serve(build_site(files))}a/")
    assert page.locator(".mine").evaluate("(e) => getComputedStyle(e).color") == "rgb(1, 2, 3)"


def test_boxed_and_cancelled_maths_is_drawn(out, serve, page):
    page.goto(f"{serve(out)}a/")
    box, strike = page.locator("menclose").all()
    assert box.evaluate("(e) => getComputedStyle(e).borderTopStyle") == "solid"
    assert "gradient" in strike.evaluate("(e) => getComputedStyle(e).backgroundImage")


def test_a_wide_page_is_as_wide_as_the_masthead(build_site, serve, page):
    page.goto(f"{serve(build_site({'content/a.md': article(layout='wide')}))}a/")
    widths = [page.locator(part).bounding_box()["width"] for part in (".prose", ".masthead")]
    assert widths[0] == widths[1]


def test_every_font_face_is_still_valid_once_lowered(out, serve, page):
    declared = as_written().count("@font-face")
    page.goto(f"{serve(out)}a/")
    assert page.evaluate("document.fonts.size") == declared
    family = page.locator(".mine").evaluate("(e) => getComputedStyle(e).fontFamily")
    assert family == '"Default Sans", "Serif X", serif'
