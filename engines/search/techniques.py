"""The engine's techniques: for each its switch, its pseudocode, and what a trace says and shows.

The pseudocode has a row `tags | code` for each line, and a step of a trace names its line by a
tag. A technique that adds lines in two places has two blocks.
"""

from __future__ import annotations

from engines import trace
from engines.game import Game, GameError
from engines.trace import Kind

EXACT = True  # at a fixed depth it saves work, and never changes the root's value
INEXACT = False


class Technique:
    def __init__(
        self, title: str, summary: str, exact: bool, lines: list[str], kinds: dict[str, Kind]
    ) -> None:
        self.title = title
        self.summary = summary
        self.exact = exact
        self.lines = lines
        self.kinds = kinds  # of the steps that it makes


# fmt: off
TECHNIQUES = {
    "pruning": Technique(
        "Alpha-beta", "Stop trying moves once one proves a position irrelevant.", EXACT,
        ["narrow |     α ← max(α, best)\n"
         "cutoff |     if α ≥ β: break"],
        {trace.CUTOFF: Kind("Cut-off", "cut")},
    ),
    "deepening": Technique(
        "Iterative deepening", "Search one ply deep, then two, then three.", EXACT,
        ["iteration |             | for depth ← 1, 2, 3, …:\n"
         "          | -aspiration |   negamax(root, depth{pruning:, −∞, +∞})",
         "          |"],
        {trace.ITERATION: Kind("New iteration", "ink")},
    ),
    "aspiration": Technique(
        "Aspiration windows", "Expect each pass to end near the value of the last.", EXACT,
        ["      | deepening |   α, β ← around the last value, from depth 4\n"
         "      | deepening |   while negamax(root, depth, α, β) falls outside:\n"
         "widen | deepening |     widen the window on that side"],
        {trace.WIDEN: Kind("Wider window", "ink")},
    ),
    "table": Technique(
        "Transposition table", "Remember positions that have been searched.", EXACT,
        ["table_hit |   if the table settles it: return that",
         "          |   store best, its move and its bound"],
        {trace.TABLE_HIT: Kind(
            "Table hit", "table", "T",
            "{twin} has been searched before, {earlier}, and deeply enough. "
            "The table says that it is worth {worth}.")},
    ),
    "deep_hits": Technique(
        "Deeper table hits", "Accept a remembered value from a deeper search.", INEXACT, [], {},
    ),
    "symmetry": Technique(
        "Symmetry", "Let mirror images and rotations share a table entry.", EXACT, [], {},
    ),
    "table_move": Technique(
        "Table move", "First try the move that was best here last time.", EXACT,
        ["table_move |   put the table's move first"],
        {trace.TABLE_MOVE: Kind(
            "Table move", "table", "",
            "An earlier search suggests {move} here, so that goes first.")},
    ),
    "hints": Technique(
        "Promising moves first", "Order moves by how good they look at a glance.", EXACT,
        [" |   sort the moves by how good they look"], {},
    ),
    "killers": Technique(
        "Killer moves", "Try early the moves that refuted a sibling.", EXACT,
        ["killer |   bring this ply's killers forward"],
        {trace.KILLER: Kind(
            "Killer move", "table", "",
            "Playing {move} refuted another line at this ply, so it is tried early here too.")},
    ),
    "history": Technique(
        "History", "Order quiet moves by how often they have caused cut-offs.", EXACT,
        [" |   favour those that often caused cut-offs"], {},
    ),
    "scout": Technique(
        "Scout windows", "Ask only whether a move beats the best so far.", EXACT,
        ["scout    |     if it is not the first:\n"
         "research |       search (α, α + 1); if ≤ α: continue"],
        {trace.SCOUT: Kind(
            "Scout", "alpha", "",
            "Playing {move} is probably no better than {alpha}, which {mover} already has. "
            "The search asks only whether it is, with a window just one wide."),
         trace.RESEARCH: Kind(
            "Search again", "alpha", "",
            "A surprise: {move} did better than expected in the quick search. "
            "It is searched again, more fully.")},
    ),
    "distance": Technique(
        "Distance pruning", "Skip lines too long to beat a win already found.", EXACT,
        ["distance |   if no win is soon enough: return a bound"],
        {trace.DISTANCE: Kind(
            "Too far", "", "",
            "No win down here can come soon enough to change the choice above.")},
    ),
    "shortcuts": Technique(
        "Shortcuts", "In a solve, let the game prove what it can by itself.", EXACT,
        ["shortcut |   if the game can prove enough: return that"],
        {trace.SHORTCUT: Kind(
            "Shortcut", "table", "!",
            "The game has a quicker way than this search to prove that this is worth {worth}.")},
    ),
    "sensible_moves": Technique(
        "Forced moves", "Take a win, block a threat, and search nothing else.", INEXACT,
        ["sensible |   if some moves are forced: keep only those"],
        {trace.SENSIBLE: Kind(
            "Forced", "", "",
            "Some of {mover}'s moves are plainly no better than others, "
            "which leaves {number} to search.")},
    ),
    "quiescence": Technique(
        "Quiescence", "At the depth limit, play out the captures first.", INEXACT,
        ["           |\n"
         "           | function quiesce(position{pruning:, α, β})\n"
         "quiescence |   best ← evaluate(position)  # if it may stand pat\n"
         "stand_pat  |   if {pruning:best ≥ β or }nothing is noisy: return best\n"
         "           |   for each noisy child of position:\n"
         "call_quiet |     value ← −negamax(child, 0{pruning:, −β, −max(α, best)})\n"
         "update_quiet narrow_quiet |     best ← max(best, value)\n"
         "cutoff_quiet | pruning    |     if best ≥ β: break\n"
         "return_quiet |   return best"],
        {trace.QUIESCENCE: Kind(
            "Quiescence", "quiet", "Q",
            "The depth is used up, but the position is not calm. {mover} may stand pat on "
            "{score}, or look for more among the noisy moves alone."),
         trace.STAND_PAT: Kind("Stand pat", "quiet", "S")},
    ),
    "check_extension": Technique(
        "Check extension", "Look one ply further when in check.", INEXACT,
        ["extension |   if in check: depth ← depth + 1"],
        {trace.EXTENSION: Kind(
            "Extension", "extension", "+1",
            "{mover} is in check, which is no moment to stop and judge. "
            "This line is searched one ply further.")},
    ),
    "sacrifices": Technique(
        "Sacrifice extension", "Look further after a first move that gives something up.", INEXACT,
        ["sacrifice |     if a root sacrifice: look further"],
        {trace.SACRIFICE: Kind(
            "Sacrifice", "extension", "",
            "Playing {move} seems to throw something away, and a sacrifice takes time to pay off. "
            "Its depth is raised by {number}.")},
    ),
    "null_move": Technique(
        "Null move", "Give up on a line if even skipping a turn refutes it.", INEXACT,
        ["            |   if a pass is safe and evaluate() ≥ β:\n"
         "            |     less ← max(depth − 3 − depth // 4, 0)\n"
         "            |     if in danger: less ← max(less, 1)\n"
         "null_try    |     value ← −negamax(pass, less, −β, 1 − β)\n"
         "null_cutoff |     if value ≥ β and depth < 7: return β\n"
         "verify      |     if value ≥ β: depth ← depth − 4"],
        {trace.NULL_TRY: Kind(
            "Null move", "null", "N",
            "At a glance {mover} already has the {beta} that would rule this line out, and tries "
            "skipping a turn. If a search of depth {number} agrees, no real move is needed."),
         trace.NULL_FAILED: Kind(
            "Null move", "null", "",
            "Skipping a turn costs {mover} too much, so the real moves must be searched."),
         trace.NULL_CUTOFF: Kind(
            "Null cut-off", "null", "N",
            "Even after skipping a turn {assured}, so {rival} has no reason to come this way. "
            "A real move should do better still, so none is tried."),
         trace.VERIFY: Kind(
            "Null move verified", "null", "V",
            "Skipping a turn was good enough, but in zugzwang every real move is worse than "
            "none. With depth to spare, the search makes sure, {number} plies deep.")},
    ),
    "reductions": Technique(
        "Late move reductions", "Search unpromising moves less deeply.", INEXACT,
        ["unguided  | table_move |   if deep, with no table move: depth ← depth − 1",
         "reduction |     if it is late and quiet:\n"
         "research  |       search it less deeply; if ≤ α: continue"],
        {trace.REDUCTION: Kind(
            "Reduction", "extension", "",
            "The move {move} is quiet and comes late in the order, so it is unlikely to be best. "
            "Its depth is cut by {number}."),
         trace.UNGUIDED: Kind(
            "No table move", "extension", "−1",
            "No earlier search has left a good move to try here, so this position is unlikely to "
            "matter, and dear to search. Its depth is cut to {number}.")},
    ),
    "futility": Technique(
        "Futility pruning", "Near the limit, skip moves that cannot close the gap.", INEXACT,
        ["futility    |   if far above β, near the limit: return",
         "late_moves | hints |     if near the limit, and enough have failed: break\n"
         "futile_move   |     if it is quiet and hopeless: continue\n"
         "reckless_move |     if it throws too much away: continue"],
        {trace.FUTILITY: Kind(
            "Futility", "cut", "F",
            "This looks so much better for {mover} than the {beta} that would rule it out, so "
            "near the depth limit, that no move is tried. It is taken to be worth {worth}."),
         trace.FUTILE_MOVE: Kind(
            "Futility", "cut", "",
            "So near the depth limit, no quiet move is likely to get {mover} more than {alpha}. "
            "The search skips {move}."),
         trace.RECKLESS_MOVE: Kind(
            "Futility", "cut", "",
            "So near the depth limit, a sacrifice has little time to pay off. "
            "The search skips {move}."),
         trace.LATE_MOVES: Kind(
            "Late moves", "cut", "L",
            "The moves that look best for {mover} have had their turn. So near the depth limit, "
            "the rest are skipped, and the position is taken to be worth {worth}.")},
    ),
    "repetition": Technique(
        "Repetition", "Score a position that has been seen before as a draw.", INEXACT,
        ["repetition |   if it was seen before: return 0"],
        {trace.REPETITION: Kind(
            "Repetition", "null", "R",
            "This position has come up before. "
            "Either side could go on repeating it, so it counts as a draw: 0.")},
    ),
    "learned": Technique(
        "Learned evaluation", "Judge positions by weights that were learned from examples.",
        INEXACT, [], {},
    ),
    "book": Technique(
        "Opening book", "Play the first moves from a book computed in advance.", INEXACT,
        ["book | if root is in the book: play its move\n"
         "     |"],
        {trace.BOOK: Kind(
            "Book", "table", "B",
            "The position is in the opening book, which holds the results of long searches made "
            "in advance. To see a search, switch the book off under Options.")},
    ),
    "endgames": Technique(
        "Endgame databases", "Look up the result when few pieces are left.", INEXACT,
        ["database |   if the database has it: return that"],
        {trace.DATABASE: Kind(
            "Database", "table", "D",
            "Few pieces are left, and the endgame database has the answer: {worth}.")},
    ),
}
# fmt: on

FOR_EVERY_GAME = ("pruning", "deepening", "hints", "scout", "distance")
FOR_GAMES_WITH_KEYS = ("table", "deep_hits", "table_move")
ON_REQUEST = ("killers", "history")
# These work by comparing values with the window, so they go when it goes.
NEED_PRUNING = ("aspiration", "scout", "distance", "null_move", "reductions", "futility")


def techniques_of(game: Game) -> list[str]:
    """What the engine uses on this game unless told otherwise, in the order above."""
    names = FOR_EVERY_GAME + game.techniques
    if type(game).key is not Game.key:
        names += FOR_GAMES_WITH_KEYS
    return [name for name in TECHNIQUES if name in names]


def chosen_techniques(game: Game, only: list[str] | None, without: list[str] | None) -> list[str]:
    available = techniques_of(game)
    for name in only or []:
        if name not in available and name not in ON_REQUEST:
            raise GameError(f"{game.title} has no {name}; it has {', '.join(available)}")
    wanted = available if only is None else only
    return [name for name in wanted if name not in without] if without else wanted


def in_effect(names: list[str]) -> list[str]:
    return names if "pruning" in names else [name for name in names if name not in NEED_PRUNING]
