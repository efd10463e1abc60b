"""Each technique, in games that are drawn up to punish it if it forgets one of its precautions.

Where a technique is a gamble, a first test shows it losing the bet in the plain trap. The others
change one thing about that trap, which should be enough to save it.
"""

import pytest

from engines.api import search as api
from engines.game import NULL_MOVE
from engines.search.ordering import Ordering
from engines.search.query import Query
from engines.trace import Listener
from site_builder.compiler.warm import warm_runtime
from tests.engines.search.drawn_games import DRAWN, LOST, WON, DrawnGame, after, at, tangle


def run(game, techniques, **query):
    return Query({"game": "drawn", "techniques": ["pruning", *techniques.split()]} | query).run(
        game
    )


def search(root, techniques, **query):
    game = root if isinstance(root, DrawnGame) else DrawnGame(root)
    return run(game, techniques, **query).as_dict(game)


def choice(root, techniques, **query):
    """The move, by its place in the list, and its value."""
    result = search(root, techniques, **query)
    return int(result["move"]), result["value"]


def minimax(game, **query):
    return search(game, "", algorithm="minimax", scoring="quick", **query)


def second(position):
    """MAX has 0 in hand, and then considers moving to this position."""
    return at(0, at(0), position)


# Techniques that must not change the answer


@pytest.mark.parametrize(
    "techniques",
    ["table", "scout", "distance", "deepening table_move", "deepening table scout distance"],
)
def test_an_exact_technique_finds_the_value_of_minimax_and_a_move_that_keeps_it(techniques):
    for seed in range(150):
        game, depth = DrawnGame(tangle(seed), table_bits=2 + seed % 2 * 8), 3 + seed % 4
        result = search(game, techniques, depth=depth)
        assert result["value"] == minimax(game, depth=depth)["value"], seed
        alone = at(0, game.here.moves[int(result["move"])])
        assert result["value"] == minimax(alone, depth=depth)["value"], seed


@pytest.mark.parametrize("techniques", ["table deep_hits", "table deep_hits scout distance"])
def test_a_solve_finds_the_quickest_win_and_the_longest_defence(techniques):
    for seed in range(150):
        game = DrawnGame(tangle(seed), plies_left=20)
        result, truth = search(game, techniques, solve=True), minimax(game, solve=True)
        assert (result["outcome"], result["value"]) == (truth["outcome"], truth["value"]), seed


@pytest.mark.parametrize("surprise", [at(900), at(-900), at(34), at(-34), WON, LOST])
def test_a_value_outside_the_expected_window_is_still_found(surprise):
    root = at(0, after(4, surprise))
    assert choice(root, "deepening aspiration", depth=5) == choice(root, "", depth=5)


def test_a_move_that_overshoots_the_window_is_played_though_its_value_is_not_yet_known():
    root = at(0, at(0), after(4, at(900), value=-10))
    first = [
        [answer["move"] for answer in cut_short(root, f"deepening table_move {more}", depth=5)]
        for more in ("", "aspiration")
    ]
    assert (first[0][-1], first[1][-1]) == ("0", "1")


def test_a_move_that_beats_its_scout_is_searched_again_for_its_value():
    better_than_it_first_seems = at(0, at(0, at(10), at(50)))
    assert choice(second(better_than_it_first_seems), "scout", depth=3) == (1, 50)


@pytest.mark.parametrize(("technique", "depth"), [("scout", 2), ("quiescence", 1)])
def test_a_player_who_moves_again_does_not_change_sides(technique, depth):
    again = at(0, at(-50, noisy=True), at(50, noisy=True), earns_a_turn=True)
    assert choice(second(again), technique, depth=depth) == (1, 50)


def test_a_bound_that_ties_with_the_best_value_does_not_win_the_move():
    assert choice(second(at(0, at(0), LOST)), "", depth=2) == (0, 0)


@pytest.mark.parametrize(("win", "furthest"), [(1, 1), (3, 2)])
def test_a_line_is_dropped_once_it_is_too_long_to_beat_the_win_in_hand(win, furthest):
    game = DrawnGame(at(0, after(win - 1, WON), at(0)))
    assert search(game, "distance", depth=9)["plies"] == win
    assert max(len(line) for line in game.lines if line[0] == 1) == furthest


# The table


