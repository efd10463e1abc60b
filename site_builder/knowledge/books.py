"""Grows an opening book as a tree, always at the leaf that a game is likeliest to reach.

Values are passed up the tree by minimax, so an early move rests on all the searches below it. The
method is Thomas Lincke's drop-out expansion.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import exp

from engines.game import MAX, MIN, Game
from engines.games import open_game

Judge = Callable[[Game], dict[str, int]]  # what the plausible moves are worth to their maker


@dataclass(eq=False)
class Node:
    line: list[str]
    player: int
    value: int  # for the player to move
    is_in_reach: bool
    children: list["Node"] = field(default_factory=list)

    def regret(self, child: "Node") -> int:
        """How much worse the move to `child` is than the best."""
        return self.value + child.value


class BookBuilder:
    """For `varied_plies` the book may play any move within `margin` of the best. Then it keeps to
    the best, since each choice gives a little away, and multiplies the replies that it must know.

    Its opponent may play anything, but each `margin` that a move gives away makes it e times less
    likely.
    """

    def __init__(self, name: str, judge: Judge, margin: int, varied_plies: int) -> None:
        self.name = name
        self.judge = judge
        self.margin = margin
        self.varied_plies = varied_plies
        self.nodes: dict[Hashable, Node] = {}  # transpositions and mirror images share one
        self.root = self.node_for([], open_game(name), 0)

    def build(self, expansions: int) -> bytes:
        while (done := len(self.studied())) < expansions and (leaves := self.leaves()):
            # To rank the leaves of a large tree is slow, and one more leaf hardly changes them.
            for leaf in leaves[: min(1 + done // 100, expansions - done)]:
                self.expand(leaf)
            for node in reversed(self.studied()):
                node.value = max(-child.value for child in node.children)
        lines: dict[str, str] = {}
        for side in (MAX, MIN):
            self.write(open_game(self.name), side, lines, set())
        return "".join(sorted(lines.values())).encode()

    def node_for(self, line: list[str], game: Game, value: int) -> Node:
        node = Node(line, game.player, value, game.is_opening() and not game.is_over())
        return self.nodes.setdefault(identity(game), node)

    def studied(self) -> list[Node]:
        """The nodes that have children, parents first."""
        return sorted((n for n in self.nodes.values() if n.children), key=lambda n: len(n.line))

    def expand(self, node: Node) -> None:
        game = open_game(self.name, " ".join(["start", "moves", *node.line]))
        for move, value in self.judge(game).items():
            game.play(game.parse_move(move))
            node.children.append(self.node_for([*node.line, move], game, -value))
            game.undo()

    def is_playable(self, node: Node, child: Node) -> bool:
        return node.regret(child) <= (self.margin if len(node.line) < self.varied_plies else 0)

    def odds(self, node: Node, child: Node, side: int) -> float:
        if node.player == side:
            return float(self.is_playable(node, child))
        return exp(-node.regret(child) / self.margin)

    def leaves(self) -> list[Node]:
        """Likeliest first. A forced move leaves a line as likely as it was, so those run deep."""
        studied = self.studied()
        leaves: defaultdict[Node, float] = defaultdict(float)
        for side in (MAX, MIN):
            chances = defaultdict(float, {self.root: 1.0})
            for node in (node for node in studied if chances[node]):
                odds = [self.odds(node, child, side) for child in node.children]
                for child, share in zip(node.children, odds, strict=True):
                    chances[child] += chances[node] * share / sum(odds)
            for node, chance in chances.items():
                if chance and node.is_in_reach and not node.children:
                    leaves[node] += chance
        return sorted(leaves, key=lambda node: -leaves[node])

    def write(self, game: Game, side: int, lines: dict[str, str], seen: set[str]) -> None:
        """The book's lines for one side. A second best is offered only if its sequel is studied."""
        if game.book_name() in seen:
            return
        seen.add(game.book_name())
        node = self.nodes[identity(game)]
        is_ours = game.player == side
        choices = {}
        for move in game.moves():
            name = game.move_name(move)
            game.play(move)
            child = self.nodes.get(identity(game))
            if child in node.children and (not is_ours or self.is_playable(node, child)):
                if child.children or node.regret(child) == 0:
                    choices[name] = -child.value
                self.write(game, side, lines, seen)
            game.undo()
        if is_ours and choices:
            best_first = sorted(choices, key=lambda name: -choices[name])
            moves = "".join(f"\t{name} {choices[name]}" for name in best_first)
            lines[game.book_name()] = f"{game.book_name()}{moves}\n"


def identity(game: Game) -> Hashable:
    """With the ply in it, no line can lead back to where it has been."""
    return len(game.history), game.symmetric_key()
