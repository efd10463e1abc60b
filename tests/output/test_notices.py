"""A site carries the licences of what it ships, a click away from every page."""

import re
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from site_builder.content.theme import DEFAULT_THEME
from tests.sites import REPOSITORY, article

BRYTHON, PYTHON = "Pierre Quentel", "PYTHON SOFTWARE FOUNDATION LICENSE"


def notices_of(out):
    files = set()
    for page in out.rglob("*.html"):
        [footer] = re.findall(r"(?s)<footer.*</footer>", page.read_text("utf-8"))
        link = BeautifulSoup(footer, "html.parser").find("a", string="Licences")
        files.add(urljoin(f"/blog/{page.relative_to(out).as_posix()}", link["href"]))
    [file] = files
    return (out / file.removeprefix("/blog/")).read_text("utf-8-sig")


def test_the_theme_and_its_fonts_and_pieces_are_always_there(build_site):
    text = notices_of(build_site({"content/a.md": article(tags="x")}))
    assert (REPOSITORY / "LICENSE").read_text() in text
    assert "Cburnett" in text
    for font in DEFAULT_THEME.glob("fonts/*.woff2"):
        family = font.stem.removesuffix("-italic").removesuffix("-display")
        assert font.with_name(f"{family}-license.txt").read_text("utf-8").strip() in text
    assert BRYTHON not in text


def test_an_engine_and_a_sites_own_font_bring_theirs(build_site):
    files = {
        "content/a.md": article("```play\ngame: tictactoe\n```"),
        "templates/fonts/mine/OFL.txt": "© My foundry",
        "templates/partials/notice.html": "Not a licence",
    }
    text = notices_of(build_site(files))
    assert all(words in text for words in (BRYTHON, PYTHON, "Matsumoto", "© My foundry"))
    assert "Not a licence" not in text
