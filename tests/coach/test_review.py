import pytest

from minesweeper.coach import verdicts
from minesweeper.coach.hint import hint
from minesweeper.coach.review import loss_verdict, review
from minesweeper.coach.verdicts import Reason, Verdict
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action
from minesweeper.core.size import EXPERT, Size
from tests.coach.games import careless_game, lucky_game, played
from tests.solver.reference import all_layouts

# From (0, 2) the two lower rows open, and the 1s prove the top row.
WALL = [".*.*.", ".....", "....."]


def verdicts_of(replay):
    return [move.judgement.verdict for move in review(replay).moves]


@pytest.mark.parametrize(
    ("rows", "moves", "text", "had_safe_move"),
    [
        ([".*..", "...."], "o0,0@0 o1,0@1", "There was a safe move.", True),
        (WALL, "o0,2@0 o1,0@1", "There was a safe move, and this one was certain", True),
        (["..*.*"], "o0,0@0 o2,0@1", "The numbers proved", False),
        (["*.", "..", ".."], "o0,2@0 o0,0@1", "A true 50/50", False),
        ([".*", ".."], "o0,0@0 o1,0@1", "A forced guess, at the lowest risk", False),
        (
            [".*....", "......", ".....*"],
            "o0,0@0 o1,0@1",
            "A forced guess, but you risked 33% when 7% was possible.",
            False,
        ),
        (WALL, "o0,2@0 f0,0@1 c0,1@2", "A wrong flag made this chord hit a mine.", True),
    ],
)
def test_the_verdict_on_a_loss(rows, moves, text, had_safe_move):
    replay = played(rows, moves)
    found = loss_verdict(replay)
    assert found.text.startswith(text)
    assert found == review(replay).loss
    assert (found.miss is not None) is had_safe_move
    assert (hint(replay.game(found.move).position()).kind == "safe") is had_safe_move


@pytest.mark.parametrize("moves", ["", "o0,2@0", "o0,2@0 o1,0@1 u@1"])
def test_only_a_lost_game_has_a_loss_verdict(moves):
    replay = played(WALL, moves)
    assert loss_verdict(replay) is review(replay).loss is None


def test_flags_and_clicks_that_do_nothing():
    moves = (
        "f3,0@0 o0,2@0 f1,0@1 f1,0@2 f1,0@3 f0,0@4 l0,0@4 f0,1@5 o0,1@6 o1,0@7 c0,2@8 o@9 c0,1@9"
    )
    assert verdicts_of(played(WALL, moves)) == [
        *("unproved_flag", "proved", "proved", "wasted", "wasted", "wasted", "no_click"),
        *["wasted"] * 5,
        "proved",
    ]


def test_the_mine_behind_the_undo_is_known_from_then_on():
    replay = played(["*.", "..", ".."], "o0,2@0 o0,0@1 u@1 o1,0@2")
    assert verdicts_of(replay) == ["proved", "forced_guess", "no_click", "proved"]


def test_on_a_known_field_only_the_start_is_safe():
    assert verdicts_of(played(WALL, "o0,2@0", start=(0, 2))) == ["proved"]
    assert verdicts_of(played(WALL, "o0,0@0", start=(0, 2))) == ["needless_guess"]
    assert verdicts_of(played(WALL, "o1,0@0")) == ["forced_guess"]


def test_a_fifty_fifty_taken_early_is_no_mistake_and_no_drill():
    rows = [".*", "..", "..", "..", "**", ".."]
    found = review(played(rows, "o0,2@0 o0,0@1"))
    assert found.moves[1].judgement.verdict is Verdict.FORCED_GUESS
    assert (found.accuracy, found.luck, found.misses) == (1, 0.5, ())


def test_accuracy_luck_time_and_the_missed_move():
    # The corner's 1 holds the only mine, so the right half is safe all along.
    replay = played([".*..", "...."], "o0,0@0 o0,1@300 o1,1@2300 o1,1@2400 o3,0@2450")
    found = review(replay)
    assert verdicts_of(replay) == ["proved", "needless_guess", "forced_guess", "wasted", "proved"]
    assert found.accuracy == 2 / 3  # the second guess was a true 50/50
    assert found.luck == pytest.approx(2 / 3 * 1 / 2)
    assert found.slowest == [2, 1, 3, 4]
    assert found.time_by_verdict[Verdict.NEEDLESS_GUESS] == 300
    assert [(miss.move, miss.pattern) for miss in found.misses] == [(1, "count")]


def test_verdicts_and_risks_agree_with_brute_force():
    size, met = Size(5, 4, 4), set()
    for seed in range(120):
        replay = careless_game(size, seed)
        for index, (move, judgement, _, _) in list(enumerate(review(replay).moves))[1:]:
            before = replay.game(index)
            targets = 1 << move.square & ~before.flags
            if move.action is Action.CHORD:
                targets = before.chord_targets(move.square)
            if move.action is Action.FLAG or not targets:
                continue
            layouts = all_layouts(before.position())
            risk = sum(bool(layout & targets) for layout in layouts) / len(layouts)
            covered = squares_of(before.position().covered)
            had_safe = any(all(not mines >> at & 1 for mines in layouts) for at in covered)
            even = judgement.reason is Reason.FIFTY_FIFTY and risk == 0.5
            guess = "needless_guess" if had_safe and not even else "forced_guess"
            assert judgement.verdict == {0: "proved", 1: "certain_mine"}.get(risk, guess)
            assert judgement.risk == risk
            met.add((move.action, judgement.verdict))
    assert len(met) == 8


def test_a_whole_expert_game():
    replay, heard = lucky_game(EXPERT, 1, slips=20), []
    found = review(replay, heard.append)
    assert len(found.moves) == len(heard) == sum(found.counts.values()) == len(replay.moves)
    assert heard[-1] == 1
    assert sum(found.time_by_verdict.values()) == replay.time_ms
    assert found.misses
    for miss in found.misses:
        assert found.moves[miss.move].judgement.verdict is Verdict.NEEDLESS_GUESS
        assert miss.position.opened == replay.game(miss.move).opened
        assert replay.field.safe >> miss.square & 1


def test_a_position_too_hard_to_count_is_not_judged(monkeypatch):
    monkeypatch.setattr(verdicts, "_BUDGET", 0)
    found = review(played([".*", ".."], "o0,0@0 o1,0@1"))
    assert (found.loss.verdict, found.accuracy, found.luck) == (Verdict.UNKNOWN, None, 1)
