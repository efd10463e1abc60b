"""A game's board as SVG.

Everything that takes drawing is defined once, in `defs()`. A picture of a position is then only a
list of `<use>` and `<text>` elements, which is all that the page's scripts need to make.
"""

import json
from collections.abc import Iterable, Sequence

from markupsafe import Markup, escape

from engines.layout import FreeLayout, Layout
from engines.marks import EMPTY
from site_builder.drawing.arrows import Arrow, draw_arrows
from site_builder.drawing.free_surfaces import free_surface
from site_builder.drawing.outlines import CELL, HALF, Point, short
from site_builder.drawing.pieces import Disc, Pieces
from site_builder.drawing.plan import Plan
from site_builder.drawing.surfaces import grid_surface

MINI_MARGIN = 4


class BoardArt:
    def __init__(self, game: str, layout: Layout, prefix: str, artwork: str) -> None:
        """`prefix` starts every id. `artwork` has a line `<g id="SHAPE">…</g>` for each shape."""
        self.game = game
        self.layout = layout
        self.prefix = prefix
        self.plan = plan = Plan(layout)
        self.is_free = isinstance(layout, FreeLayout)
        self.surface = (
            free_surface(layout, plan) if isinstance(layout, FreeLayout) else grid_surface(layout)
        )
        self.pieces = Pieces(layout, plan, prefix, artwork)
        # Cells with one outline are of one kind, and share their drawings.
        self.kinds = [plan.outlines.index(spot.outline) for spot in plan.spots]
        self.mini_margin = min(self.surface.margin, MINI_MARGIN)
        _, _, width, height = self.box(self.mini_margin)
        self.aspect = height / width
        # A long, low board must be wider than a square one if its cells are to be made out.
        self.mini_scale = round(min(0.9 / self.aspect, 2), 2) if self.aspect < 0.8 else 1
        full_width = self.box(self.surface.margin)[2]
        self.breadth = round(full_width / CELL, 2)  # in cells
        # How much of a full board's width lies on each side of the cells, in per cent.
        self.margin_share = round(100 * self.surface.margin / full_width, 3)

    def defs(self) -> Markup:
        plan, surface = self.plan, self.surface
        parts = {"back": surface.back, "plate": surface.front, "labels": surface.labels(False)}
        if self.layout.turns_around:
            turn = f'transform="rotate(180 {short(plan.width / 2)} {short(plan.height / 2)})"'
            parts["back-turned"] = f"<g {turn}>{self.use('back')}</g>"
            parts["plate-turned"] = f"<g {turn}>{self.use('plate')}</g>"
            parts["labels-turned"] = surface.labels(True)
        for kind, outline in enumerate(plan.outlines):
            parts[f"last-{kind}"] = surface.last(outline)
            parts[f"highlight-{kind}"] = surface.highlight(outline)
        parts |= self.pieces.parts()
        groups = "".join(f'<g id="{self.prefix}-{name}">{part}</g>' for name, part in parts.items())
        data = json.dumps(self.for_scripts(), separators=(",", ":"))
        return Markup(
            f'<svg class="board-art" width="0" height="0" aria-hidden="true" '
            f'data-game="{escape(self.game)}" data-art="{escape(data)}">'
            f"<defs>{groups}{self.board('')}</defs></svg>"
        )

    def for_scripts(self) -> dict[str, object]:
        corners = [self.corner(cell, turned=False) for cell in range(len(self.kinds))]
        return self.pieces.for_scripts() | {
            "prefix": self.prefix,
            "cell": CELL,
            "size": [self.plan.width, self.plan.height],
            "squares": self.layout.squares,
            "places": [[*corner, kind] for corner, kind in zip(corners, self.kinds, strict=True)],
            "joined": self.plan.joined,
            "turnsAround": self.layout.turns_around,
            "marksOnTop": self.surface.marks_on_top,
            "platedMinis": self.is_free,
            "miniBox": self.view_box(self.mini_margin),
            "miniScale": self.mini_scale,
            "aspect": self.aspect,
        }

    def board(
        self,
        cells: Sequence[str],
        last: Iterable[int] = (),
        highlights: Iterable[int] = (),
        turned: bool = False,
        arrows: Iterable[Arrow] = (),
    ) -> Markup:
        turned = turned and self.layout.turns_around
        back, plate, labels = (
            f'<use data-turns="{part}" href="#{self.prefix}-{part}{"-turned" * turned}"/>'
            for part in ("back", "plate", "labels")
        )
        marks = self.marks("last", last, turned) + self.marks("highlight", highlights, turned)
        layers = self.stack(
            f'<g class="board-marks">{marks}</g>',
            f'<g class="board-pieces">{self.contents(cells, turned)}</g>{plate}',
        )
        return Markup(
            f'<svg class="board board-style-{self.layout.style}" role="img" '
            f'viewBox="{self.view_box(self.surface.margin)}" '
            f'aria-label="{escape(self.describe(cells))}">'
            f"{back}{layers + labels if self.surface.labels_on_top else labels + layers}"
            f"{draw_arrows(arrows, lambda cell: self.corner(cell, turned))}</svg>"
        )

    def mini(
        self, cells: Sequence[str], x: float, y: float, width: float, last: Iterable[int] = ()
    ) -> Markup:
        """A small board without labels, to go inside another SVG."""
        contents = self.mini_contents(cells) + (self.use("plate") if self.is_free else "")
        return Markup(
            f'<svg class="mini-board" x="{x:g}" y="{y:g}" width="{width:g}" '
            f'height="{width * self.aspect:g}" viewBox="{self.view_box(self.mini_margin)}">'
            f"{self.use('back')}{self.stack(self.marks('last', last), contents)}</svg>"
        )

    def describe(self, cells: Sequence[str]) -> str:
        """For a screen reader: "X: 1, 5; O: 3"."""
        found: dict[str, list[str]] = {name: [] for _, name in self.layout.pieces.values()}
        for content, square in zip(cells, self.layout.squares, strict=False):
            if content != EMPTY:
                found.setdefault(self.pieces.spoken(content), []).append(square)
        listed = [f"{name}: {', '.join(filter(None, at))}" for name, at in found.items() if at]
        return "; ".join(text.removesuffix(": ") for text in listed) or "Empty board"

    def stack(self, marks: str, pieces: str) -> str:
        return pieces + marks if self.surface.marks_on_top else marks + pieces

    def contents(self, cells: Sequence[str], turned: bool) -> str:
        return "".join(
            self.pieces.draw(content, *self.corner(cell, turned), self.kinds[cell], mini=False)
            for cell, content in enumerate(cells)
            if content != EMPTY
        )

    def mini_contents(self, cells: Sequence[str]) -> str:
        discs: dict[Disc, list[Point]] = {}
        others = []
        for cell, content in enumerate(cells):
            corner, kind = self.corner(cell, turned=False), self.kinds[cell]
            if disc := self.pieces.discs[kind].get(content):
                discs.setdefault(disc, []).append(corner)
            elif content != EMPTY:
                others.append(self.pieces.draw(content, *corner, kind, mini=True))
        return "".join([*(disc.draw(corners) for disc, corners in discs.items()), *others])

    def marks(self, mark: str, cells: Iterable[int], turned: bool = False) -> str:
        return "".join(
            self.pieces.use(f"{mark}-{self.kinds[cell]}", *self.corner(cell, turned))
            for cell in cells
        )

    def corner(self, cell: int, turned: bool) -> Point:
        """Of the box, as large as an ordinary cell, in which a piece is drawn."""
        spot = self.plan.spots[cell]
        x, y = self.plan.turned(spot.x, spot.y) if turned else (spot.x, spot.y)
        return round(x - HALF, 2), round(y - HALF, 2)

    def use(self, part: str) -> str:
        return f'<use href="#{self.prefix}-{part}"/>'

    def box(self, margin: int) -> tuple[float, float, float, float]:
        return -margin, -margin, self.plan.width + 2 * margin, self.plan.height + 2 * margin

    def view_box(self, margin: int) -> str:
        return " ".join(map(short, self.box(margin)))
