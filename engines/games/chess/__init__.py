"""Chess. The other files of this package, in a good order to read them:

pieces, geometry   how pieces and squares are numbered, and where pieces can go
board, zobrist     where the pieces stand, and a number that identifies it
position, moves    making moves, and finding the legal ones
fen, notation      positions and moves as text
exchange           judging moves at a glance
bonuses, evaluation, draws   judging positions by written rules
weights, tables, network     judging them by what was learned
endgames           numbering the positions of the endgame database
"""

from __future__ import annotations

from engines.game import IllegalMove
from engines.games.chess import endgames
from engines.games.chess.draws import discount_draws
from engines.games.chess.evaluation import (
    TEMPO,
    activity,
    is_mopping_up,
    king_shelter,
    material,
    mop_up,
    open_files,
    outposts,
    pawn_structure,
    placement,
)
from engines.games.chess.exchange import noisy_promise, quiet_promise, risk
from engines.games.chess.fen import START, fen_of_setup, read_fen, write_fen
from engines.games.chess.geometry import DISTANCE, NAMES, RANK, SHADE
from engines.games.chess.moves import ALL_MOVES, NOISY_ONLY, has_legal_move, legal_moves
from engines.games.chess.network import Network, the_network
from engines.games.chess.notation import read_move, write_san, write_uci
from engines.games.chess.pieces import (
    BISHOP,
    KIND,
    KIND_NAMES,
    LETTERS,
    PAWN,
    PHASE,
    PIECES,
    QUEEN,
    ROOK,
    SIDE_NAMES,
    WHITE,
)
from engines.games.chess.position import CAPTURES, PATIENCE, PROMOTES, Position
from engines.layout import Layout

PIECE_VALUES = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}


def describe(piece: int) -> tuple[str, str]:
    side, kind = SIDE_NAMES[piece >> 4].lower(), KIND_NAMES[piece & KIND]
    return f"{side}-{kind}", f"{side} {kind}"


