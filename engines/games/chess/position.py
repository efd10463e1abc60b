"""Making and taking back moves. A move is packed into an integer:

bit   17       16          15        14 13 12     11 ... 6    5 ... 0
      castles  en passant  captures  promotes to  target      source
"""

from __future__ import annotations

from engines.game import NULL_MOVE, Game
from engines.games.chess.board import Board
from engines.games.chess.geometry import (
    ATTACKERS,
    CASTLINGS,
    FORWARD,
    NOWHERE,
    PAWN_ATTACKS,
    RIGHTS_KEPT,
)
from engines.games.chess.pieces import COLOUR, EMPTY, KIND, PAWN
from engines.games.chess.zobrist import BLACK_TO_MOVE_KEY, CASTLING_KEYS, EN_PASSANT_KEYS

PROMOTES = 7 << 12
CAPTURES = 1 << 15
EN_PASSANT = 1 << 16
CASTLES = 1 << 17

PATIENCE = 100  # fifty moves each with no capture and no move of a pawn: a draw


class State:
    """What the board does not show. There is one for each ply, so undo has nothing to work out."""

    def __init__(self) -> None:
        self.castling = 0
        self.en_passant = NOWHERE  # set only if a pawn can legally capture there
        self.clock = 0  # plies since a capture or a pawn move
        self.captured = EMPTY  # by the move that led here
        self.checker = NOWHERE  # a piece that gives check
        self.double_check = False
        self.key = 0
        self.repeats = 0  # how often this position has been seen before


class Position(Game):
    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self.state = State()
        self.states = [self.state]  # by ply; those past the end of `history` wait to be reused
        self.plies_before = 0  # played before `history` began

    def play(self, move: int) -> None:
        board, before, side = self.board, self.state, self.player
        source, target = move & 63, move >> 6 & 63
        state = self.advance(move)
        if move & CAPTURES:
            state.captured = board.lift(target - FORWARD[side] if move & EN_PASSANT else target)
        piece = board.shift(source, target)
        is_pawn = piece & KIND == PAWN
        if move & PROMOTES:
            board.lift(target)
            piece = COLOUR[side] + (move >> 12 & KIND)
            board.put(piece, target)
        if move & CASTLES:
            way = CASTLINGS[side][0 if target > source else 1]
            board.shift(way.rook, way.new_rook)

        state.castling = before.castling & RIGHTS_KEPT[source] & RIGHTS_KEPT[target]
        if not (is_pawn or move & CAPTURES):
            state.clock = before.clock + 1
        elif is_pawn and target - source == 2 * FORWARD[side]:
            self.offer_en_passant(source + FORWARD[side])
        # Most moves neither aim at the king nor uncover a line to it, and need no closer look.
        enemy = board.armies[1 - side]
        aims = ATTACKERS[enemy.king][target] >> piece & 1
        if aims or move & (EN_PASSANT | CASTLES) or board.pinner(source, enemy) != NOWHERE:
            self.find_checks()
        self.identify()

    def undo(self) -> None:
        board, captured = self.board, self.state.captured
        move = self.retreat()
        source, target, side = move & 63, move >> 6 & 63, self.player
        if move & PROMOTES:
            board.lift(target)
            board.put(COLOUR[side] + PAWN, target)
        board.shift(target, source)
        if move & CAPTURES:
            board.put(captured, target - FORWARD[side] if move & EN_PASSANT else target)
        elif move & CASTLES:
            way = CASTLINGS[side][0 if target > source else 1]
            board.shift(way.new_rook, way.rook)

    def play_null(self) -> None:
        """The clock starts again, so that no repetition is counted across a skipped turn."""
        castling = self.state.castling
        self.advance(NULL_MOVE).castling = castling
        self.identify()

    def undo_null(self) -> None:
        self.retreat()

    def advance(self, move: int) -> State:
        self.history.append(move)
        self.player = 1 - self.player
        if len(self.history) == len(self.states):
            self.states.append(State())
        state = self.states[len(self.history)]
        state.en_passant = NOWHERE
        state.clock = 0
        state.checker = NOWHERE
        state.double_check = False
        self.state = state
        return state

    def retreat(self) -> int:
        move: int = self.history.pop()
        self.player = 1 - self.player
        self.state = self.states[len(self.history)]
        return move

    def find_checks(self) -> None:
        board, state = self.board, self.state
        king = board.armies[self.player].king
        state.checker = board.attacker(king, COLOUR[1 - self.player])
        if state.checker != NOWHERE:
            state.double_check = board.attacker_besides(state.checker, king) != NOWHERE

    def offer_en_passant(self, target: int) -> None:
        """A right that cannot be used must not make two positions differ, so it is not kept."""
        for source in PAWN_ATTACKS[1 - self.player][target]:
            if self.can_take_en_passant(source, target):
                self.state.en_passant = target

    def can_take_en_passant(self, source: int, target: int) -> bool:
        """Two pawns leave their squares at once, which no pin describes. So try it and look."""
        pieces, side = self.board.pieces, self.player
        pawn = pieces[source]
        if pawn != COLOUR[side] + PAWN:
            return False
        passed = target - FORWARD[side]
        victim = pieces[passed]
        pieces[source], pieces[passed], pieces[target] = EMPTY, EMPTY, pawn
        checker = self.board.attacker(self.board.armies[side].king, COLOUR[1 - side])
        pieces[source], pieces[passed], pieces[target] = pawn, victim, EMPTY
        return checker == NOWHERE

    def identify(self) -> None:
        """Work out the key, and look for it among the positions since the clock was reset."""
        state = self.state
        key = self.board.key + CASTLING_KEYS[state.castling] + self.player * BLACK_TO_MOVE_KEY
        if state.en_passant != NOWHERE:
            key += EN_PASSANT_KEYS[state.en_passant]
        state.key = key
        state.repeats = 0
        now = len(self.history)
        ply = now - 4
        while ply >= 0 and now - ply <= state.clock:
            if self.states[ply].key == key:
                state.repeats += 1
            ply -= 2

    def key(self) -> int:
        """Once the fifty-move draw is within sight, the same board with less time left differs."""
        state = self.state
        return state.key + state.clock if state.clock >= PATIENCE // 2 else state.key

    def move_number(self) -> int:
        return (self.plies_before + len(self.history)) // 2 + 1

    def is_in_check(self) -> bool:
        return self.state.checker != NOWHERE

    def gives_check(self, move: int) -> bool:
        board, source = self.board, move & 63
        enemy = board.armies[1 - self.player]
        if move & (PROMOTES | EN_PASSANT | CASTLES) or board.pinner(source, enemy) != NOWHERE:
            return super().gives_check(move)  # these are rare, and it is simplest to try them
        return board.would_attack(board.pieces[source], move >> 6 & 63, enemy.king)

    def is_repetition(self) -> bool:
        return self.state.repeats > 0
