"""The review of a game, as the viewer shows it."""

from minesweeper.app.doors import Json, Progress, job
from minesweeper.app.panels.drills import deck_of
from minesweeper.app.panels.figures import percent_text
from minesweeper.app.stored.packing import unpack_replay
from minesweeper.coach.places import percent
from minesweeper.coach.review import Review, ReviewedMove, review
from minesweeper.coach.verdicts import Verdict
from minesweeper.words import plural, say

_GUESSES = Verdict.FORCED_GUESS, Verdict.NEEDLESS_GUESS


@job
def report(progress: Progress, replay: Json, now: int) -> Json:
    """`notes` holds each distinct remark once, and `moves` each move's place in it.

    A replay's `own_from` is its first move that was the player's own. Without it, the game is
    someone else's and gives no drills. `now` is in seconds since 1970.
    """
    played = unpack_replay(replay)
    found = review(played, progress)
    texts = [move.judgement.text for move in found.moves]
    if found.loss:
        texts[found.loss.move] = found.loss.text
    places: dict[tuple[Verdict, str, bool, bool, bool], int] = {}
    moves = [
        places.setdefault(
            (move.judgement.verdict, text, _is_mistake(move), move.fatal, _has_reason(move)),
            len(places),
        )
        for move, text in zip(found.moves, texts, strict=True)
    ]
    names = "verdict", "text", "mistake", "fatal", "reason"
    own = [miss for miss in found.misses if miss.move >= replay.get("own_from", len(moves))]
    times = found.time_by_verdict
    return {
        "notes": [dict(zip(names, note, strict=True)) for note in places],
        "moves": moves,
        "accuracy": _accuracy(found),
        "luck": _luck(found),
        "kinds": [
            {"verdict": verdict, "count": count, "timeMs": times[verdict]}
            for verdict, count in found.counts.items()
            if count
        ],
        "slowest": found.slowest,
        "drills": deck_of(own, now),
    }


def _is_mistake(move: ReviewedMove) -> bool:
    return move.judgement.sound is False


def _has_reason(move: ReviewedMove) -> bool:
    """Whether a hint for the position before it explains the verdict."""
    judgement = move.judgement
    return judgement.missed_safe or judgement.verdict in (
        Verdict.FORCED_GUESS,
        Verdict.CERTAIN_MINE,
    )


def _accuracy(found: Review) -> Json:
    choices = [m.judgement.sound for m in found.moves if m.judgement.sound is not None]
    if found.accuracy is None:
        return {
            "value": percent_text(None),
            "text": say("This game had no choice of what to open after its first square."),
        }
    text = plural(
        "Whether the one choice of what to open was provably safe or the best guess.",
        "{sound} of the {count} choices of what to open were provably safe or the best guess.",
        sound=sum(choices),
        count=len(choices),
    )
    return {"value": _figure(found.accuracy), "text": text}


def _luck(found: Review) -> Json:
    guesses = sum(found.counts[verdict] for verdict in _GUESSES)
    text = say("report.luck.text" if guesses else "report.luck.none", count=guesses)
    return {"value": _figure(found.luck), "text": text}


def _figure(share: float) -> str:
    """A percentage that is 0 or 100 only when it truly is."""
    if 0 < share < 0.005:
        return say("<1%")
    return percent(min(share, 0.99) if share < 1 else 1)