class Chess(Position):
    title = "Chess"
    sides = SIDE_NAMES
    rules = (
        "The usual rules. A draw needs no claim: the game ends when a position appears for the "
        "third time, or after 50 moves each without a capture or a pawn move."
    )
    record_format = "PGN"
    piece_values = PIECE_VALUES
    layout = Layout(
        "chequered",
        8,
        NAMES,
        {LETTERS[piece]: describe(piece) for piece in PIECES},
        column_labels="abcdefgh",
        row_labels="87654321",
        turns_around=True,
    )
    techniques = (
        "aspiration",
        "killers",
        "history",
        "quiescence",
        "check_extension",
        "sacrifices",
        "null_move",
        "reductions",
        "futility",
        "repetition",
        "learned",
        "book",
        "endgames",
    )
    futility_margin = 100
    table_bits = 19
    data_name = "chess"
    endgame_size = endgames.SIZE

    def __init__(self, position: str = "start") -> None:
        super().__init__()
        self.network: Network | None = None
        read_fen(self, START if position == "start" else position)

    def evaluate(self) -> int:
        """How far ahead the player to move is, in hundredths of a pawn."""
        us, them = self.board.armies[self.player], self.board.armies[1 - self.player]
        if self.network is not None and not (is_mopping_up(us, them) or is_mopping_up(them, us)):
            return discount_draws(self.ask(self.network), us, them)
        pieces = self.board.pieces
        score = material(us) - material(them)
        score += placement(us, them) - placement(them, us)
        score += pawn_structure(us, them, pieces) - pawn_structure(them, us, pieces)
        score += activity(us, them, pieces) - activity(them, us, pieces)
        score += outposts(us, them) - outposts(them, us)
        score += open_files(us, them) - open_files(them, us)
        score += king_shelter(us, them) - king_shelter(them, us)
        score += mop_up(us, them) - mop_up(them, us)
        return discount_draws(score + TEMPO, us, them)

    # The rules.

    def moves(self) -> list[int]:
        return legal_moves(self, ALL_MOVES)

    def is_over(self) -> bool:
        state = self.state
        is_going_nowhere = state.clock >= PATIENCE or state.repeats >= 2
        return is_going_nowhere or self.is_dead() or not has_legal_move(self)

    def is_checkmate(self) -> bool:
        return self.is_in_check() and not has_legal_move(self)

    def is_dead(self) -> bool:
        """Nobody can mate with one minor piece on the board, or with bishops all on one shade."""
        white, black = self.board.armies[0], self.board.armies[1]
        if len(white.squares[PAWN]) > 0 or len(black.squares[PAWN]) > 0:
            return False
        phase = white.phase + black.phase  # a minor piece counts 1, and the others more
        if phase > len(white.squares[BISHOP]) + len(black.squares[BISHOP]):
            return phase == 1
        dark = sum([SHADE[square] for square in white.squares[BISHOP] + black.squares[BISHOP]])
        return dark in (0, phase)

    def utility(self) -> int:
        if not self.is_checkmate():
            return 0
        return -1 if self.player == WHITE else 1

    # Notation and the picture.

    def position(self) -> str:
        return write_fen(self)

    def move_name(self, move: int) -> str:
        return write_uci(move)

    def move_label(self, move: int) -> str:
        return write_san(self, move)

    def parse_move(self, text: str) -> int:
        if self.is_over():
            raise IllegalMove(
                f"{text} cannot be played: the game is over ({self.remark().lower()})"
            )
        return read_move(self, text)

    def cells(self) -> str:
        return self.board.letters()

    def clicks(self, move: int) -> list[str]:
        return [NAMES[move & 63], NAMES[move >> 6 & 63]]

    def remark(self) -> str:
        if not has_legal_move(self):
            return "Checkmate" if self.is_in_check() else "Stalemate"
        if self.is_dead():
            return "Too few pieces to mate"
        if self.state.repeats >= 2:
            return "Threefold repetition"
        if self.state.clock >= PATIENCE:
            return "Fifty moves without a capture or a pawn move"
        return "Check" if self.is_in_check() else ""

    def highlights(self) -> list[int]:
        return [self.board.armies[self.player].king] if self.is_in_check() else []

    @classmethod
    def from_cells(cls, cells: str, player: int) -> Chess:
        return cls(fen_of_setup(cells, player))

    # Advice to the engine.

    def use_learned(self, on: bool) -> None:
        self.network = the_network() if on else None

    def ask(self, network: Network) -> int:
        """It knows nothing of the fifty moves, so its score fades as they run out."""
        score = network.evaluate(self.board, self.player, len(self.history))
        return score * (200 - self.state.clock) // 200

    def promise(self, move: int) -> int:
        if self.is_noisy(move):
            return noisy_promise(self.board, move)
        return quiet_promise(self.board, move)

    def risk(self, move: int) -> int:
        return risk(self.board, move)

    def is_noisy(self, move: int) -> bool:
        return move & (CAPTURES | PROMOTES) != 0

    def noisy_moves(self) -> list[int]:
        return [
            move for move in legal_moves(self, NOISY_ONLY) if noisy_promise(self.board, move) >= 0
        ]

    def is_threat(self, move: int) -> bool:
        """A pawn comes within two steps of promotion."""
        is_pawn = self.board.pieces[move & 63] & KIND == PAWN
        return is_pawn and RANK[self.player][move >> 6 & 63] >= 5

    def is_in_danger(self) -> bool:
        """An enemy queen is near the king."""
        from_king = DISTANCE[self.board.armies[self.player].king]
        for square in self.board.armies[1 - self.player].squares[QUEEN]:
            if from_king[square] <= 3:
                return True
        return False

    def is_null_move_safe(self) -> bool:
        """With few pieces, having to move is often what loses: zugzwang."""
        return self.board.armies[self.player].phase > PHASE[ROOK] and not self.is_in_check()

    def is_opening(self) -> bool:
        return self.plies_before + len(self.history) < 16

    def is_near_endgames(self) -> bool:
        return self.cells().count(".") >= 64 - 10

    def endgame_index(self) -> int:
        return endgames.index_of(self)

    @classmethod
    def endgame_at(cls, index: int) -> Chess:
        return cls.from_cells(*endgames.cells_at(index))

    def plies_before_draw(self) -> int:
        return PATIENCE - self.state.clock
