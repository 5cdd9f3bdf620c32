"""The first lesson, the course, the streak and How to play."""

import pytest

from minesweeper.app.stored.learning import LEARNING
from minesweeper.app.stored.store import ASIDE
from minesweeper.app.views.learn import how_to_play
from minesweeper.app.views.learn.first_lesson import FirstLesson
from minesweeper.app.views.learn.home import Learn
from minesweeper.app.views.learn.lesson import Lesson
from minesweeper.app.views.learn.schedule import when_due
from minesweeper.coach.exercises.topics import COURSE, Guessing
from minesweeper.coach.patterns import Pattern
from minesweeper.core.field import Field
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import PRESETS
from minesweeper.solver.analysis import analyse
from tests.app.learner import answer, cells, choices, marks, pictured, shown, touch
from tests.app.player import Player

# As version 1 wrote it. Never edit it: later versions must go on reading it.
VERSION_1 = (
    '{"version":1,"rungs":{"1-1":{"stage":2,"due":1773403200,"solved":9,"missed":1,'
    '"round_solved":0,"round_missed":0},"50-50":{"stage":0,"due":0,"solved":2,"missed":0,'
    '"round_solved":2,"round_missed":0}},"first_lesson_done":true,"best_streak":7,"streak":3,'
    '"streak_seed":12}'
)


def learner(player=None, *buttons):
    player = player or Player()
    player.open(Learn(player.app))
    player.click(*buttons)
    return player


def puzzling(topic, player=None):
    player = player or Player()
    player.open(Lesson(player.app, topic, example_first=False))
    return player


def test_the_first_lesson_is_five_moves_and_ends_in_a_no_guess_small():
    player = Player()
    player.new_game("expert")
    player.begin()
    player.press("mode")
    learner(player, "First lesson")
    for done, move in enumerate([(17,), (4,), (7, "hold"), (11,), (6,)]):
        assert pictured(player) == [f"{done} of 5 solved"]
        assert player.app.stage.panels[-1].attempt.question.spoken in player.said[-1]
        before = cells(player)
        touch(player, *move)
        assert cells(player) != before
        player.click("Next" if done < 4 else "Play")
    assert player.title is None
    assert (player.app.session.kind.id, str(player.app.session.game.size)) == ("no-guess", "small")
    assert (player.screen["flagMode"], player.history) == (False, [])
    assert "Teach me" not in player.text("intro")
    assert "First lesson Done" in learner(player.another_page()).buttons()


