"""Checkers, by the rules of English draughts. The other files of this package, in reading order:

board        how squares are numbered and moves are packed, and the search for jumps
position     the rules
notation     positions and moves as text
evaluation   the terms of evaluate()
patterns     the learned evaluation
endgames     numbering the positions of the endgame database
"""

from __future__ import annotations

from engines.games.checkers import endgames, notation
from engines.games.checkers.board import (
    COLUMN,
    EMPTY,
    ROW,
    SIZE,
    SQUARES,
    destination,
    jump_count,
    origin,
    route,
)
from engines.games.checkers.evaluation import (
    CENTRALITY,
    advance,
    centre,
    distance_to_prey,
    home_guard,
    mobility,
)
from engines.games.checkers.patterns import features, learned_weights
from engines.games.checkers.position import PATIENCE, Position
from engines.layout import Layout

LETTERS = ".bw..BW"  # for each kind of piece
CELL = [63 - 8 * ROW[square] - COLUMN[square] for square in range(SIZE)]


def on_cells(values: list[str], blank: str) -> list[str]:
    """Spread a value for each dark square over the 64 cells of the picture."""
    cells = [blank] * 64
    for index, square in enumerate(SQUARES):
        cells[CELL[square]] = values[index]
    return cells


class Checkers(Position):
    title = "Checkers"
    sides = notation.SIDES
    rules = (
        "English draughts. Men move diagonally forwards, kings either way. You must jump if you "
        "can, and keep jumping. A side that cannot move has lost. The third repetition is a draw, "
        "as are 40 moves each with no capture and no move of a man."
    )
    record_format = "PDN"
    layout = Layout(
        "chequered",
        8,
        on_cells(notation.NUMBERS, ""),
        {
            "b": ("dark-man", "black man"),
            "B": ("dark-king", "black king"),
            "w": ("light-man", "white man"),
            "W": ("light-king", "white king"),
        },
        turns_around=True,
    )
    techniques = ("killers", "history", "quiescence", "repetition", "learned", "book", "endgames")
    data_name = "checkers"
    endgame_size = endgames.SIZE
    weights: list[int] | None = None  # the learned ones, while they are in use

    def position(self) -> str:
        return notation.write_position(self.board, self.player)

    def move_name(self, move: int) -> str:
        return notation.write_move(move)

    def parse_move(self, text: str) -> int:
        if self.is_over():
            return int(super().parse_move(text))
        return notation.read_move(text, self.board, self.player, self.moves())

    def cells(self) -> str:
        return "".join(on_cells([LETTERS[self.board[square]] for square in SQUARES], "."))

    def clicks(self, move: int) -> list[str]:
        return [str(number) for number in route(move)]

    def remark(self) -> str:
        side = self.sides[self.player]
        if not self.can_move():
            return f"{side} has no {'move' if self.pieces(self.player) else 'pieces'} left"
        if self.clock >= PATIENCE:
            return "Forty moves each without progress"
        if self.repetitions() >= 2:
            return "The same position three times"
        return f"{side} must jump" if self.must_jump() else ""

    def highlights(self) -> list[int]:
        """The pieces that can make the compulsory jump."""
        return sorted({CELL[origin(move)] for move in self.jumps()})

    @classmethod
    def from_cells(cls, cells: str, player: int) -> Checkers:
        board = [EMPTY] * SIZE
        for square in SQUARES:
            board[square] = LETTERS.index(cells[CELL[square]])
        return cls(notation.write_position(board, player))

    def evaluate(self) -> int:
        """How far ahead the player to move is, in hundredths of a man."""
        board, us, them = self.board, self.player, 1 - self.player
        taken = 24 - self.pieces(us) - self.pieces(them)
        score = self.material()
        if self.weights is not None:
            for feature in features(board, us, 24 - taken):
                score += self.weights[feature]
            return score
        score += self.men(them) * home_guard(board, us) - self.men(us) * home_guard(board, them)
        score += 4 * (centre(board, us) - centre(board, them))
        score += 2 * (mobility(board, us) - mobility(board, them))
        score += (taken // 4 - 1) * (advance(board, us) - advance(board, them))
        return score

    def material(self) -> int:
        """The lead in pieces. Whoever has it gains by exchanging, and by closing in."""
        us, them = self.player, 1 - self.player
        taken = 24 - self.pieces(us) - self.pieces(them)
        lead = self.pieces(us) - self.pieces(them)
        score = (100 + 3 * taken) * lead + 35 * (self.kings(us) - self.kings(them))
        if lead > 0 and self.kings(us):
            score -= 3 * distance_to_prey(self.board, us)
        elif lead < 0 and self.kings(them):
            score += 3 * distance_to_prey(self.board, them)
        return score

    def use_learned(self, on: bool) -> None:
        self.weights = learned_weights() if on else None

    def is_repetition(self) -> bool:
        return self.repetitions() > 0

    def promise(self, move: int) -> int:
        return 100 * jump_count(move) + CENTRALITY[destination(move)]

    def is_noisy(self, move: int) -> bool:
        return jump_count(move) > 0

    def noisy_moves(self) -> list[int]:
        return self.jumps()

    def can_stand_pat(self) -> bool:
        """Not with a jump on the board, because jumping is compulsory."""
        return not self.must_jump()

    def is_opening(self) -> bool:
        return self.pieces(0) + self.pieces(1) >= 20

    def is_near_endgames(self) -> bool:
        return self.pieces(0) + self.pieces(1) <= endgames.PIECES + 4

    def endgame_index(self) -> int:
        black, white = self.pieces(0), self.pieces(1)
        if black + white > endgames.PIECES or not (black and white):
            return -1
        return endgames.index_of(self.board, self.player, 1 if white == 1 else 0)

    @classmethod
    def endgame_at(cls, index: int) -> Checkers:
        return cls(endgames.position_at(index))

    def plies_before_draw(self) -> int:
        return PATIENCE - self.clock