@pytest.mark.parametrize("end", [at(1), DRAWN])
@pytest.mark.parametrize(("technique", "again"), [("table", False), ("table_move", True)])
def test_with_a_table_a_position_is_searched_once_however_it_is_reached(technique, again, end):
    shared = at(0, end)
    game = DrawnGame(at(0, at(0, shared), at(0, shared)))
    search(game, technique, depth=3)
    assert (1, 0) in game.lines
    assert ((1, 0, 0) in game.lines) == again


def test_the_root_is_searched_for_its_move_even_if_its_value_is_in_the_table():
    game = DrawnGame(at(0, LOST, at(0, repeats=True)), plies_left=11)
    assert choice(game, "deepening table repetition scout", solve=True) == (1, 0)


def test_a_shallow_entry_is_no_answer_to_a_deeper_question():
    shared = after(3, at(100), value=-10)
    root = at(0, after(3, shared, value=-10), at(0, shared))
    assert choice(root, "table deep_hits", depth=5) == (1, 100)


def test_a_deeper_entry_is_used_only_if_that_is_switched_on():
    shared = after(3, at(100), value=-10)
    root = at(0, at(0, shared, at(-50)), after(3, shared, value=-10))
    assert choice(root, "table", depth=5) == (1, -10)
    assert choice(root, "table deep_hits", depth=5) == (1, 100)


def test_a_remembered_guess_is_still_a_guess():
    shared = after(4, WON)
    # The second way to it meets no guess of its own, and must not be stored as a proven draw.
    root = at(0, at(0, at(0, at(0, shared)), LOST), at(0, at(0, at(0, shared))))
    assert search(root, "deepening table deep_hits", depth=12)["outcome"] == "win"


# Repetition


def test_a_repetition_counts_as_a_draw_but_does_not_prove_one():
    result = search(at(0, LOST, at(-500, repeats=True)), "repetition", depth=3)
    assert (result["move"], result["value"], result["outcome"]) == ("1", 0, None)


def test_a_position_that_has_been_seen_before_still_gets_its_best_move():
    assert choice(at(0, at(0), at(50), repeats=True), "repetition", depth=2) == (1, 50)


# Endgame databases


@pytest.mark.parametrize(("clock", "plies"), [(0, 17), (83, 17), (84, None)])
def test_the_database_promises_a_mate_only_if_it_comes_within_the_fifty_moves(clock, plies):
    position = f"8/8/8/4k3/8/8/8/KQ6 w - - {clock} 90"
    assert api.search({"game": "chess", "position": position, "depth": 1})["plies"] == plies


def test_the_table_does_not_carry_a_mate_to_where_there_is_no_time_left_for_it():
    position = "8/6Q1/4k3/8/3K4/8/8/8 w - - 91 1"  # mate takes 11 plies, and 9 are left
    query = {"game": "chess", "position": position, "depth": 9, "without": ["endgames"]}
    assert warm_runtime().call("engines.api.search.search", query)["outcome"] in (None, "draw")


# Quiescence and the check extension


@pytest.mark.parametrize(
    ("horizon", "value"),
    [
        pytest.param(at(100, at(-200, noisy=True)), -200, id="a capture is followed"),
        pytest.param(at(100, at(-200)), 100, id="a quiet move is not"),
        pytest.param(at(-20, at(500, noisy=True)), -20, id="a bad capture may be declined"),
        pytest.param(at(-500, at(100), check=True), 100, id="a check must be answered"),
    ],
)
def test_quiescence(horizon, value):
    assert choice(at(0, horizon), "quiescence", depth=1) == (0, value)


def test_standing_pat_proves_nothing():
    assert search(at(0, after(3, WON)), "quiescence deepening", depth=6)["outcome"] == "win"


def test_a_reply_to_a_check_costs_no_depth():
    root = second(at(-10, at(-10, WON), check=True))
    assert search(root, "", depth=2)["outcome"] is None
    assert search(root, "check_extension", depth=2)["plies"] == 3


@pytest.mark.parametrize("technique", ["check_extension", "quiescence"])
def test_checks_that_never_end_are_given_up(technique):
    assert choice(at(0, at(30, check=True)), technique, depth=2) == (0, 30)


