import sys

import pytest
from click.testing import CliRunner

from engines.game import MAX, Game, InvalidPosition
from engines.games import open_game
from engines.search.endgames import DRAWN
from site_builder import tables
from site_builder.knowledge import store
from site_builder.knowledge.books import BookBuilder
from site_builder.knowledge.retrograde import build_database

# Who can move where. 0 is lost, 5 and 6 can circle for ever, and 7 is a gap in the numbering.
ROADS = {0: [], 1: [0, 2], 2: [1], 3: [1, 4], 4: [2, 3], 5: [1, 6], 6: [5], 8: [2, 0], 9: [-1]}


class Maze(Game):
    endgame_size = 10

    def __init__(self, room):
        super().__init__()
        self.history = [room]

    @classmethod
    def endgame_at(cls, index):
        if index not in ROADS:
            raise InvalidPosition("a gap")
        return cls(index)

    def endgame_index(self):
        return self.history[-1]

    def moves(self):
        return ROADS.get(self.history[-1], [])

    def play(self, move):
        self.history.append(move)
        self.player = 1 - self.player

    def undo(self):
        self.history.pop()
        self.player = 1 - self.player

    def utility(self):
        return -1 if self.player == MAX else 1


def test_retrograde_analysis_finds_quickest_wins_longest_losses_and_draws():
    distances = build_database(Maze)
    expected = {0: 0, 1: 1, 2: 2, 3: 4, 4: 3, 5: DRAWN, 6: DRAWN, 8: 1, 9: 1}
    assert {room: distances[room] for room in ROADS} == expected


@pytest.mark.parametrize(
    ("file", "needed"), [("connect4-values", "pip install bitbully"), ("chess-book", "Stockfish")]
)
def test_a_missing_tool_is_named(file, needed, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "bitbully", None)
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    monkeypatch.setattr(store, "DATA", tmp_path)
    result = CliRunner().invoke(tables.main, [file], catch_exceptions=False)
    assert result.exit_code == 1 and needed in result.output


def read_book(book):
    lines = [line.split("\t") for line in book.decode().splitlines()]
    return {position: dict(map(str.split, choices)) for position, *choices in lines}


def test_a_book_offers_the_moves_that_still_look_good_further_on():
    """At a glance d4 is best and a3 poor. Later, all that follows d4 turns out badly."""
    later = {"d2d4": -50, "e2e4": 20, "c2c4": 15, "a2a3": -90}

    def judge(game):
        if not game.history:
            return later | {"d2d4": 30}
        for_white = later[game.move_name(game.history[0])]
        return {game.move_name(game.moves()[0]): -for_white if game.player else for_white}

    book = read_book(BookBuilder("chess", judge, 10, 4).build(100))
    assert list(book[open_game("chess").position()].items()) == [("e2e4", "20"), ("c2c4", "15")]


def test_a_book_varies_its_first_moves_and_then_keeps_to_the_best():
    def judge(game):
        """Each pawn moves in turn, and a double step costs its side 1."""
        ranks = [game.move_name(move)[3] for move in reversed(game.history)]
        lead = sum((-1) ** ago for ago, rank in enumerate(ranks) if rank in "45")
        file = "abcdefgh"[len(game.history) // 2]
        start, *ends = "765" if game.player else "234"
        return {f"{file}{start}{file}{end}": lead - cost for cost, end in enumerate(ends)}

    book = read_book(BookBuilder("chess", judge, 10, 4).build(100))
    game, offered = open_game("chess"), []
    while choices := book.get(game.position()):
        offered.append(len(choices))
        game.play(game.parse_move(next(iter(choices))))
    assert offered[:6] == [2, 2, 2, 2, 1, 1]


def test_a_book_is_repeatable_and_mirror_images_are_studied_once():
    studied = []

    def judge(game):
        studied.append(game.symmetric_key())
        return {game.move_name(move): 0 for move in game.moves()}

    book = BookBuilder("othello", judge, 10, 4).build(5)
    assert len(set(studied)) == 5
    assert BookBuilder("othello", judge, 10, 4).build(5) == book
    for first in ("d3", "c4", "f5", "e6"):
        assert len(read_book(book)[open_game("othello", f"start moves {first}").position()]) == 3
