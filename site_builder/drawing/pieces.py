"""What stands on a cell: a piece, a count or text, or both. scripts/board/art.js does the same."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from markupsafe import escape

from engines.layout import Layout
from engines.marks import BEARING
from site_builder.drawing.outlines import COUNT_HEIGHT, HALF, Outline, Point, short
from site_builder.drawing.plan import Plan
from site_builder.drawing.surfaces import scaled

SHAPE = re.compile(r'^<g id="([^"]+)"(.*)$', re.MULTILINE)
PLAIN_DISC = re.compile(rf'<g><circle cx="{HALF}" cy="{HALF}" r="([\d.]+)" fill="([^"]+)"/></g>\s*')
MINI = "-mini"  # ends the name of a plainer shape, for small boards
FILLS = ("blue-fill", "red-fill", "ink-fill", "blue-tint", "red-tint")  # these take a cell's shape
SEEDS = 4  # the artwork has seed-0, seed-1…


@dataclass(frozen=True)
class Lettering:
    y: float  # from the top of the box in which a piece is drawn
    size: float
    room: float  # the size at which one character would fill the cell's width


@dataclass(frozen=True)
class Disc:
    """A small board draws all its discs of one colour as one path: a tree has thousands."""

    radius: float
    fill: str

    def draw(self, corners: Iterable[Point]) -> str:
        r, across = short(self.radius), short(2 * self.radius)
        circle = f"m-{r} 0a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0"
        circles = "".join(f"M{short(x + HALF)} {short(y + HALF)}{circle}" for x, y in corners)
        return f'<path fill="{self.fill}" d="{circles}"/>'


def lettering(outline: Outline, mini: bool) -> Lettering:
    scale, room = outline.scale, round(outline.scale * (70 if mini else 52))
    if outline.shape == "pit" and not mini:
        foot = HALF + outline.height / 2 - (COUNT_HEIGHT / 2 + 4) * scale
        return Lettering(round(foot, 1), round(11 * scale, 1), room)
    return Lettering(HALF, round((36 if mini else 19) * scale, 1), room)


def ink_on(shape: str) -> str:
    """What text stands on, if a piece of this shape bears it. Each has a class that suits it."""
    if shape.endswith("-tint"):
        return "cell"
    return "pale" if shape.startswith(("white-", "yellow-", "light-")) else "piece"


class Pieces:
    def __init__(self, layout: Layout, plan: Plan, prefix: str, artwork: str) -> None:
        self.prefix = prefix
        self.outlines = plan.outlines
        self.seeds = [outline.seeds() for outline in self.outlines]
        self.shapes = {name: f"<g{rest}" for name, rest in SHAPE.findall(artwork)}
        self.looks = layout.pieces
        self.numbers = {piece: number for number, piece in enumerate(layout.pieces)}
        self.discs = [self.discs_in(outline) for outline in self.outlines]

    def parts(self) -> dict[str, str]:
        """The drawings to define, by name."""
        parts = {}
        for kind, outline in enumerate(self.outlines):
            for number, (shape, _) in enumerate(self.looks.values()):
                parts[f"{number}-{kind}"] = self.shape(shape, outline)
                if self.has_mini(shape):
                    parts[f"{number}-{kind}{MINI}"] = self.shape(shape + MINI, outline)
        if any(self.seeds):
            parts |= {f"seed-{n}": self.shapes.get(f"seed-{n}", "") for n in range(SEEDS)}
        return parts

    def for_scripts(self) -> dict[str, object]:
        looks = self.looks.items()
        return {
            "pieces": [[piece, name] for piece, (_, name) in looks],
            "minis": [piece for piece, (shape, _) in looks if self.has_mini(shape)],
            "inks": [ink_on(shape) for _, (shape, _) in looks],
            "kinds": [
                {
                    "seeds": seeds,
                    "discs": [[piece, asdict(disc)] for piece, disc in discs.items()],
                    "text": asdict(lettering(outline, mini=False)),
                    "miniText": asdict(lettering(outline, mini=True)),
                }
                for outline, seeds, discs in zip(self.outlines, self.seeds, self.discs, strict=True)
            ],
        }

    def discs_in(self, outline: Outline) -> dict[str, Disc]:
        """The pieces whose shape on a small board is only a circle."""
        return {
            piece: Disc(round(float(match[1]) * outline.scale, 1), match[2])
            for piece, (shape, _) in self.looks.items()
            if (match := PLAIN_DISC.fullmatch(self.shapes.get(shape + MINI, "")))
        }

    def has_mini(self, shape: str) -> bool:
        return shape + MINI in self.shapes

    def shape(self, name: str, outline: Outline) -> str:
        if name in FILLS:
            return outline.draw(f"{name} board-bar" if outline.shape == "bar" else name)
        text = f'<text class="board-text" x="{HALF}" y="{HALF}">{escape(name)}</text>'
        return scaled(self.shapes.get(name, text), outline.scale)

    def split(self, content: str) -> tuple[str, str]:
        """The piece and the text, either of which may be ""."""
        piece, _, text = content.partition(BEARING)
        return (piece, text) if piece in self.looks else ("", content)

    def spoken(self, content: str) -> str:
        piece, text = self.split(content)
        return f"{self.looks[piece][1] if piece else ''} {text}".strip()

    def draw(self, content: str, x: float, y: float, kind: int, mini: bool) -> str:
        piece, text = self.split(content)
        drawn, ink = "", "pit" if self.seeds[kind] else "cell"
        if piece:
            shape = self.looks[piece][0]
            plainer = MINI if mini and self.has_mini(shape) else ""
            drawn = self.use(f"{self.numbers[piece]}-{kind}{plainer}", x, y)
            ink = ink_on(shape)
        elif not mini and text.isascii() and text.isdecimal():
            for n, (across, down) in enumerate(self.seeds[kind][: int(text)]):
                drawn += self.use(f"seed-{n % SEEDS}", x + across, y + down)
        if not text:
            return drawn
        style = lettering(self.outlines[kind], mini)
        size = min(style.size, style.room / len(text))
        return (
            f'<g>{drawn}<text class="board-count board-count-on-{ink}" x="{short(x + HALF)}" '
            f'y="{short(y + style.y)}" font-size="{short(size)}">{escape(text)}</text></g>'
        )

    def use(self, part: str, x: float, y: float) -> str:
        return f'<use href="#{self.prefix}-{part}" x="{short(x)}" y="{short(y)}"/>'
