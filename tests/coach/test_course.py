from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.coach.exercises.course import Progress, Rung
from minesweeper.coach.exercises.spacing import DAY
from minesweeper.coach.exercises.topics import COURSE


def after(rung, answers, now):
    for answer in answers:
        rung = rung.answered(answer == "+", now)
    return rung


def test_a_rung_comes_back_at_growing_intervals():
    rung, now, seen = after(Rung(), "++", 0), 0, []
    for _ in range(6):
        rung = after(rung, "+++", now)
        seen.append((rung.stars, (rung.due - now) // DAY))
        now = rung.due
    assert seen == [(1, 1), (2, 3), (3, 7), (3, 21), (3, 60), (3, 60)]


def test_one_slip_is_forgiven_and_two_cost_a_star():
    assert after(Rung(2), "+-++", 0).stars == 3
    assert after(Rung(2), "+--++", 0) == Rung(1, DAY, solved=3, missed=2)
    assert after(Rung(), "---+++++", 0).stars == after(Rung(1), "--+++", 0).stars == 1


def test_practice_before_a_rung_is_due_neither_earns_nor_costs():
    assert after(Rung(2, due=50), "+++---+++", 49) == Rung(2, 50, solved=6, missed=3)


def test_the_course_goes_on_from_the_furthest_rung_once_old_ones_are_seen_to():
    assert Progress().next_topic(0) == COURSE[0]
    skipped = Progress({COURSE[3]: Rung(1, due=100)})
    assert [skipped.next_topic(now) for now in (99, 100)] == [COURSE[4], COURSE[3]]
    assert Progress({COURSE[-1]: Rung(1, due=100)}).next_topic(0) == COURSE[0]
    assert Progress(dict.fromkeys(COURSE, Rung(1, due=100))).next_topic(0) is None


def test_a_mistake_ends_the_streak_and_leaves_the_best():
    progress = Progress(streak_seed=9)
    for right in True, True, False, True:
        progress = progress.streak_answered(right)
    assert (progress.streak, progress.best_streak, progress.streak_seed) == (1, 2, 0)


few = st.integers(0, 2)
progresses = st.builds(
    Progress,
    st.dictionaries(st.sampled_from(COURSE[:3]), st.builds(Rung, *[few] * 6)),
    st.booleans(),
    few,
    st.just(0),
    st.just(0),
)


@settings(max_examples=40, derandomize=True)
@given(progresses, progresses)
def test_a_merge_loses_nothing_and_can_be_repeated(ours, theirs):
    merged = ours.merged(theirs)
    assert merged == theirs.merged(ours) == merged.merged(theirs)
    for side in ours, theirs:
        assert merged.best_streak >= side.best_streak
        assert merged.first_lesson_done >= side.first_lesson_done
        assert all(merged.rung(topic).stars >= side.rung(topic).stars for topic in COURSE)
