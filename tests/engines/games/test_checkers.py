import random

import draughts
import pytest

from engines.api.search import perft, search
from engines.game import IllegalMove, InvalidPosition
from engines.games import open_game
from engines.games.checkers import Checkers

CIRCLE = "B:W6,7,14,15,29:BK2"


def names(game):
    return sorted(game.move_name(move) for move in game.moves())


def test_perft_matches_the_published_counts():
    assert [perft("checkers", d)["nodes"] for d in range(1, 7)] == [7, 49, 302, 1469, 7361, 36768]


@pytest.mark.parametrize(
    "position", ["B:W21-32:B1-12", "W:WK10,K19,22,27,30:B3,7,K14,K23,12", "B:WK5,K18,26:BK11,K27,9"]
)
def test_random_games_agree_with_pydraughts(position):
    generator = random.Random(position)
    game = Checkers(position)
    board = draughts.Board("english", game.position())
    while len(game.history) < 60 and not game.is_over():
        theirs = {tuple(map(str, move.steps_move)): move for move in board.legal_moves()}
        assert sorted(tuple(game.clicks(move)) for move in game.moves()) == sorted(theirs)
        move = generator.choice(game.moves())
        board.push(theirs[tuple(game.clicks(move))])
        game.play(move)
        assert Checkers(board.fen).position() == game.position()


@pytest.mark.parametrize("seed", range(10))
def test_undo_restores_everything_and_keys_depend_on_the_position_alone(seed):
    generator, game, states = random.Random(seed), Checkers(), []
    while not game.is_over():
        copy = Checkers.from_cells(game.cells(), game.player)
        assert (copy.key(), copy.evaluate()) == (game.key(), game.evaluate())
        states.append((game.position(), game.key(), game.clock, game.evaluate()))
        game.play(generator.choice(game.moves()))
    while states:
        game.undo()
        assert (game.position(), game.key(), game.clock, game.evaluate()) == states.pop()


def test_a_capture_cannot_be_dodged_or_left_half_done():
    game = Checkers("B:W14,23,32:B1,9")
    assert names(game) == ["9x18x27"]
    assert game.clicks(game.moves()[0]) == ["9", "18", "27"]
    assert game.remark() == "Black must jump"
    assert [game.layout.squares[cell] for cell in game.highlights()] == ["9"]
    assert not game.can_stand_pat()
    assert (
        search({"game": "checkers", "position": game.position(), "depth": 4})["move"] == "9x18x27"
    )


def test_crowning_ends_the_move():
    game = open_game("checkers", "B:W26,27:B22 moves 22x31")
    assert game.position() == "W:W27:BK31"
    assert names(Checkers("B:W26,27:BK22")) == ["22x31x24"]


def test_a_king_may_circle_back_but_jumps_no_piece_twice():
    assert names(Checkers(CIRCLE)) == ["2x11x18x9x2", "2x9x18x11x2"]
    assert open_game("checkers", CIRCLE + " moves 2x9x18x11x2").position() == "W:W29:BK2"


def test_the_third_repetition_is_a_draw():
    shuffle = " 1-5 32-28 5-1 28-32"
    twice = open_game("checkers", "B:WK32:BK1 moves" + shuffle)
    assert twice.is_repetition() and not twice.is_over()
    thrice = open_game("checkers", "B:WK32:BK1 moves" + shuffle * 2)
    assert thrice.is_over() and thrice.utility() == 0 and thrice.moves()
    assert thrice.remark() == "The same position three times"


def test_forty_moves_each_without_progress_are_a_draw():
    game, generator = Checkers("B:WK31,K32,29:BK1,K2,4"), random.Random(1)

    def shuffle(plies):
        for move in generator.sample(game.moves(), len(game.moves())):
            game.play(move)
            calm = game.clock and game.can_stand_pat() and not game.is_repetition()
            if calm and (plies == 1 or shuffle(plies - 1)):
                return True
            game.undo()
        return False

    assert shuffle(79) and not game.is_over()
    assert game.key() != Checkers(game.position()).key()  # which has all its time left
    game.play(game.parse_move("29-25"))
    assert not game.is_over()
    game.undo()
    assert shuffle(1) and game.is_over() and game.utility() == 0
    assert "English draughts" in game.rules


def test_a_side_that_cannot_move_has_lost():
    blocked = Checkers("B:W8,11:B4")
    assert blocked.is_over() and blocked.utility() == -1
    assert blocked.remark() == "Black has no move left"
    assert Checkers("W:W:B4").utility() == 1


@pytest.mark.parametrize("learned", [False, True])
def test_the_colours_are_judged_alike(learned):
    generator, game = random.Random(3), Checkers()
    game.use_learned(learned)
    while not game.is_over():
        turned = Checkers.from_cells(
            game.cells()[::-1].translate(str.maketrans("bBwW", "wWbB")), 1 - game.player
        )
        turned.use_learned(learned)
        assert turned.evaluate() == game.evaluate()
        game.play(generator.choice(game.moves()))


@pytest.mark.parametrize(
    "text",
    ["b:w18,k24:b11,12", "B:B11-12:WK24,18.", '[FEN "B:W18,K24:B11,12"]', "B: W18, K24: B11, 12"],
)
def test_positions_are_read_as_people_write_them(text):
    assert open_game("checkers", text).position() == "B:W18,K24:B11,12"


@pytest.mark.parametrize("text", ["9x18x27", "9x27", "9-18-27", "9X27"])
def test_moves_are_read_as_people_write_them(text):
    assert open_game("checkers", f"B:W14,23,32:B9 moves {text}").position() == "W:W32:B27"


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("4453", "write the side to move"),
        ("B:W18:W19", "write the side to move"),
        ("B:W33:B1", "'33' is not a square"),
        ("B:W20-18:B1", "'20-18' is not a square"),
        ("B:W18:B18", "square 18 has two pieces"),
        ("B:W2:B9", "would have been crowned: write K2"),
        ("B:W32:B1-13", "Black has 13 pieces"),
        ("B:W:B1", "White has just moved, yet has no pieces"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(position, reason):
    with pytest.raises(InvalidPosition, match=reason):
        Checkers(position)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("start", "e2e4", "is not a move"),
        ("start", "22-18", "Black has no piece on 22"),
        ("start", "5-9", "square 9 is occupied"),
        ("start", "9-18", "can only play 9-13 or 9-14"),
        ("start", "1-14", "that piece cannot move"),
        ("B:W32:B14", "14-10", "only a king can move backwards"),
        ("B:W14,23,32:B1,9", "1-5", "a capture is compulsory, so play 9x18x27"),
        ("B:W14,23,32:B1,9", "9x18", "the jump must go on, as in 9x18x27"),
        ("B:W26,27:B22", "22x31x24", "crowning ends the move on 31"),
        (CIRCLE, "2x2", "ambiguous"),
        ("B:W8,11:B4", "4-8", "the game is over"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(position, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        Checkers(position).parse_move(move)