def test_a_long_win_by_checks_does_not_end_the_search_for_a_short_one():
    by_checks = WON
    for _ in range(3):
        by_checks = at(0, at(0, by_checks), check=True)
    root = at(0, by_checks, after(4, WON))
    assert search(root, "check_extension", depth=4)["plies"] == 7
    assert search(root, "check_extension deepening", depth=9)["plies"] == 5


# The null move


def zugzwang(value=-500, **marks):
    """MIN stands well, but has to move, and so to spoil it."""
    return second(at(value, at(100), **marks))


def test_a_pass_hides_a_zugzwang():
    assert choice(zugzwang(), "null_move", depth=4) == (0, 0)


@pytest.mark.parametrize(
    ("root", "depth"),
    [
        pytest.param(zugzwang(check=True), 4, id="in check"),
        pytest.param(zugzwang(may_pass=False), 4, id="where the game fears zugzwang"),
        pytest.param(zugzwang(50, passed=at(-500)), 4, id="by a side that stands badly"),
        pytest.param(zugzwang(passed=at(300)), 4, id="that is punished"),
        pytest.param(zugzwang(), 2, id="next to the horizon"),
        pytest.param(zugzwang(), 10, id="that a deep search cannot verify"),
    ],
)
def test_nothing_is_cut_off_by_a_pass(root, depth):
    assert choice(root, "null_move", depth=depth) == (1, 100)


def test_a_pass_by_a_side_in_danger_meets_quiet_moves_too():
    threat = at(-500, at(300))
    assert choice(zugzwang(passed=threat), "null_move", depth=3) == (0, 0)
    assert choice(zugzwang(passed=threat, danger=True), "null_move", depth=3) == (1, 100)


def test_a_pass_is_never_answered_by_a_pass():
    game = DrawnGame(zugzwang(passed=at(50)))
    search(game, "null_move", depth=12)
    assert (1, NULL_MOVE) in game.lines
    assert (1, NULL_MOVE, NULL_MOVE) not in game.lines


def test_a_pass_near_the_horizon_does_not_run_past_it():
    game = DrawnGame(zugzwang())
    search(game, "null_move", depth=3)
    assert [line for line in game.lines if NULL_MOVE in line] == [(1, NULL_MOVE)]


def test_deepening_goes_on_while_a_pass_may_hide_a_quicker_win():
    slow = at(-10, at(-10, at(-10, at(-10, WON), may_pass=False)), may_pass=False)
    root = at(0, at(0), at(-500, at(-500, WON)), slow)
    assert search(root, "null_move", depth=5)["plies"] == 5
    assert search(root, "null_move deepening table_move", depth=12)["plies"] == 3


# Futility pruning. A move is taken to gain at most 100.


def test_a_side_that_is_far_ahead_does_not_bother_to_move():
    assert choice(zugzwang(), "futility", depth=2) == (0, 0)


@pytest.mark.parametrize(
    ("root", "depth"),
    [
        pytest.param(zugzwang(check=True), 2, id="in check"),
        pytest.param(zugzwang(-15), 2, id="by less than a move can gain"),
        pytest.param(zugzwang(-90), 3, id="by less than two moves can gain"),
        pytest.param(zugzwang(danger=True), 3, id="but in danger"),
        pytest.param(zugzwang(-5000), 9, id="far from the horizon"),
    ],
)
def test_a_side_that_is_ahead_must_still_move(root, depth):
    assert choice(root, "futility", depth=depth) == (1, 100)


def behind(*moves, value=-500, **marks):
    """MAX reaches this position at ply 2, and needs it to be worth between 0 and 200."""
    return second(at(0, at(200), at(value, *moves, **marks)))


def test_a_side_that_is_far_behind_skips_its_quiet_moves():
    assert choice(behind(at(-500), at(40)), "futility", depth=3) == (0, 0)


@pytest.mark.parametrize(
    "root",
    [
        pytest.param(behind(at(-500), at(40, noisy=True)), id="a capture"),
        pytest.param(behind(at(-500), at(40, check=True)), id="a check"),
        pytest.param(behind(at(-500), at(40), check=True), id="a reply to a check"),
        pytest.param(behind(at(40), at(-500)), id="the first move"),
        pytest.param(behind(at(-50), at(40), value=-50), id="a move that could close the gap"),
    ],
)
def test_a_side_that_is_behind_still_tries(root):
    assert choice(root, "futility", depth=3) == (1, 40)


