"""The verdict, the explanation, the review and the drill of a move tell one story."""

from minesweeper.coach.explaining import explain_move
from minesweeper.coach.review import loss_verdict, review
from minesweeper.coach.verdicts import Reason, Verdict
from minesweeper.core.game import Game
from minesweeper.core.mode import Mode
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.size import Size
from minesweeper.formats.files import read
from tests.coach.games import careless_game, played
from tests.coach.truth import check_steps
from tests.solver.reference import all_layouts

WALL = [".*.*.", ".....", "....."]


def lost_on(link, *squares):
    field = read(link.encode()).field
    moves = [Move(Action.OPEN, field.grid.square(*xy)) for xy in squares]
    return Replay.of(Game.replay(field, moves))


def last_steps(replay):
    return explain_move(replay, len(replay.moves) - 1).steps


def test_a_guess_that_is_praised_is_not_then_bettered():
    replay = lost_on("?b=1&m=118g80284014okg20&s=4,4", (4, 4), (6, 6))
    assert review(replay).moves[-1].judgement.sound
    for step in last_steps(replay):
        assert (step.marks.click, step.marks.guess) == (1 << replay.moves[-1].square, 0)


def test_a_missed_start_square_is_the_one_shown():
    replay = lost_on("?b=55&m=h8001&s=2,4", (4, 0))
    assert "start square" in loss_verdict(replay).text
    hit, start = last_steps(replay)
    assert hit.marks.click == 1 << 4
    assert (start.marks.safe, start.marks.guess) == (1 << replay.field.start, 0)


def test_a_lost_fifty_fifty_is_no_mistake_anywhere():
    replay = played([".*", "..", "..", "..", "**", ".."], "o0,2@0 o1,0@1")
    found = review(replay)
    assert (found.loss.verdict, found.accuracy) == (Verdict.FORCED_GUESS, 1)
    assert (found.misses, found.loss.miss, found.loss.lesson) == ((), None, None)
    assert "true 50/50" in found.loss.text
    assert "true 50/50" in last_steps(replay)[-1].text


def test_the_square_that_was_hit_comes_before_what_was_safe():
    replay = played(WALL, "o0,2@0 o1,0@1")
    steps = last_steps(replay)
    assert steps[0].text.endswith("the framed square has to be a mine.")
    assert steps[0].marks.click == 0b10
    turn = next(step for step in steps if not step.marks.click)
    assert turn.text.startswith("There was a safe move.")
    assert steps[-1].marks.safe >> loss_verdict(replay).miss.square & 1


def test_a_fatal_chord_marks_its_number_and_the_wrong_flag():
    replay = played(WALL, "o0,2@0 f0,0@1 c0,1@2")
    marks = last_steps(replay)[0].marks
    assert (marks.clues, marks.wrong, marks.click) == (1 << replay.moves[-1].square, 0b1, 0b10)


def test_a_fair_game_has_no_luck_and_no_odds():
    spared = played([".*", ".."], "o0,0@0 o0,1@1")._replace(mode=Mode.FAIR)
    punished = played([".*..", "...."], "o0,0@0 o1,0@1")._replace(mode=Mode.FAIR)
    for replay, risk, word in (spared, 0, "spared"), (punished, 1, "Fair"):
        found = review(replay)
        assert (found.luck, found.moves[-1].judgement.risk) == (None, risk)
        assert word in last_steps(replay)[0].text
        assert not any("%" in step.text or step.marks.odds for step in last_steps(replay))


def test_every_loss_tells_one_story():
    met = set()
    for seed in range(200):
        replay = careless_game(Size(5, 4, 5), seed)
        if not (loss := loss_verdict(replay)):
            continue
        found = review(replay)
        judgement = found.moves[-1].judgement
        assert (loss, loss.text, loss.verdict) == (found.loss, judgement.text, judgement.verdict)
        position, steps = explain_move(replay, loss.move)
        check_steps(steps, all_layouts(position))
        assert steps[0].marks.click & replay.game().exploded
        offers_safe = any("outlined area is safe" in step.text for step in steps)
        assert offers_safe == (loss.miss is not None)
        assert not loss.miss or steps[-1].marks.safe >> loss.miss.square & 1
        offers_guess = any(step.marks.guess for step in steps)
        assert offers_guess == (loss.lesson == "odds")
        assert not (judgement.sound and (offers_safe or offers_guess))
        met.add(judgement.reason)
    assert met >= {Reason.MISSED_SAFE, Reason.SAFER_GUESS, Reason.FIFTY_FIFTY}


def test_a_safer_guess_is_shown_with_its_risk_however_small():
    rows = [".*" + "." * 18, *["." * 20] * 8, "." * 19 + "*"]
    replay = played(rows, "o0,0@0 o1,0@1")
    last = explain_move(replay, 1).steps[-1]
    assert last.text == "No square could be proved safe, but the diamond’s risk was lower (<1%)."
    assert last.marks.guess
    assert not last.marks.guess & replay.field.grid.block(0)