@pytest.mark.parametrize("cell", range(30))
def test_the_first_square_of_the_first_lesson_is_always_an_opening(cell):
    attempt = FirstLesson(Player().app).attempt
    attempt.open(attempt.position.grid.square(cell % 6, cell // 6))
    assert attempt.right
    assert "".join(attempt.position.rows())[cell] == "0"


def test_wrong_moves_in_the_first_lesson_cost_nothing():
    player = learner(None, "First lesson")
    touch(player, 0)
    player.click("Next")
    touch(player, 3)
    assert "must be a mine" in player.text()
    player.click("Try again")
    touch(player, 4)
    player.click("Next")
    before = cells(player)
    for move, nudge in ((7, "tap"), "That would open it"), ((0, "secondary"), "Not that one"):
        touch(player, *move)
        assert nudge in player.text()
        assert nudge in player.said[-1]
        assert cells(player) == before
    player.click("Flag")
    touch(player, 7)
    player.click("Next")
    touch(player, 10)
    assert "quicker way" in player.text()
    assert pictured(player) == ["3 of 5 solved"]


def at_task(number):
    player = learner(None, "First lesson")
    for move in [(17,), (4,), (7, "hold"), (11,)][: number - 1]:
        touch(player, *move)
        player.click("Next")
    return player


@pytest.mark.parametrize(
    ("task", "cell", "nudge", "move"),
    [(2, 4, "it needs no flag", 4), (4, 7, "The flags are right as they are", 11)],
)
def test_the_first_lesson_refuses_a_flag_that_would_block_its_move(task, cell, nudge, move):
    player = at_task(task)
    before = cells(player)
    touch(player, cell, "hold")
    assert (cells(player), nudge in player.text(), nudge in player.said[-1]) == (before, True, True)
    touch(player, move)
    assert "Next" in player.buttons()


@pytest.mark.parametrize("task", range(1, 6))
@pytest.mark.parametrize("kind", ["open", "flag"])
def test_no_move_in_the_first_lesson_is_met_with_silence(task, kind):
    for cell in range(len(cells(at_task(task)))):
        player = at_task(task)
        for each in kind, "open":
            if player.app.stage.panels[-1].attempt.outcome:
                break
            player.said.clear()
            touch(player, cell, each)
            assert player.said, (cell, each)


@pytest.mark.parametrize(
    ("task", "clue", "goal"), [(2, 7, 4), (3, 13, 7), (4, 11, 11), (5, None, 6)]
)
def test_the_first_lesson_starts_on_its_clue_and_a_key_goes_to_its_answer(task, clue, goal):
    player = at_task(task)
    assert player.live()["picture"]["start"] == marks(player)["cursor"] == clue
    player.key("a")
    assert player.reply["cursor"] == goal


def test_the_answer_to_the_last_task_is_the_square_that_its_hint_proves():
    player = at_task(5)
    player.key("h")
    while "Try one" not in player.buttons():
        player.click("Next")
    proved = player.said[-1]
    player.key("a")
    y, x = divmod(player.reply["cursor"], 5)
    assert proved.endswith(f"Open column {x + 1}, row {y + 1}.")


@pytest.mark.parametrize(
    ("rounds", "stars", "verdict"),
    [
        (1, 1, "Too many misses for this round to count."),
        (2, 1, "Too many misses, so you lose a star."),
        (3, 2, "Too many misses, so you lose a star."),
    ],
)
def test_a_round_that_went_badly_is_not_worded_as_success(rounds, stars, verdict):
    player = Player()
    for done in range(rounds + 1):
        player = puzzling("single", player.another_page(today=f"2026-{done + 4:02}-01"))
        for right in [False, False] * (done == rounds) + [True] * (3 if done else 5):
            answer(player, right)
            player.click("Finish" if "Finish" in player.buttons() else "Next puzzle")
    assert pictured(player) == [f"Stars: {stars} of 3"]
    assert verdict in player.text()
    assert player.said[-1].startswith(verdict)


@pytest.mark.parametrize("topic", COURSE)
def test_every_rung_is_open_and_is_an_example_and_then_puzzles(topic):
    player = learner(None, topic.label)
    assert player.title == topic.label
    example = cells(player)
    touch(player, example.index("?"))
    assert cells(player) == example
    while "Try one" not in player.buttons():
        player.click("Next")
    player.click("Try one")
    answer(player, topic=topic)
    assert "Right" in player.text()
    assert pictured(player) == ["1 of 5 solved"]
    player.click("Next puzzle")
    answer(player, right=False, topic=topic)
    assert "Right" not in player.text()
    assert pictured(player) == ["1 of 5 solved"]
    assert marks(player)["odds" if isinstance(topic, Guessing) else "ifMines"]


def test_any_safe_square_is_right_and_opens():
    for index in range(len(choices(puzzling("1-2-1"))[0])):
        player = puzzling("1-2-1")
        cell = choices(player)[0][index]
        touch(player, cell)
        assert "Right" in player.said[-1]
        assert cells(player)[cell].isdigit()
        player.click("Why?")
        while "Skip" in player.buttons():
            player.click("Next")
        assert cell in marks(player)["safe"]
    assert index > 0


def test_a_wrong_answer_is_refuted_by_a_layout_and_then_explained():
    player = puzzling("1-2")
    position, (safe, wrong) = shown(player), choices(player)
    touch(player, wrong[-1], "hold")
    touch(player, wrong[0])
    mined = [
        "*" if at in marks(player)["ifMines"] or symbol == "F" else "."
        for at, symbol in enumerate(cells(player))
    ]
    width = position.grid.width
    layout = Field.from_rows(
        ["".join(mined[at : at + width]) for at in range(0, len(mined), width)]
    )
    assert mined[wrong[0]] == "*"
    assert Position.of(layout, position.opened, position.flags) == position
    touch(player, safe[0])
    assert "Right" not in player.text()
    player.click("Show me")
    while "Skip" in player.buttons():
        player.click("Next")
    assert set() < set(marks(player)["safe"]) <= set(safe)


def test_a_chord_is_an_answer_and_trusts_the_flags():
    player = puzzling("single")
    numbers = [at for at, symbol in enumerate(cells(player)) if symbol in "12345678"]
    for cell in numbers:
        touch(player, cell)
    assert "Right" in player.text()
    assert player.stored("learning")["rungs"]["single"]["solved"] == 1


def test_a_round_survives_a_reload_earns_a_star_and_comes_back():
    player = puzzling("single")
    for _ in range(2):
        answer(player)
        player.click("Next puzzle")
    player = learner(player.another_page(), "One number 2 of 5 solved")
    for onward in "Next puzzle", "Next puzzle", "Finish":
        answer(player)
        player.click(onward)
    assert pictured(player) == ["Stars: 1 of 3"]
    assert "Due in 1 day" in player.text()
    player.click("More puzzles")
    assert "Practice" in player.text()
    assert "Next: The 1-1 pattern" in learner(player.another_page()).buttons()

    player = learner(player.another_page(today="2026-03-11"), "Review: One number")
    for onward in "Next puzzle", "Next puzzle", "Finish":
        answer(player)
        player.click(onward)
    assert pictured(player) == ["Stars: 2 of 3"]
    assert "Due in 3 days" in player.text()
    player.click("Next: The 1-1 pattern")
    assert player.title == Pattern.ONE_ONE.label


def test_learning_leaves_the_game_in_play_alone():
    player = Player()
    player.begin()
    rows = player.rows
    puzzling("1-1", player)
    player.click("Flag")
    answer(player)
    player.click("Show me", "Why?", "Close")
    assert (player.rows, player.app.session.coached) == (rows, False)
    assert not player.app.settings.flag_mode


def test_progress_of_version_1_opens_whole():
    player = Player()
    player.storage.set(LEARNING.key, VERSION_1)
    buttons = learner(player).buttons()
    assert "The 1-1 pattern Due in 3 days" in buttons
    assert "A true 50/50 2 of 5 solved" in buttons
    assert pictured(player)[:2] == ["Stars: 0 of 3", "Stars: 2 of 3"]
    player.click("Timed practice")
    assert "Right in a row 3 Most in a row 7" in player.text()


@pytest.mark.parametrize("damage", [('"1-1"', '"1-9"'), (":2,", ":-2,"), ("true", "1")])
def test_damaged_progress_is_set_aside(damage):
    player = Player()
    player.storage.set(LEARNING.key, VERSION_1.replace(*damage))
    assert "Next: One number" in learner(player).buttons()
    assert [key for key in player.storage.names() if key.startswith(ASIDE)]


def test_when_something_is_due_is_said_in_one_unit():
    waits = [when_due(seconds, 0) for seconds in (0, 1, 600, 3599, 86_399, 86_400 * 21)]
    units = ["now", "in 1 minute", "in 10 minutes", "in 1 hour", "in 1 day", "in 21 days"]
    assert waits == [f"Due {unit}" for unit in units]


def test_how_to_play_tells_the_truth():
    text = learner(None, "How to play").text()
    assert "12% of Small and 21% of Expert" in text
    assert "open it once while online" in text
    position, chord = how_to_play.CHORD
    assert position.grid.spread(chord.clues) & position.covered == chord.safe | position.flags
    assert analyse(position).safe & chord.safe
    position, wrong = how_to_play.WRONG_FLAG
    assert position.grid.spread(wrong.clues) & position.covered == wrong.mines | position.flags
    assert analyse(position).mines & wrong.mines


@pytest.mark.parametrize("size", PRESETS.values(), ids=str)
def test_a_start_in_the_middle_opens_more_than_one_in_a_corner(size):
    def opened(x, y):
        start, rng = size.grid.square(x, y), Rng(1)
        fields = (Field.random(size, start, rng) for _ in range(200))
        return sum(field.opening(1 << start).bit_count() for field in fields)

    assert opened(size.width // 2, size.height // 2) > 1.5 * opened(0, 0)
