"""What a replay file holds, in any format, and how that becomes our moves.

No format says whether openings lift flags, and EVF's writers disagree on its bit for question
marks. So the events are played under each possible rule, and the reading that agrees with the rest
of the file is kept. If none does, the file is refused.
"""

from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import State
from minesweeper.core.move import NOWHERE
from minesweeper.core.replay import POINTER_STEPS, Pointer, Replay
from minesweeper.formats.limits import MAX_BUTTON_EVENTS, MAX_TIME_MS, check_time, too_many_moves
from minesweeper.formats.mouse import Button, Event, Mouse, Rules
from minesweeper.formats.refusals import bad_value, cut_short, other_rules
from minesweeper.words import say

PROGRAM = "Minesweeper for the web"
SQUARE_PIXELS = 16
"""The size of a square wherever a file does not give one."""

_ROUNDING_MS = 10  # some headers give the time in hundredths
_OVERRUN_MS = 1100  # how long a hand, or a header that counts from 1 s, can run past the end
_POINTER_MS = 8  # a path needs no more than two places a frame
_RELEASES = (Button.LEFT_UP, Button.RIGHT_UP, Button.MIDDLE_UP)
_PLAYED_MODES = (0, 1, 2, 3, 5, 6, 7, 8, 0xFFFF)


class _Doubt(NamedTuple):
    """What speaks against a reading, the gravest first."""

    wrong_ending: bool
    overruns: bool
    wrong_squares: int
    loose_end: bool


class Recording:
    """A reader adds the events, sets what else its file states, and asks for the replay."""

    def __init__(self, kind: str, field: Field, square_pixels: int = SQUARE_PIXELS) -> None:
        if square_pixels < 1:
            raise bad_value(kind, "SquareSize")
        self.kind = kind
        self.field = field
        self.question_marks: bool | None = False  # None where the file cannot be trusted
        self.left_click_chords = False
        self.likely_lifts_flags = False  # decides where the file fits both rules
        self.ending: State | None = None
        self.abandoned = False  # nothing suggests that the last click ended the game
        self.opened = 0  # the squares that the file shows opening, if it shows any
        self.stated_ms: int | None = None
        self.played_at = 0
        self.last_ms = 0  # the last event of any kind
        self._pixels = square_pixels
        self._events: list[Event] = []
        self._path: list[tuple[int, int, int]] = []
        self._movements = 0
        self._pointed_ms = -MAX_TIME_MS

    def add(self, button: Button, x: int, y: int, time_ms: int) -> None:
        """A button event at this pixel."""
        if len(self._events) >= MAX_BUTTON_EVENTS:
            raise too_many_moves()
        square = self._square(x // self._pixels, y // self._pixels)
        self._events.append(Event(button, square, time_ms))
        if button not in (Button.EARLY_FLAG, Button.MARKS_TOGGLE):
            self._path.append((time_ms, x, y))

    def point(self, x: int, y: int, time_ms: int) -> None:
        """The pointer moved to this pixel."""
        if time_ms >= self._pointed_ms + _POINTER_MS:
            self._pointed_ms = time_ms
            self._movements += 1
            self._path.append((time_ms, x, y))

    def show_open(self, column: int, row: int) -> None:
        if (square := self._square(column, row)) != NOWHERE:
            self.opened |= 1 << square

    def replay(self, player: str, program: str) -> Replay:
        mouse = self._best_reading()
        game = mouse.game
        time_ms = game.time_ms
        if mouse.started_ms is not None and not game.over:
            time_ms = max(time_ms, self.last_ms - mouse.started_ms)
        if self.stated_ms is not None:
            if abs(self.stated_ms - time_ms) < _ROUNDING_MS:
                time_ms = self.stated_ms
            elif not game.over and self.stated_ms > time_ms + _OVERRUN_MS:
                raise cut_short(self.kind)
        check_time(time_ms)
        moves = tuple(
            move._replace(time_ms=time_ms) if move.time_ms > time_ms else move
            for move in game.moves
        )
        first = game.first_square
        start = first if first is not None and self.field.safe >> first & 1 else None
        field, pointer = self.field.with_start(start), self._pointer(mouse.started_ms, time_ms)
        return Replay(
            field, moves, time_ms, player, program, pointer=pointer, played_at=self.played_at
        )

    def _pointer(self, started_ms: int | None, time_ms: int) -> tuple[Pointer, ...]:
        """Clicks alone are no path, nor is one last movement that only shows the time."""
        if started_ms is None or self._movements < 2:
            return ()
        path, clock, size = [], 0, self._pixels
        for at_ms, x, y in self._path:
            if clock <= at_ms - started_ms <= time_ms:
                clock = at_ms - started_ms
                path.append(Pointer(clock, x * POINTER_STEPS // size, y * POINTER_STEPS // size))
        return tuple(path)

    def _square(self, column: int, row: int) -> int:
        grid = self.field.grid
        inside = 0 <= column < grid.width and 0 <= row < grid.height
        return grid.square(column, row) if inside else NOWHERE

    def _best_reading(self) -> Mouse:
        readings = []
        for marks in (False, True) if self.question_marks is None else (self.question_marks,):
            for lifts in (self.likely_lifts_flags, not self.likely_lifts_flags):
                doubt, mouse = self._play(Rules(marks, lifts, self.left_click_chords))
                if not any(doubt):
                    return mouse
                readings.append((doubt, mouse))
        doubt, mouse = min(readings, key=lambda reading: reading[0])
        if doubt.wrong_ending or doubt.overruns:
            raise self._refusal(doubt)
        return mouse

    def _refusal(self, doubt: _Doubt) -> InputError:
        if not doubt.wrong_ending:
            cause = say(
                "The clicks in the {kind} file go on after the game has ended.", kind=self.kind
            )
        elif self.ending is State.WON:
            cause = say(
                "The {kind} file records a win, but its clicks do not clear the field.",
                kind=self.kind,
            )
        else:
            cause = say(
                "The {kind} file records a loss, but its clicks hit no mine.", kind=self.kind
            )
        return InputError(f"{cause} {say('It is damaged or played by other rules.')}")

    def _play(self, rules: Rules) -> tuple[_Doubt, Mouse]:
        # Some programs start recording at the first release.
        first = next((each for each, _, _ in self._events if each is not Button.EARLY_FLAG), None)
        mouse = Mouse(self.field, rules, left_held=first is Button.LEFT_UP)
        game = mouse.game
        events = iter(self._events)
        ended_ms = 0
        for event in events:
            mouse.feed(event)
            if game.over:
                ended_ms = event.time_ms
                break
        late = [event.time_ms for event in events if event.button not in _RELEASES]
        return _Doubt(
            wrong_ending=self.ending not in (None, game.state),
            overruns=max(late, default=ended_ms) > ended_ms + _OVERRUN_MS,
            wrong_squares=(self.opened ^ game.opened).bit_count() if self.opened else 0,
            loose_end=bool(late) if game.over else not self.abandoned,
        ), mouse


def check_mode(mode: int) -> None:
    """Refuse a mode, as EVF and RMV number them, in which clicks do something else than here."""
    if mode in _PLAYED_MODES:
        return
    if mode == 4:
        raise other_rules("Windows 7")
    if 11 <= mode <= 16:
        raise InputError(say("The game uses recursive chords or flags, which are not played here."))
    raise other_rules(str(mode))
