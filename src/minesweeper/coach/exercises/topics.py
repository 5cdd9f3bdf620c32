"""What the course teaches: each pattern of proof, then guessing well."""

from enum import StrEnum

from minesweeper.coach.patterns import Pattern
from minesweeper.words import say


class Guessing(StrEnum):
    """The values are stored with the course, so they never change."""

    ODDS = "odds"
    FIFTY_FIFTY = "50-50"

    @property
    def label(self) -> str:
        return say("Reading the odds") if self is Guessing.ODDS else say("A true 50/50")


Topic = Pattern | Guessing

COURSE: tuple[Topic, ...] = (
    Pattern.SINGLE,
    Pattern.ONE_ONE,
    Pattern.ONE_TWO,  # before the two patterns that are made of it
    Pattern.ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE,
    Pattern.OVERLAP,
    Pattern.CHAIN,
    Pattern.CASES,
    Pattern.COUNT,
    Guessing.ODDS,
    Guessing.FIFTY_FIFTY,
)
TOPICS: dict[str, Topic] = {topic.value: topic for topic in COURSE}
COURSE_PATTERNS = [topic for topic in COURSE if isinstance(topic, Pattern)]