def level(*moves, **marks):
    return behind(*moves, value=0, **marks)


@pytest.mark.parametrize(
    ("root", "techniques", "value"),
    [
        pytest.param(level(*[at(-9)] * 4, at(40)), "hints", 0, id="the fifth is skipped"),
        pytest.param(level(*[at(-9)] * 3, at(40)), "hints", 40, id="not the fourth"),
        pytest.param(level(*[at(-9)] * 4, at(40)), "", 40, id="nor in no order"),
        pytest.param(level(*[at(-9)] * 4, at(40, check=True)), "hints", 40, id="nor a check"),
        pytest.param(level(*[at(-9)] * 4, at(40), check=True), "hints", 40, id="nor in check"),
        pytest.param(level(*[LOST] * 4, at(40)), "hints", 40, id="nor the only escape"),
        pytest.param(level(at(-9), at(40, risk=300)), "", 0, id="a sacrifice is skipped"),
        pytest.param(level(at(-9), at(40, risk=20)), "", 40, id="not a small one"),
        pytest.param(level(at(-9), at(40, risk=300, check=True)), "", 40, id="nor with check"),
    ],
)
def test_late_and_reckless_moves_next_to_the_horizon(root, techniques, value):
    assert search(root, f"futility {techniques}", depth=3)["value"] == value


def test_a_position_is_not_remembered_as_lost_because_its_escape_was_skipped():
    shared = at(-500, LOST, at(-500))
    root = at(0, at(0, second(at(0, at(200), shared)), at(-2000)), after(3, shared))
    assert choice(root, "futility table", depth=5) == (1, -500)


# Late move reductions


def late(position, place=9, first=None, **marks):
    """At ply 2, MAX has 0 in hand, and tries worse moves until it comes to this one."""
    return after(2, at(0, first or at(0), *[at(-10)] * (place - 1), position, **marks))


def sleeper(plies=3, **marks):
    """Its merit shows only so many plies later."""
    return at(-10, after(plies - 1, at(100), value=-10), **marks)


def test_a_late_move_is_searched_less_deeply():
    assert choice(late(sleeper()), "reductions", depth=6) == (0, 0)


@pytest.mark.parametrize(
    ("root", "depth"),
    [
        pytest.param(late(sleeper(noisy=True)), 6, id="a capture"),
        pytest.param(late(sleeper(check=True)), 6, id="a check"),
        pytest.param(late(sleeper(threat=True)), 6, id="a threat"),
        pytest.param(late(sleeper(), check=True), 6, id="a reply to a check"),
        pytest.param(late(sleeper(), place=1), 6, id="an early move"),
        pytest.param(late(sleeper(1)), 4, id="a move next to the horizon"),
        pytest.param(
            at(0, *[at(0)] * 9, sleeper(11)), 12, id="a move at the root of a deep search"
        ),
    ],
)
def test_the_full_depth_is_given_to(root, depth):
    assert search(root, "reductions", depth=depth)["value"] == 100


def test_even_the_latest_move_keeps_a_ply():
    game = DrawnGame(late(at(-10), 60))
    search(game, "reductions", depth=6)
    assert max(len(line) for line in game.lines if line[2:3] == (59,)) == 4


def test_a_position_with_no_table_move_loses_a_ply_unless_it_is_near_the_horizon():
    def furthest(techniques, depth):
        game = DrawnGame(after(9, WON))
        search(game, techniques, depth=depth)
        return max(map(len, game.lines))

    assert furthest("reductions table_move", 5) == 4
    assert furthest("reductions table_move", 4) == 4
    assert furthest("reductions table_move deepening", 5) == 5
    assert furthest("reductions", 5) == 5


@pytest.mark.parametrize("techniques", ["reductions", "reductions scout"])
def test_a_reduced_move_that_looks_good_is_searched_again_in_full(techniques):
    mirage = after(3, at(-100), value=100)
    assert choice(late(mirage), techniques, depth=6) == (0, 0)


def test_deepening_goes_on_while_a_reduction_may_hide_a_quicker_win():
    root = late(after(4, WON, value=-10), 30, first=after(6, WON))
    assert search(root, "reductions", depth=9)["plies"] == 9
    assert search(root, "reductions deepening", depth=24)["plies"] == 7


