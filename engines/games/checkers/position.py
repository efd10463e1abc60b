"""The rules of English draughts: finding moves, making them, and knowing when it is over."""

from __future__ import annotations

from engines.game import MAX, Game
from engines.games.checkers import notation
from engines.games.checkers.board import (
    CROWNING_ROW,
    DIRECTIONS,
    EMPTY,
    KING,
    ROUTE_SHIFT,
    ROW,
    SIZE,
    SQUARES,
    STEPS,
    WALL,
    add_jumps,
    can_jump,
    destination,
    jump_count,
    origin,
    step,
)
from engines.hashing import random_numbers

PATIENCE = 80  # forty moves each with no capture and no move of a man: a draw
KEYS = random_numbers(WALL * SIZE, 48)  # one for each kind of piece on each square


class Position(Game):
    def __init__(self, position: str = "start") -> None:
        super().__init__()
        text = notation.START if position == "start" else position
        board, self.player = notation.read_position(text)
        self.board = [piece & WALL for piece in board]  # only the walls, so far
        self.counts = [0] * WALL  # of each kind of piece; they are all below WALL
        self.hash = 0  # the sum of the pieces' KEYS
        for square in SQUARES:
            if board[square]:
                self.put(square, board[square])
        self.clock = 0  # plies since a capture or the move of a man
        # What undo() needs: the earlier clocks and hashes, and each piece that was lifted.
        self.clocks: list[int] = []
        self.hashes: list[int] = []
        self.lifted: list[int] = []

    def put(self, square: int, piece: int) -> None:
        self.board[square] = piece
        self.counts[piece] += 1
        self.hash += KEYS[piece * SIZE + square]

    def lift(self, square: int) -> int:
        piece = self.board[square]
        self.board[square] = EMPTY
        self.counts[piece] -= 1
        self.hash -= KEYS[piece * SIZE + square]
        return piece

    def men(self, player: int) -> int:
        return self.counts[1 << player]

    def kings(self, player: int) -> int:
        return self.counts[1 << player | KING]

    def pieces(self, player: int) -> int:
        return self.men(player) + self.kings(player)

    def moves(self) -> list[int]:
        """The jumps, if there are any. Otherwise the plain steps."""
        moves = self.jumps()
        if moves:
            return moves
        board, colour = self.board, 1 << self.player
        for square in SQUARES:
            if board[square] & colour:
                for direction in DIRECTIONS[board[square]]:
                    if board[square + STEPS[direction]] == EMPTY:
                        moves.append(square | direction << ROUTE_SHIFT)
        return moves

    def jumps(self) -> list[int]:
        board, colour = self.board, 1 << self.player
        jumps: list[int] = []
        for square in SQUARES:
            piece = board[square]
            if piece & colour and can_jump(board, square):
                board[square] = EMPTY  # a king may circle back to where it began
                add_jumps(board, piece, square, square, jumps)
                board[square] = piece
        return jumps

    def must_jump(self) -> bool:
        board, colour = self.board, 1 << self.player
        for square in SQUARES:  # noqa: SIM110
            if board[square] & colour and can_jump(board, square):
                return True
        return False

    def can_move(self) -> bool:
        board, colour = self.board, 1 << self.player
        for square in SQUARES:
            if board[square] & colour:
                for direction in DIRECTIONS[board[square]]:
                    if board[square + STEPS[direction]] == EMPTY:
                        return True
        return self.must_jump()

    def play(self, move: int) -> None:
        self.hashes.append(self.hash)
        self.clocks.append(self.clock)
        square = origin(move)
        piece = self.lift(square)
        self.lifted.append(piece)
        jumps = jump_count(move)
        for hop in range(jumps):
            self.lifted.append(self.lift(square + step(move, hop)))
            square += 2 * step(move, hop)
        self.clock = self.clock + 1 if piece & KING and not jumps else 0
        square = destination(move)
        self.put(square, piece | KING if ROW[square] == CROWNING_ROW[self.player] else piece)
        self.history.append(move)
        self.player = 1 - self.player

    def undo(self) -> None:
        move = self.history.pop()
        self.player = 1 - self.player
        square = destination(move)
        self.lift(square)
        for hop in range(jump_count(move) - 1, -1, -1):
            self.put(square - step(move, hop), self.lifted.pop())
            square -= 2 * step(move, hop)
        self.put(origin(move), self.lifted.pop())
        self.clock = self.clocks.pop()
        self.hashes.pop()

    def key(self) -> int:
        """Once the forty-move draw is within sight, the same board with less time left differs."""
        return self.hash + self.player + (2 * self.clock if self.clock >= PATIENCE // 2 else 0)

    def repetitions(self) -> int:
        """How often this position has been seen before. It takes four plies to come back."""
        count = 0
        for plies_ago in range(4, self.clock + 1, 2):
            if self.hashes[len(self.hashes) - plies_ago] == self.hash:
                count += 1
        return count

    def is_over(self) -> bool:
        return self.clock >= PATIENCE or not self.can_move() or self.repetitions() >= 2

    def utility(self) -> int:
        if self.can_move():
            return 0
        return -1 if self.player == MAX else 1
