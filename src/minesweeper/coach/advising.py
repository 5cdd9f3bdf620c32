"""The advice in words."""

from minesweeper.coach.advice import Advice, Coaching
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.waits import OtherKind
from minesweeper.words import plural, say, seconds


def advice_text(advice: Advice) -> str:
    time = seconds(advice.ms, 0 if advice.ms >= 3000 else 1)
    if advice.kind is Pattern.SINGLE:
        return say("Quicker plain steps would save you about {time} a game.", time=time)
    if advice.kind is OtherKind.MOVING:
        return say("Finding the next place costs you about {time} a game.", time=time)
    if advice.kind is OtherKind.GUESS:
        return say("Choosing a guess costs you about {time} a game.", time=time)
    return say(
        "{pattern}: this costs you about {time} a game.", pattern=advice.kind.label, time=time
    )


def basis_text(found: Coaching) -> str:
    """What the first advice is measured against."""
    count = len(found.games)
    if found.like_peers:
        return plural(
            "From {count} game, beside players a little faster.",
            "From {count} games, beside players a little faster.",
            count=count,
        )
    return plural(
        "From {count} game, beside your own pace.",
        "From {count} games, beside your own pace.",
        count=count,
    )


def lack_text(found: Coaching) -> str:
    if not found.more_needed:
        return say("Nothing stands out in your pace.")
    return plural(
        "Play about {count} more game of one size to learn what to practise.",
        "Play about {count} more games of one size to learn what to practise.",
        count=found.more_needed,
    )