# Sacrifices


@pytest.mark.parametrize("techniques", ["sacrifices", "sacrifices reductions scout"])
def test_a_sacrifice_at_the_root_gets_a_third_more_depth_however_late_it_comes(techniques):
    def value(move):
        return search(at(0, *[at(0)] * 9, move), techniques, depth=6)["value"]

    assert value(sleeper(7, risk=300)) == 100
    assert value(sleeper(8, risk=300)) == 0
    assert value(sleeper(7)) == 0


def test_a_sacrifice_below_the_root_gets_no_more_depth():
    assert search(late(sleeper(4, risk=300)), "sacrifices", depth=6)["value"] == 0


# What holds for every gamble


@pytest.mark.parametrize("gamble", ["null_move", "futility"])
def test_no_evaluation_rules_out_a_quicker_win(gamble):
    by_checks = at(0, at(0, at(0, at(0, WON), check=True)), check=True)
    root = at(0, by_checks, at(-500, at(0, at(0), WON)))
    assert search(root, f"{gamble} check_extension", depth=3)["plies"] == 3


SACRIFICE = at(utility=1, risk=900)
TRAPS = [
    pytest.param("null_move", at(0, DRAWN, at(-500, WON, passed=DRAWN)), id="a pass"),
    pytest.param("futility", at(0, DRAWN, at(-900, at(-900, WON))), id="a lead"),
    pytest.param("futility", at(0, DRAWN, at(0, at(-900, DRAWN, WON))), id="a skipped move"),
    pytest.param("futility", at(0, DRAWN, at(0, at(0, DRAWN, SACRIFICE))), id="a sacrifice"),
    pytest.param("futility hints", at(0, DRAWN, at(0, at(0, *[DRAWN] * 9, WON))), id="a late move"),
]


@pytest.mark.parametrize(("gamble", "root"), TRAPS)
def test_a_gamble_proves_no_draw(gamble, root):
    result = search(root, f"{gamble} scout", depth=3)
    assert (result["value"], result["outcome"]) == (0, None)


@pytest.mark.parametrize(("gamble", "root"), TRAPS)
def test_a_solve_takes_no_gamble(gamble, root):
    assert search(DrawnGame(root, plies_left=3), f"{gamble} scout", solve=True)["outcome"] == "win"


def test_a_reduction_proves_no_draw_and_is_not_used_in_a_solve():
    root = after(2, at(0, *[DRAWN] * 30, after(2, WON)))
    result = search(root, "reductions scout", depth=5)
    assert (result["value"], result["outcome"]) == (0, None)
    assert search(DrawnGame(root, plies_left=5), "reductions scout", solve=True)["plies"] == 5


# Running out of budget


def cut_short(root, techniques, **query):
    """The answer after each number of nodes."""
    nodes = search(root, techniques, **query)["nodes"]
    return [search(root, techniques, max_nodes=limit, **query) for limit in range(1, nodes)]


def test_an_unfinished_first_pass_gives_its_best_move_so_far():
    assert cut_short(at(0, at(0), at(50), at(0)), "", depth=2)[-1]["move"] == "1"


def test_a_search_that_stops_inside_a_null_move_takes_it_back():
    game = DrawnGame(zugzwang())
    cut_short(game, "null_move", depth=8)
    assert (1, NULL_MOVE, 0) in game.lines
    assert game.history == []


@pytest.mark.parametrize(("technique", "order"), [("hints", "natural"), ("table_move", "worst")])
def test_an_unfinished_pass_cannot_unseat_a_favourite_that_it_has_not_reached(technique, order):
    answers = cut_short(at(0, at(-100), at(100)), f"deepening {technique}", depth=4, order=order)
    assert {answer["move"] for answer in answers if answer["depth"]} == {"1"}


def test_an_unfinished_pass_keeps_a_move_that_has_beaten_the_favourite():
    answers = cut_short(at(0, at(0), sleeper(1), at(-20)), "deepening table_move", depth=2)
    assert answers[-1]["move"] == "1"


def test_an_unfinished_pass_announces_no_loss_that_another_move_may_avoid():
    answers = cut_short(at(0, at(0, LOST), at(-10)), "deepening table_move", depth=3)
    assert {answer["outcome"] for answer in answers} == {None}


