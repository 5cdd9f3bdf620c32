"""How to play: what the lessons do not teach, in sections that fold open."""

from minesweeper.app.views.base import Panel
from minesweeper.app.views.basic_controls import basic_controls
from minesweeper.app.views.keys import Keys
from minesweeper.app.views.learn.diagram import diagram
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import actions, button, folded, paragraph
from minesweeper.coach.exercises.examples import drawn
from minesweeper.core.size import EXPERT, SMALL, Size
from minesweeper.words import percent, say

CHORD = drawn("? ? ?+ 1 0 / ? ? F 1! 0 / 1 2 1 1 0", 3)
WRONG_FLAG = drawn("? ? Fx 1 0 / ? ? ?* 1! 0 / 1 2 1 1 0", 3)


class HowToPlay(Panel):
    name = "help"

    def title(self) -> str:
        return say("How to play")

    def body(self) -> Child:
        return [
            folded(say("Rules"), _rules(), opened=True),
            folded(say("Controls"), self._controls()),
            folded(say("Points and records"), _scoring()),
            folded(say("Strategy"), _strategy()),
            folded(say("Install it"), _installing()),
            folded(say("A little history"), _history()),
        ]

    def _controls(self) -> Child:
        return [
            basic_controls(self.app.settings),
            _paragraphs(
                say("The middle button chords, and so do both buttons together."),
                say(
                    "The top bar has the size, the mines not yet flagged, the face that starts "
                    "a new game, the clock, and the flag button, which swaps opening and flagging."
                ),
            ),
            actions(button(say("Keys"), Keys(self.app).open)),
        ]


def _paragraphs(*texts: str) -> Child:
    return map(paragraph, texts)


def _rules() -> Child:
    return [
        _paragraphs(
            say("Open every square that is not a mine. On a new field the first one is safe."),
            say("A number counts the mines among the eight squares around it."),
            say(
                "Flag the mines that you find. When a number has all its flags, tap or click it "
                "to open its other neighbours. That is a chord."
            ),
        ),
        diagram(*CHORD),
        _paragraphs(
            say("Once a game you may be offered an undo: the mine is flagged, and you play on."),
            say(
                "The daily is the same field for everyone, and never needs a guess. "
                "Your first try counts."
            ),
        ),
    ]


def _scoring() -> Child:
    return _paragraphs(
        say(
            "Each safe square is one point, and clearing the field adds 100. "
            "Small, Medium and Large share one best score."
        ),
        say(
            "Each size keeps its best time and efficiency. A game with an undo, a hint or the "
            "odds sets neither, and points after a hint do not count for the best score."
        ),
        say("A field from a link, a file or a retry is practice and sets no record."),
    )


def _strategy() -> Child:
    return [
        _paragraphs(
            say("Start near the middle, where the first opening can spread every way."),
            say("Flag only what you have proved. Here a chord on the ringed 1 would hit the mine."),
        ),
        diagram(*WRONG_FLAG),
        _paragraphs(
            say(
                "Mines lie under {small} of Small and {expert} of Expert. "
                "That is about the risk of a blind guess.",
                small=_density(SMALL),
                expert=_density(EXPERT),
            ),
            say("Stuck? A hint shows where to look before it gives anything away."),
        ),
    ]


def _density(size: Size) -> str:
    return percent(size.mines / (size.width * size.height))


def _installing() -> Child:
    return _paragraphs(
        say("After one visit it works offline. Install it from Settings or the browser’s menu."),
        say(
            "On an iPhone or iPad, tap Share in Safari, then “Add to Home Screen”. "
            "That also stops Safari from erasing your records after a week away."
        ),
        say(
            "The Home Screen app starts empty, so open it once while online. To bring your data, "
            "export it under Settings in Safari, then import it in the app."
        ),
    )


def _history() -> Child:
    return _paragraphs(
        say(
            "Curt Johnson and Robert Donner wrote the famous Minesweeper. "
            "Microsoft released it in 1990 and put it into Windows 3.1 in 1992."
        ),
        say("In 2000 it was proved NP-complete to tell whether a field’s numbers fit any layout."),
    )