def test_an_unfinished_solve_keeps_the_win_that_it_has_proved():
    game = DrawnGame(at(0, DRAWN, after(4, WON), after(2, WON)), plies_left=5)
    assert cut_short(game, "scout", solve=True)[-1]["outcome"] == "win"


def test_an_unfinished_solve_does_not_pass_off_a_bound_as_the_value():
    game = DrawnGame(at(0, at(-30, at(-10), at(-30))), plies_left=11)
    answers = cut_short(game, "deepening scout", solve=True)
    assert {answer["value"] for answer in answers if answer["depth"]} == {-30}


def test_a_long_solve_has_a_decent_move_in_hand():
    game = DrawnGame(at(0, after(20, DRAWN, value=-50), after(20, DRAWN, value=50)), plies_left=21)
    assert search(game, "deepening scout", solve=True, max_nodes=15)["move"] == "1"


def test_a_solve_is_not_lost_in_a_line_that_never_ends():
    endless = at(0)
    endless.moves = [endless, endless]
    result = search(at(0, endless, after(20, WON)), "deepening", solve=True, max_nodes=100_000)
    assert result["plies"] == 21


def test_a_solve_that_leans_on_a_repetition_proves_no_draw():
    game = DrawnGame(at(0, at(0, WON, repeats=True)), plies_left=2)
    assert search(game, "repetition scout", solve=True)["outcome"] is None


# Move ordering changes no answer, so these watch the order itself.


def replies(root, techniques, move, depth=2):
    """The order in which the replies to a move were tried, in the last pass."""
    game = DrawnGame(root)
    run(game, techniques, depth=depth)
    last = max(place for place, line in enumerate(game.lines) if line == (move,))
    return [line[1] for line in game.lines[last:] if len(line) == 2 and line[0] == move]


def refuted_by(reply, **marks):
    return at(0, *[at(-10, **marks) if each == reply else at(10) for each in range(4)])


def test_good_captures_come_first_and_losing_ones_last():
    moves = [at(noisy=True, promise=-1), at(promise=-5), at(promise=90), at(noisy=True, promise=1)]
    assert replies(at(0, at(0, *moves)), "hints", 0) == [3, 2, 1, 0]


def test_the_two_latest_refutations_are_tried_first():
    root = at(0, at(0), refuted_by(2), refuted_by(3), refuted_by(3), refuted_by(None))
    assert replies(root, "killers", 4) == [3, 2, 0, 1]


def test_history_favours_what_refuted_and_holds_back_what_failed_to():
    assert replies(at(0, at(0), refuted_by(2), refuted_by(None)), "history", 2) == [2, 3, 0, 1]


def test_history_knows_which_move_answered_which():
    game = DrawnGame(at(0, refuted_by(None), refuted_by(None)))
    ordering = Ordering(game, Listener(), ["history"])
    for is_learning in (True, False):
        for move, answer in ((0, 3), (1, 2)):
            game.play(move)
            if is_learning:
                ordering.learn([answer], 0, 1, 1)
            else:
                assert ordering.pick(game.moves(), 0, 1) == answer
            game.undo()


def test_old_history_fades():
    root = at(0, at(0), *[refuted_by(2)] * 1500, *[refuted_by(3)] * 600, refuted_by(None))
    assert replies(root, "history", 2101)[0] == 3


def test_each_player_has_a_history_of_their_own():
    game = DrawnGame(at(0, at(0), refuted_by(2), refuted_by(2)))
    run(game, "deepening history", depth=3)
    assert [line for line in game.lines if len(line) == 1] == [(0,), (1,), (2,)] * 3


@pytest.mark.parametrize("technique", ["killers", "history"])
def test_a_capture_is_not_learnt_as_a_refutation(technique):
    root = at(0, at(0), refuted_by(2, noisy=True), refuted_by(None))
    assert replies(root, technique, 2) == [0, 1, 2, 3]


def test_the_best_move_of_the_last_pass_is_tried_first():
    root = at(0, at(0, at(5), at(5, noisy=True), at(-5)))
    assert replies(root, "deepening hints table_move", 0, depth=3) == [2, 1, 0]
    assert replies(root, "deepening hints table", 0, depth=3) == [1, 0, 2]
